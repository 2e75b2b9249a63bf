//! Opening the data, with a backup before it is migrated and a way out if it is damaged.

use std::io::{self, IsTerminal};
use std::path::Path;

use server::BackupFolder;
use store::{Location, OpenError, Store};

use crate::data::cannot_open;
use crate::output::{Said, said};

pub async fn open(location: &Location, backups: &BackupFolder) -> Result<Store, Said> {
    backups.take_before_upgrade().await.map_err(|cause| {
        said(
            format!("Les données de {location} doivent être sauvegardées avant la mise à jour, et c’est impossible ({cause}). Rien n’a changé."),
            format!("The data in {location} must be backed up before it is upgraded, and cannot be ({cause}). Nothing has changed."),
        )
    })?;
    let opened = match backups.latest() {
        Some(_) if location.is_new_folder() => Err(OpenError::Damaged),
        _ => location.open().await,
    };
    let opened = match (opened, backups.latest()) {
        (Err(OpenError::Damaged), Some(backup)) => {
            offer(location, &backup).await?;
            location.open().await
        }
        (opened, _) => opened,
    };
    let store = opened.map_err(|error| cannot_open(location, &error))?;
    let upgraded = server::upgrade(&store).await;
    upgraded.map_err(|error| cannot_open(location, &error.into()))?;
    Ok(store)
}

/// Puts the backup back if someone is there to agree: what came after it is lost, which they must know.
async fn offer(location: &Location, backup: &Path) -> Result<(), Said> {
    let (damaged, file) = (cannot_open(location, &OpenError::Damaged), backup.display());
    let refusal = said(
        format!("{damaged}\nLa dernière sauvegarde est {file}"),
        format!("{damaged}\nThe latest backup is {file}"),
    );
    if !io::stdin().is_terminal() {
        return Err(refusal);
    }
    let question = said(
        format!(
            "La base de données de {location} est abîmée, ou a disparu.\nAppuyez sur Entrée pour remettre la dernière sauvegarde, {file}, ou sur Ctrl+C pour ne rien changer."
        ),
        format!(
            "The database in {location} is damaged, or has gone.\nPress Enter to put back the latest backup, {file}, or Ctrl+C to change nothing."
        ),
    );
    eprintln!("{question}");
    if io::stdin().read_line(&mut String::new()).unwrap_or(0) == 0 {
        return Err(refusal);
    }
    location.restore(backup, true).await.map_err(|_| refusal)
}
