//! What the commands print, in the user's language.

use std::fmt;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use clap::ValueEnum;
use language::{Bilingual, Lang};

/// A message in both languages. It shows in the system's, or in both where that is neither.
pub struct Said(Bilingual<String>);

pub fn said(fr: impl Into<String>, en: impl Into<String>) -> Said {
    Said(Bilingual {
        fr: with_french_cause(fr.into()),
        en: en.into(),
    })
}

/// The system words its errors in English. The common ones are put into French, wherever a message holds one.
fn with_french_cause(message: String) -> String {
    let number = || {
        message
            .split_once("(os error ")?
            .1
            .split_once(')')?
            .0
            .parse()
            .ok()
    };
    let Some(error) = number().map(io::Error::from_raw_os_error) else {
        return message;
    };
    let french = match error.kind() {
        ErrorKind::NotFound => "fichier ou dossier introuvable",
        ErrorKind::PermissionDenied => "accès refusé",
        ErrorKind::IsADirectory => "c’est un dossier",
        ErrorKind::NotADirectory => "ce chemin passe par un fichier",
        ErrorKind::AlreadyExists => "ce nom est déjà pris",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "le disque est plein",
        ErrorKind::ReadOnlyFilesystem => "ce disque est en lecture seule",
        ErrorKind::AddrNotAvailable => "cette adresse n’est pas celle de cet ordinateur",
        ErrorKind::ConnectionRefused => "connexion refusée",
        ErrorKind::TimedOut => "pas de réponse",
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => "réseau injoignable",
        _ => return message,
    };
    message.replace(&error.to_string(), french)
}

pub fn system_language() -> Option<Lang> {
    match sys_locale::get_locale()?.get(..2)? {
        "fr" => Some(Lang::Fr),
        "en" => Some(Lang::En),
        _ => None,
    }
}

impl fmt::Display for Said {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Bilingual { fr, en } = &self.0;
        match system_language() {
            Some(lang) => formatter.write_str(self.0.get(lang)),
            None => write!(formatter, "{fr}\n{en}"),
        }
    }
}

/// The value of `--lang`.
#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Fr,
    En,
}

impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        match language {
            Language::Fr => Self::Fr,
            Language::En => Self::En,
        }
    }
}

/// Writes a result to standard output. A reader that has seen enough, like `head`, is no failure.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Said> {
    match io::stdout().lock().write_all(bytes.as_ref()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(said(
            format!("Impossible d’écrire le résultat\u{a0}: {error}"),
            format!("The result cannot be written: {error}"),
        )),
        _ => Ok(()),
    }
}

/// One line for a program, and indented for a person.
pub fn print_json(value: &impl serde::Serialize) -> Result<(), Said> {
    let json = match io::stdout().is_terminal() {
        true => serde_json::to_string_pretty(value),
        false => serde_json::to_string(value),
    };
    print(json.expect("results have only string keys") + "\n")
}

/// Refuses a name that promises another format than the file would have.
pub fn require_extension(path: &Path, extension: &str) -> Result<(), Said> {
    let given = path.extension().unwrap_or_default();
    let formats = ["json", "csv", "cha", "slt", "xlsx", "ods", "pdf", "veillee"];
    let mut others = formats.iter().filter(|&&other| other != extension);
    if !others.any(|other| given.eq_ignore_ascii_case(other)) {
        return Ok(());
    }
    let path = path.display();
    Err(said(
        format!(
            "Le résultat est un fichier .{extension}, et non «\u{a0}{path}\u{a0}». Changez ce nom, ou --format."
        ),
        format!(
            "The result is a .{extension} file, not \"{path}\". Change that name, or --format."
        ),
    ))
}

/// Whether writing `out` would replace this input, under whatever name.
pub fn replaces(out: &Path, input: &Path) -> bool {
    (out.canonicalize().ok().zip(input.canonicalize().ok()))
        .is_some_and(|(out, input)| out == input)
}

pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Said> {
    std::fs::write(path, bytes).map_err(|error| {
        let path = path.display();
        said(
            format!("Impossible d’écrire «\u{a0}{path}\u{a0}»\u{a0}: {error}"),
            format!("\"{path}\" cannot be written: {error}"),
        )
    })
}

#[test]
fn the_systems_errors_are_in_french_in_a_french_message() {
    let error = std::fs::read("no such file").unwrap_err();
    let Said(message) = said(format!("Échec ({error})."), error.to_string());
    assert_eq!(message.fr, "Échec (fichier ou dossier introuvable).");
    assert_eq!(message.en, error.to_string());
}
