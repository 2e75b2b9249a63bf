//! What the commands print, in the user's language.

use std::fmt;
use std::io::{self, Write};

use clap::ValueEnum;
use language::{Bilingual, Lang};

/// A message in both languages. It shows in the system's, or in both where that is neither.
pub struct Said(Bilingual<String>);

pub fn said(fr: impl Into<String>, en: impl Into<String>) -> Said {
    Said(Bilingual {
        fr: fr.into(),
        en: en.into(),
    })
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

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Said> {
    print(serde_json::to_string(value).expect("results have only string keys") + "\n")
}
