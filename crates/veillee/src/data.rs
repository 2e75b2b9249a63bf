//! Where the data is, for the commands that use it.

use std::fmt::Display;
use std::path::PathBuf;

use clap::Args;
use store::{Location, OpenError};

use crate::output::{Said, said};

#[derive(Args)]
pub struct Folder {
    /// Where everything is kept [default: veillee, in the user's data folder]
    #[arg(long, env = "VEILLEE_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Args)]
pub struct Storage {
    // With a database, it still holds what is this machine's alone.
    #[command(flatten)]
    pub folder: Folder,
    /// Keep tables and shelves in PostgreSQL instead: postgres://USER:PASSWORD@HOST/NAME
    // Read as text, since clap would print a value that it refuses, password and all.
    #[arg(
        long,
        env = "VEILLEE_DATABASE",
        value_name = "URL",
        hide_env_values = true
    )]
    database: Option<String>,
}

impl Folder {
    pub fn path(&self) -> PathBuf {
        let usual = || dirs::data_dir().unwrap_or_default().join("veillee");
        self.data.clone().unwrap_or_else(usual)
    }
}

impl Storage {
    pub fn location(&self) -> Result<Location, Said> {
        let Some(url) = self.database.as_ref().filter(|url| !url.is_empty()) else {
            return Ok(Location::Folder(self.folder.path()));
        };
        let url = url.parse().map_err(|cause| {
            said(
                format!("L’adresse de --database est illisible ({cause}). Elle s’écrit postgres://UTILISATEUR:MOT_DE_PASSE@HÔTE/NOM."),
                format!("The address of --database cannot be read ({cause}). It is written postgres://USER:PASSWORD@HOST/NAME."),
            )
        })?;
        Ok(Location::Database(Box::new(url)))
    }
}

/// Runs a command's work with the store.
pub fn wait<T>(work: impl Future<Output = Result<T, Said>>) -> Result<T, Said> {
    let runtime = tokio::runtime::Runtime::new().map_err(|error| {
        said(
            format!("Impossible de démarrer\u{a0}: {error}"),
            format!("Cannot start: {error}"),
        )
    })?;
    runtime.block_on(work)
}

pub fn cannot_open(folder: &impl Display, error: &OpenError) -> Said {
    match error {
        OpenError::InUse => said(
            format!(
                "Une autre Veillée utilise déjà le dossier {folder}. Arrêtez-la, ou choisissez un autre dossier avec --data."
            ),
            format!(
                "Another Veillée is already using the data folder {folder}. Stop it, or choose another folder with --data."
            ),
        ),
        OpenError::Empty => said(
            format!(
                "{folder} ne contient aucune donnée de Veillée. Indiquez où elles sont avec --data ou --database."
            ),
            format!("{folder} holds no Veillée data. Say where it is with --data or --database."),
        ),
        OpenError::Damaged => said(
            format!(
                "La base de données de {folder} est abîmée, ou a disparu. Remettez une sauvegarde avec «\u{a0}veillee restore --force\u{a0}», ou renommez ce dossier pour repartir de zéro. Rien n’a changé."
            ),
            format!(
                "The database in {folder} is damaged, or has gone. Put a backup back with `veillee restore --force`, or rename that folder to start afresh. Nothing has changed."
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
        OpenError::Unreleased { found } => said(
            format!(
                "Les données de {folder} viennent d’une version d’essai de Veillée (schéma {found}), que celle-ci ne lit pas."
            ),
            format!(
                "The data in {folder} is from a trial version of Veillée (schema {found}), which this one cannot read."
            ),
        ),
        OpenError::OlderServers => said(
            format!(
                "Des serveurs d’une version précédente utilisent encore {folder}. Arrêtez-les tous, puis relancez celui-ci."
            ),
            format!(
                "Servers of an earlier version are still using {folder}. Stop them all, then start this one again."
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
        OpenError::Authorities(file, cause) => said(
            format!(
                "Impossible de lire le certificat {} que nomme sslrootcert ({cause}).",
                file.display()
            ),
            format!(
                "Cannot read the certificate {} that sslrootcert names ({cause}).",
                file.display()
            ),
        ),
        OpenError::Database(cause) => said(
            format!("Impossible d’utiliser la base {folder} ({cause})."),
            format!("Cannot use the database {folder} ({cause})."),
        ),
        OpenError::Sqlite(cause) => said(
            format!("Impossible d’ouvrir la base de données du dossier {folder} ({cause})."),
            format!("Cannot open the database in the data folder {folder} ({cause})."),
        ),
    }
}
