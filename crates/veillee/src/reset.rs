//! `veillee reset-passphrase`: the way back in for someone who has lost their recovery code too.

use clap::Args;

use crate::data::{self, cannot_open, wait};
use crate::output::{Said, print, said};

#[derive(Args)]
pub struct Options {
    /// The shelf's name
    name: String,
    #[command(flatten)]
    data: data::Storage,
}

/// The owner chooses the passphrase, so the operator never learns it, and it is in no shell's history.
pub fn run(Options { name, data }: Options) -> Result<(), Said> {
    let location = data.location()?;
    let code = wait(async {
        let store = location.visit().await;
        let store = store.map_err(|error| cannot_open(&location, &error))?;
        let reset = server::reset_passphrase(&store, &name).await;
        reset.map_err(|cause| {
            said(
                format!("Impossible d’écrire dans {location} ({cause}). Rien n’a changé."),
                format!("Cannot write to {location} ({cause}). Nothing has changed."),
            )
        })
    })?;
    let code = code.ok_or_else(|| {
        said(
            format!("Aucune étagère ne s’appelle «\u{a0}{name}\u{a0}» dans {location}."),
            format!("No shelf is named “{name}” in {location}."),
        )
    })?;
    let how = said(
        format!(
            "Donnez ce code à la personne qui tient l’étagère «\u{a0}{name}\u{a0}». Sous «\u{a0}Ouvrir une étagère\u{a0}», puis «\u{a0}Phrase secrète oubliée\u{a0}», il lui permet d’en choisir une autre\u{a0}:"
        ),
        format!(
            "Give this code to the owner of the shelf “{name}”. Under “Open a shelf”, then “Forgotten passphrase”, it lets them choose another:"
        ),
    );
    print(format!("{how}\n{code}\n"))
}
