//! `veillee judge`: the referee's opinion on each line of a file.

mod question;

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use language::Lang;
use referee::{Element, Reading};
use serde::Serialize;
use serde::de::IgnoredAny;

use crate::input::read_text;
use crate::output::{Language, Said, print, said};
use question::Question;

const MOST_MEGABYTES: u64 = 50;
const MOST_FAULTS_SHOWN: usize = 20;

#[derive(Args)]
pub struct Options {
    /// JSON Lines of {"text", "card", "family"}, or - for standard input
    file: PathBuf,
    /// The language of the texts and the cards
    #[arg(long, default_value = "fr", ignore_case = true)]
    lang: Language,
}

#[derive(Serialize)]
struct Answer<'a> {
    mentioned: bool,
    sure: bool,
    span: Option<&'a str>,
}

pub fn run(options: &Options) -> Result<(), Said> {
    let lang: Lang = options.lang.into();
    let questions = questions(&read_text(&options.file, MOST_MEGABYTES)?)?;
    let shows_progress = io::stderr().is_terminal();
    let mut elements = HashMap::new();
    let mut answers = Vec::new();
    for (done, Question { text, card, family }) in (1..).zip(&questions) {
        let element = elements
            .entry((card, family))
            .or_insert_with(|| Element::new(card, *family, &[], lang));
        let opinion = Reading::new(text, lang).judge(element);
        let answer = Answer {
            mentioned: opinion.mentioned,
            sure: opinion.sure,
            span: opinion.span.map(|span| &text[span]),
        };
        serde_json::to_writer(&mut answers, &answer).expect("memory does not fail");
        answers.push(b'\n');
        if shows_progress && done % 10_000 == 0 {
            eprint!("{done}/{}\r", questions.len());
        }
    }
    print(answers)
}

/// All of them or none, since answers are matched to questions by their order.
fn questions(file: &str) -> Result<Vec<Question>, Said> {
    match file.trim_start().chars().next() {
        None => return Err(said("Le fichier est vide.", "The file is empty.")),
        Some('[') if serde_json::from_str::<IgnoredAny>(file).is_ok() => {
            return Err(said(
                "Ligne 1\u{a0}: ce fichier est une liste JSON. Il faut un objet par ligne, sans crochets.",
                "Line 1: this file is a JSON list. It needs one object to a line, with no brackets.",
            ));
        }
        Some(_) => {}
    }
    let mut questions = Vec::new();
    let mut faults = Vec::new();
    for (number, line) in (1..).zip(file.lines().map(str::trim)) {
        if line.is_empty() {
            continue;
        }
        match Question::read(line) {
            Ok(question) => questions.push(question),
            Err(_) if faults.len() == MOST_FAULTS_SHOWN => {
                faults.push((
                    format!("Il y a d’autres erreurs à partir de la ligne {number}."),
                    format!("There are more faults from line {number} on."),
                ));
                break;
            }
            Err((fr, en)) => faults.push((
                format!("Ligne {number}\u{a0}: {fr}."),
                format!("Line {number}: {en}."),
            )),
        }
    }
    if faults.is_empty() {
        return Ok(questions);
    }
    let (fr, en): (Vec<String>, Vec<String>) = faults.into_iter().unzip();
    Err(said(fr.join("\n"), en.join("\n")))
}
