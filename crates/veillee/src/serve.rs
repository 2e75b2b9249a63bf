use std::io;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use clap::Parser;
use server::{Config, Limits};
use store::{OpenError, Store};
use tokio::net::TcpListener;

use crate::address;
use crate::output::{Said, print, said};

#[derive(Parser)]
pub struct Options {
    /// The address and port to listen on
    #[arg(
        long,
        env = "VEILLEE_LISTEN",
        value_name = "ADDR",
        default_value = "0.0.0.0:7373"
    )]
    listen: String,
    /// Where tables are kept [default: veillee, in the user's data folder]
    #[arg(long, env = "VEILLEE_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// The address that players use, behind a proxy
    #[arg(long, env = "VEILLEE_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
    /// Days without a move after which a table is deleted
    #[arg(long, env = "VEILLEE_KEEP_DAYS", value_name = "N", default_value_t = Config::default().keep_days, value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: u32,
    /// Spectators at one table
    #[arg(long, env = "VEILLEE_MAX_SPECTATORS", value_name = "N", default_value_t = Limits::DEFAULT.spectators)]
    max_spectators: usize,
    /// Tables in play at once
    #[arg(long, env = "VEILLEE_MAX_TABLES", value_name = "N", default_value_t = Limits::DEFAULT.live_tables)]
    max_tables: usize,
    /// New tables from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_NEW_TABLES", value_name = "N", default_value_t = Limits::DEFAULT.new_tables)]
    max_new_tables: NonZeroU32,
    /// Wrong codes from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_WRONG_CODES", value_name = "N", default_value_t = Limits::DEFAULT.wrong_codes)]
    max_wrong_codes: NonZeroU32,
}

fn public_url(url: &str) -> Result<String, &'static str> {
    let host = url
        .strip_prefix("https://")
        .or_else(|| url.strip_prefix("http://"));
    match host {
        Some(host) if !host.is_empty() && !host.contains(['#', '?', ' ']) => {
            Ok(format!("{}/", url.trim_end_matches('/')))
        }
        _ => Err("expected an address such as https://example.org/veillee"),
    }
}

pub fn run(options: Options) -> Result<(), Said> {
    tracing_subscriber::fmt().with_writer(io::stderr).init();
    let failed = |error: io::Error| {
        said(
            format!("Le serveur s’est arrêté\u{a0}: {error}"),
            format!("The server stopped: {error}"),
        )
    };
    tokio::runtime::Runtime::new()
        .map_err(failed)?
        .block_on(async {
            let listener = TcpListener::bind(&options.listen)
                .await
                .map_err(|error| cannot_listen(&options.listen, &error))?;
            let folder = options
                .data
                .unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("veillee"));
            let store = Store::open(&folder).map_err(|error| cannot_open(&folder, &error))?;
            let phones = address::for_phones(listener.local_addr().map_err(failed)?);
            let stop = stop_signal().map_err(failed)?;
            announce(options.public_url.as_deref(), phones)?;
            let config = Config {
                client: client::FILES,
                public_url: options.public_url,
                network_url: Some(format!("http://{phones}/")),
                keep_days: options.keep_days,
                limits: Limits {
                    spectators: options.max_spectators,
                    live_tables: options.max_tables,
                    new_tables: options.max_new_tables,
                    wrong_codes: options.max_wrong_codes,
                },
                ..Config::default()
            };
            server::serve(listener, store, config, stop)
                .await
                .map_err(failed)
        })
}

fn announce(public_url: Option<&str>, phones: SocketAddr) -> Result<(), Said> {
    let url = public_url.map_or_else(|| format!("http://{phones}/"), str::to_owned);
    let invitation = if public_url.is_none() && phones.ip().is_loopback() {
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
    let farewell = said(
        "Ctrl+C arrête le serveur\u{a0}; les parties sont gardées.",
        "Ctrl+C stops the server; games are kept.",
    );
    print(format!("{invitation}\n\n    {url}\n\n{qr}\n\n{farewell}\n"))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn cannot_listen(address: &str, error: &io::Error) -> Said {
    match error.kind() {
        io::ErrorKind::AddrInUse => said(
            format!(
                "Le port de {address} est déjà pris, peut-être par une autre Veillée. Arrêtez-la, ou choisissez un autre port avec «\u{a0}serve --listen\u{a0}»."
            ),
            format!(
                "The port of {address} is already in use, perhaps by another Veillée. Stop it, or choose another port with `serve --listen`."
            ),
        ),
        _ => said(
            format!(
                "Impossible d’écouter sur {address} ({error}). --listen attend une adresse et un port, comme 0.0.0.0:7373."
            ),
            format!(
                "Cannot listen on {address} ({error}). --listen takes an address and a port, such as 0.0.0.0:7373."
            ),
        ),
    }
}

fn cannot_open(folder: &Path, error: &OpenError) -> Said {
    let folder = folder.display();
    match error {
        OpenError::InUse => said(
            format!(
                "Une autre Veillée utilise déjà le dossier {folder}. Arrêtez-la, ou choisissez un autre dossier avec «\u{a0}serve --data\u{a0}»."
            ),
            format!(
                "Another Veillée is already using the data folder {folder}. Stop it, or choose another folder with `serve --data`."
            ),
        ),
        OpenError::Newer { found, known } => said(
            format!(
                "Les données de {folder} viennent d’une Veillée plus récente (schéma {found}\u{a0}; celle-ci lit jusqu’au {known}). Mettez Veillée à jour."
            ),
            format!(
                "The data in {folder} is from a newer Veillée (schema {found}; this one reads up to {known}). Update Veillée."
            ),
        ),
        OpenError::Folder(cause) => said(
            format!(
                "Impossible d’écrire dans le dossier de données {folder} ({cause}). Choisissez-en un autre avec «\u{a0}serve --data\u{a0}»."
            ),
            format!(
                "Cannot write to the data folder {folder} ({cause}). Choose another with `serve --data`."
            ),
        ),
        OpenError::Database(cause) => said(
            format!("Impossible d’ouvrir la base de données du dossier {folder} ({cause})."),
            format!("Cannot open the database in the data folder {folder} ({cause})."),
        ),
    }
}
