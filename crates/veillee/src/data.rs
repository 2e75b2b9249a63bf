//! The data folder, for the commands that use it.

use std::path::{Path, PathBuf};

use clap::Args;
use store::OpenError;

use crate::output::{Said, said};

#[derive(Args)]
pub struct Folder {
    /// Where tables are kept [default: veillee, in the user's data folder]
    #[arg(long, env = "VEILLEE_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Folder {
    pub fn path(self) -> PathBuf {
        self.data
            .unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("veillee"))
    }
}

pub fn cannot_open(folder: &Path, error: &OpenError) -> Said {
    let folder = folder.display();
    match error {
        OpenError::InUse => said(
            format!(
                "Une autre Veillée utilise déjà le dossier {folder}. Arrêtez-la, ou choisissez un autre dossier avec --data."
            ),
            format!(
                "Another Veillée is already using the data folder {folder}. Stop it, or choose another folder with --data."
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
                "Impossible d’écrire dans le dossier de données {folder} ({cause}). Choisissez-en un autre avec --data."
            ),
            format!(
                "Cannot write to the data folder {folder} ({cause}). Choose another with --data."
            ),
        ),
        OpenError::Database(cause) => said(
            format!("Impossible d’ouvrir la base de données du dossier {folder} ({cause})."),
            format!("Cannot open the database in the data folder {folder} ({cause})."),
        ),
    }
}
