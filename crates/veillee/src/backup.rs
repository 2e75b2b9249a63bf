use std::path::{Path, PathBuf};

use clap::Args;
use store::CopyError;

use crate::data::{self, cannot_open};
use crate::output::{Said, print, said};

#[derive(Args)]
pub struct Options {
    /// The backup
    file: PathBuf,
    #[command(flatten)]
    data: data::Folder,
    /// Replace what is already there
    #[arg(long)]
    force: bool,
}

pub fn backup(Options { file, data, force }: Options) -> Result<(), Said> {
    let folder = data.path();
    let (from, to) = (folder.display(), file.display());
    store::backup(&folder, &file, force).map_err(|error| match error {
        CopyError::Missing => said(
            format!("Le dossier {from} ne contient aucune donnée de Veillée. Indiquez le bon avec --data."),
            format!("The folder {from} holds no Veillée data. Name the right one with --data."),
        ),
        CopyError::Exists => said(
            format!("{to} existe déjà. Choisissez un autre nom, ou remplacez-le avec --force."),
            format!("{to} already exists. Choose another name, or replace it with --force."),
        ),
        error => cannot_copy(&folder, &file, &error),
    })?;
    let done = said(
        format!("Les données de {from} sont sauvegardées dans {to}."),
        format!("The data in {from} is backed up to {to}."),
    );
    print(format!("{done}\n"))
}

pub fn restore(Options { file, data, force }: Options) -> Result<(), Said> {
    let folder = data.path();
    let (from, to) = (file.display(), folder.display());
    store::restore(&file, &folder, force).map_err(|error| match error {
        CopyError::Missing => said(
            format!("Le fichier {from} est introuvable."),
            format!("There is no file {from}."),
        ),
        CopyError::Exists => said(
            format!("Le dossier {to} contient déjà des données. Choisissez-en un autre avec --data, ou remplacez-les avec --force."),
            format!("The folder {to} already holds data. Choose another with --data, or replace the data with --force."),
        ),
        CopyError::Open(error @ store::OpenError::Newer { .. }) => cannot_open(&file, &error),
        CopyError::Open(error) => cannot_open(&folder, &error),
        error => cannot_copy(&file, &folder, &error),
    })?;
    let done = said(
        format!("{from} est restauré dans {to}."),
        format!("{from} is restored to {to}."),
    );
    print(format!("{done}\n"))
}

fn cannot_copy(from: &Path, to: &Path, error: &CopyError) -> Said {
    let (from, to) = (from.display(), to.display());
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
