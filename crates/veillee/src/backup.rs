use std::fmt::Display;
use std::path::PathBuf;

use clap::Args;
use store::{CopyError, Location, OpenError};

use crate::data::{self, cannot_open, wait};
use crate::output::{Said, print, said};
use crate::signal::stop_signal;

#[derive(Args)]
pub struct Options {
    /// The backup
    file: PathBuf,
    #[command(flatten)]
    data: data::Storage,
    /// Replace what is already there
    #[arg(long)]
    force: bool,
}

pub fn backup(Options { file, data, force }: Options) -> Result<(), Said> {
    let location = data.location()?;
    let (from, to) = (&location, file.display());
    let explain = |error| match error {
        CopyError::Missing => cannot_open(from, &OpenError::Empty),
        CopyError::Exists => said(
            format!("{to} existe déjà. Choisissez un autre nom, ou remplacez-le avec --force."),
            format!("{to} already exists. Choose another name, or replace it with --force."),
        ),
        CopyError::Open(error @ (OpenError::Newer { .. } | OpenError::Unreleased { .. })) => {
            cannot_open(from, &error)
        }
        CopyError::Damaged => cannot_open(from, &OpenError::Damaged),
        CopyError::Salvaged(copy) => {
            let copy = copy.display();
            said(
                format!(
                    "La base de données de {from} est abîmée. Tout ce qui reste lisible est sauvegardé dans {copy}, que «\u{a0}veillee restore\u{a0}» peut remettre en place. Aucune sauvegarde complète n’a été remplacée."
                ),
                format!(
                    "The database in {from} is damaged. All that can still be read is saved in {copy}, which `veillee restore` can put back. No whole backup was replaced."
                ),
            )
        }
        error => cannot_copy(from, &to, &error),
    };
    wait(async {
        leave_no_copy_if_stopped(file.clone());
        location.backup(&file, force).await.map_err(explain)
    })?;
    let done = said(
        format!("Les données de {from} sont sauvegardées dans {to}."),
        format!("The data in {from} is backed up to {to}."),
    );
    print(format!("{done}\n"))
}

pub fn restore(Options { file, data, force }: Options) -> Result<(), Said> {
    let location = data.location()?;
    let (from, to) = (file.display(), &location);
    let in_database = matches!(location, Location::Database(_));
    let explain = |error| match error {
        CopyError::Missing => said(
            format!("Le fichier {from} est introuvable."),
            format!("There is no file {from}."),
        ),
        CopyError::Exists => said(
            format!(
                "{to} contient déjà des données. Choisissez un autre endroit avec --data ou --database, ou remplacez-les avec --force."
            ),
            format!(
                "{to} already holds data. Choose another place with --data or --database, or replace the data with --force."
            ),
        ),
        CopyError::Open(error @ (OpenError::Newer { .. } | OpenError::Unreleased { .. })) => {
            cannot_open(&from, &error)
        }
        CopyError::Open(OpenError::InUse) if in_database => said(
            format!("Des serveurs utilisent déjà {to}. Arrêtez-les tous, puis recommencez."),
            format!("Servers are already using {to}. Stop them all, then try again."),
        ),
        CopyError::Open(error) => cannot_open(to, &error),
        error => cannot_copy(&from, to, &error),
    };
    wait(async {
        if let Some(database) = location.file() {
            leave_no_copy_if_stopped(database);
        }
        location.restore(&file, force).await.map_err(explain)
    })?;
    let done = said(
        format!("{from} est restauré dans {to}."),
        format!("{from} is restored to {to}."),
    );
    print(format!("{done}\n"))
}

/// Ctrl+C would otherwise leave half a copy beside `target`, with children's names in it.
fn leave_no_copy_if_stopped(target: PathBuf) {
    /// As a shell reports a command that was interrupted.
    const INTERRUPTED: i32 = 130;
    if let Ok(stop) = stop_signal() {
        tokio::spawn(async move {
            stop.await;
            // What cannot be deleted now is at the next copy.
            let _ = store::partial::remove_partial_copies(&target);
            std::process::exit(INTERRUPTED);
        });
    }
}

fn cannot_copy(from: &impl Display, to: &impl Display, error: &CopyError) -> Said {
    match error {
        CopyError::Damaged => said(
            format!("{from} est abîmé, ou ne vient pas de Veillée. Rien n’a changé."),
            format!("{from} is damaged, or is not from Veillée. Nothing has changed."),
        ),
        CopyError::OntoItself => said(
            format!("{to} est la base de données elle-même. Choisissez un autre nom."),
            format!("{to} is the database itself. Choose another name."),
        ),
        cause => said(
            format!("Impossible de copier {from} vers {to} ({cause}). Rien n’a changé."),
            format!("Cannot copy {from} to {to} ({cause}). Nothing has changed."),
        ),
    }
}
