//! `--help` and the refusal of a bad flag, in French where the system is. clap has no translations,
//! so its text is translated phrase by phrase once it is written.

use std::cmp::Reverse;
use std::process;

use language::Lang;

use crate::output::{print, system_language};

/// Each phrase is a line of English, then its French.
const PHRASES: &str = include_str!("french.txt");

/// Shows what clap has to say, and ends the program.
pub fn exit(said: &clap::Error) -> ! {
    if system_language() != Some(Lang::Fr) {
        said.exit();
    }
    let text = in_french(&said.render().to_string());
    if said.use_stderr() {
        eprint!("{text}");
    } else {
        let _ = print(text);
    }
    process::exit(said.exit_code())
}

fn phrases() -> Vec<(&'static str, &'static str)> {
    let lines: Vec<_> = PHRASES.lines().filter(|line| !line.is_empty()).collect();
    lines
        .chunks_exact(2)
        .map(|pair| (pair[0], pair[1]))
        .collect()
}

fn in_french(english: &str) -> String {
    let mut phrases = phrases();
    // A short phrase may be part of a longer one.
    phrases.sort_by_key(|(english, _)| Reverse(english.len()));
    let translate = |text: String, (english, french): (&str, &str)| text.replace(english, french);
    phrases.into_iter().fold(english.into(), translate)
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory, Parser};

    use super::*;
    use crate::Cli;

    fn texts(command: &Command) -> Vec<String> {
        let flags = command.get_arguments().filter_map(|flag| flag.get_help());
        let own = command.get_about().into_iter().chain(flags);
        let below = command.get_subcommands().flat_map(texts);
        own.map(ToString::to_string).chain(below).collect()
    }

    #[test]
    fn every_command_and_flag_is_explained_in_french() {
        let known = |text: &String| phrases().iter().any(|(english, _)| english == text);
        let missing: Vec<_> = texts(&Cli::command())
            .into_iter()
            .filter(|text| !known(text))
            .collect();
        assert!(missing.is_empty(), "add these to french.txt: {missing:#?}");
    }

    #[test]
    fn a_mistake_is_refused_in_french() {
        for (line, expected) in [
            ("prnt", "erreur\u{a0}: commande inconnue 'prnt'"),
            (
                "print tale --lan",
                "erreur\u{a0}: argument inattendu '--lan'",
            ),
            ("print tale", "erreur\u{a0}: il manque\u{a0}:"),
            (
                "serve --keep-days x",
                "erreur\u{a0}: valeur incorrecte 'x' pour '--keep-days <N>': il faut un nombre entier",
            ),
        ] {
            let said = Cli::try_parse_from(format!("veillee {line}").split(' '))
                .err()
                .unwrap();
            let french = in_french(&said.render().to_string());
            assert_eq!(french.lines().next(), Some(expected));
            assert!(french.contains("Pour en savoir plus"));
        }
    }
}
