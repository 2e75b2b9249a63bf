//! What the commands read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::output::{Said, said};

/// A text file, however it was saved. `-` is standard input.
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String, Said> {
    let name = path.display();
    let limit = most_megabytes * 1_000_000;
    let mut bytes = Vec::new();
    let outcome = if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
    };
    let size = outcome.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => said(
            format!("Le fichier {name} n’existe pas."),
            format!("The file {name} does not exist."),
        ),
        _ => said(
            format!("Impossible de lire {name}\u{a0}: {error}"),
            format!("{name} cannot be read: {error}"),
        ),
    })?;
    if size as u64 > limit {
        return Err(said(
            format!("{name} dépasse la limite de {most_megabytes}\u{a0}Mo."),
            format!("{name} is over the limit of {most_megabytes} MB."),
        ));
    }
    language::decode(&bytes).ok_or_else(|| {
        said(
            format!("{name} n’est pas un fichier de texte. Enregistrez-le en UTF-8."),
            format!("{name} is not a text file. Save it as UTF-8."),
        )
    })
}
