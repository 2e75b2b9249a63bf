//! `veillee measure`: the measures of a story, or its transcript for other tools.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use decks::sheet;
use language::{Counts, Lang, Sample, Teller, Transcript};

use crate::input::read_text;
use crate::output::{Language, Said, print, print_json, said};

const MOST_CHARACTERS: usize = language::LONGEST_STORY;
/// Room for the longest story in any encoding.
const MOST_MEGABYTES: u64 = 1;

#[derive(Args)]
pub struct Options {
    /// A story as plain text, or - for standard input. Several are pooled
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The language of the story
    #[arg(long, default_value = "fr", ignore_case = true)]
    lang: Language,
    /// The measures (json, csv), or a transcript (chat, salt)
    #[arg(long, default_value = "json")]
    format: Format,
    /// A word or phrase to look for. It may be given several times
    #[arg(long = "target", value_name = "WORD")]
    targets: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Json,
    Csv,
    Chat,
    Salt,
}

pub fn run(options: &Options) -> Result<(), Said> {
    let lang: Lang = options.lang.into();
    let stories = options.files.iter().map(|file| read(file, lang));
    let stories: Vec<Transcript> = stories.collect::<Result<_, _>>()?;
    let undated: Vec<_> = stories.iter().map(|story| (None, story)).collect();
    match options.format {
        Format::Json => {
            let mut sample = Sample::default();
            for story in &stories {
                sample.add(story, &options.targets);
            }
            print_json(&sample.measures())
        }
        Format::Csv => print(spreadsheet(options, &stories)),
        Format::Chat => print(language::chat(Teller::default(), &undated)),
        Format::Salt => print(language::salt(Teller::default(), &undated)),
    }
}

/// A row for each file.
fn spreadsheet(options: &Options, stories: &[Transcript]) -> Vec<u8> {
    let lang: Lang = options.lang.into();
    let heading = if lang == Lang::Fr { "fichier" } else { "file" };
    let mut rows = vec![[vec![heading.to_owned()], Counts::headings(lang)].concat()];
    for (file, story) in options.files.iter().zip(stories) {
        let name = sheet::text_cell(&file.display().to_string());
        rows.push(
            [
                vec![name],
                story.measures(&options.targets).counts.cells(lang),
            ]
            .concat(),
        );
    }
    sheet::csv(rows, lang)
}

fn read(file: &Path, lang: Lang) -> Result<Transcript, Said> {
    let (text, name) = (read_text(file, MOST_MEGABYTES)?, file.display());
    if let Some(format) = other_format(&text) {
        return Err(said(
            format!(
                "{name} est au format {format}. Il faut l’histoire seule, en texte brut (.txt)."
            ),
            format!(
                "{name} is in {format} format. It must be the story alone, as plain text (.txt)."
            ),
        ));
    }
    if language::length(text.trim()) > MOST_CHARACTERS {
        return Err(said(
            format!("{name} dépasse la limite de 100\u{a0}000 caractères pour une histoire."),
            format!("{name} is over the limit of 100,000 characters for a story."),
        ));
    }
    let story = Transcript::from_text(&text, lang);
    if story.utterances.is_empty() {
        return Err(said(
            format!("{name} est vide, ou ne contient aucun mot."),
            format!("{name} is empty, or has no words."),
        ));
    }
    Ok(story)
}

/// These read as text, and their markup would be counted as the child's words.
fn other_format(text: &str) -> Option<&'static str> {
    let openings = [
        ("{\\rtf", "RTF"),
        ("%PDF-", "PDF"),
        ("<!DOCTYPE", "HTML"),
        ("<!doctype", "HTML"),
        ("<html", "HTML"),
        ("@UTF8", "CHAT"),
        ("@Begin", "CHAT"),
        ("$ Child", "SALT"),
    ];
    let found = openings
        .iter()
        .find(|(opening, _)| text.trim_start().starts_with(opening));
    found.map(|(_, format)| *format)
}
