//! The operator's key, and the links that give it to a browser. `veillee operator` prints one.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use clap::Args;

use crate::data;
use crate::output::{Said, print, said};

const FILE: &str = "operator.key";
/// For a link that someone is to click.
pub const A_DAY: Duration = Duration::from_secs(24 * 3600);

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    data: data::Folder,
    /// The server's address
    #[arg(
        long,
        env = "VEILLEE_PUBLIC_URL",
        value_name = "URL",
        default_value = "http://localhost:7373/"
    )]
    public_url: String,
}

pub fn run(Options { data, public_url }: Options) -> Result<(), Said> {
    let folder = data.path();
    let key = stored_key(&folder)
        .ok_or_else(|| data::cannot_open(&folder.display(), &store::OpenError::Empty))?;
    let link = link(&public_url, &key, A_DAY);
    print(format!("{}\n\n    {link}\n", invitation()))
}

pub fn invitation() -> Said {
    said(
        "Pour les sauvegardes, ou pour retrouver une étagère ou une table, ouvrez ce lien (valable un jour)\u{a0}:",
        "For backups, or to find a shelf or a table again, open this link (good for a day):",
    )
}

pub fn stored_key(folder: &Path) -> Option<String> {
    let key = fs::read_to_string(folder.join(FILE)).ok()?;
    Some(key.trim().to_owned()).filter(|key| key.len() >= 32)
}

/// On a disk that is full, a new one lasts as long as the server.
pub fn key(folder: &Path) -> String {
    stored_key(folder).unwrap_or_else(|| {
        let key = format!("{:032x}", rand::random::<u128>());
        if let Err(error) = store_key(folder, &key) {
            tracing::warn!(%error, "the operator's key will not outlast a restart");
        }
        key
    })
}

fn store_key(folder: &Path, key: &str) -> io::Result<()> {
    store::make_private(folder)?;
    let mut file = store::partial::beside(&folder.join(FILE))?;
    writeln!(file, "{key}")?;
    store::partial::settle(file, &folder.join(FILE))
}

/// `url` is the server's address.
pub fn link(url: &str, key: &str, lasts: Duration) -> String {
    let until = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + lasts;
    let pass = server::operator_pass(key, until.as_millis() as i64);
    format!("{}/#/operator/{pass}", url.trim_end_matches('/'))
}
