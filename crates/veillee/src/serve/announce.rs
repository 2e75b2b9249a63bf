//! What the terminal shows once the server is ready.

use std::io::{self, IsTerminal};
use std::net::SocketAddr;

use crate::operator;
use crate::output::{Said, print, said};

/// `phones` are this machine's addresses, the likeliest first.
pub fn announce(
    public_url: Option<&str>,
    phones: &[SocketAddr],
    named_url: Option<String>,
    operator_link: &str,
) -> Result<(), Said> {
    let urls: Vec<String> = match public_url {
        Some(url) => vec![url.to_owned()],
        None => phones.iter().map(crate::address::url).collect(),
    };
    let Some((url, others)) = urls.split_first() else {
        return Ok(());
    };
    let invitation = if public_url.is_none() && phones[0].ip().is_loopback() {
        said(
            "Veillée est prête, sur cet ordinateur seulement. Ouvrez\u{a0}:",
            "Veillée is ready, on this computer only. Open:",
        )
    } else {
        said(
            "Veillée est prête. Avec chaque téléphone, scannez ce code ou ouvrez\u{a0}:",
            "Veillée is ready. On each phone, scan this code or open:",
        )
    };
    let qr = fast_qr::QRBuilder::new(url.as_str())
        .build()
        .map(|code| code.to_str())
        .unwrap_or_default();
    let mut text = format!("{invitation}\n\n    {url}\n\n{qr}\n\n");
    if !others.is_empty() {
        let otherwise = said(
            "Si un téléphone n’y arrive pas, essayez une autre adresse de cet ordinateur\u{a0}:",
            "If a phone cannot connect, try another of this computer’s addresses:",
        );
        text += &format!("{otherwise}\n\n    {}\n\n", others.join("\n    "));
    }
    if let Some(named_url) = named_url {
        let steady = said(
            "Cet ordinateur a aussi un nom, qui ne change pas avec le Wi-Fi\u{a0}:",
            "This computer also has a name, which does not change with the Wi-Fi:",
        );
        text += &format!("{steady}\n\n    {named_url}\n\n");
    }
    // Anywhere else it would be kept in a log.
    text += &match io::stdout().is_terminal() {
        true => format!("{}\n\n    {operator_link}\n\n", operator::invitation()),
        false => said(
            "Sauvegardes, étagères et tables perdues\u{a0}: «\u{a0}veillee operator\u{a0}» donne le lien de leur page.\n\n",
            "Backups, shelves and lost tables: `veillee operator` gives the link to their page.\n\n",
        )
        .to_string(),
    };
    let farewell = said(
        "Laissez cette fenêtre ouverte. Ctrl+C arrête le serveur\u{a0}; les parties sont gardées.",
        "Leave this window open. Ctrl+C stops the server; games are kept.",
    );
    print(format!("{text}{farewell}\n"))
}
