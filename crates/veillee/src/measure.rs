//! `veillee measure`: the measures of a story, or its transcript for other tools.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use decks::sheet;
use language::Lang;
use measures::{Counts, Measures, Reading, Sample, Teller, Transcript};

use crate::input::read_text;
use crate::output::{
    Language, Said, print, print_json, replaces, require_extension, said, write_file,
};

const MOST_CHARACTERS: usize = language::LONGEST_STORY;
/// Room for the longest story in any encoding.
const MOST_MEGABYTES: u64 = 1;

#[derive(Args)]
pub struct Options {
    /// A story as plain text, CHAT or SALT, or - for standard input. Several are pooled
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
    /// The child's name, where speakers go by theirs
    #[arg(long, value_name = "NAME")]
    child: Option<String>,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Json,
    Csv,
    Chat,
    Salt,
}

pub fn run(options: &Options) -> Result<(), Said> {
    let (lang, child) = (options.lang.into(), options.child.as_deref());
    if let Some(out) = &options.out {
        let extension = match options.format {
            Format::Json => "json",
            Format::Csv => "csv",
            Format::Chat => "cha",
            Format::Salt => "slt",
        };
        refuse_to_overwrite(out, &options.files)?;
        require_extension(out, extension)?;
    }
    let files = options.files.iter().map(|file| read(file, lang, child));
    let files: Vec<Vec<Transcript>> = files.collect::<Result<_, _>>()?;
    let undated: Vec<_> = files.iter().flatten().map(|story| (None, story)).collect();
    let deliver = |result: &[u8]| match &options.out {
        Some(out) => write_file(out, result),
        None => print(result),
    };
    let measures = || pooled(files.iter().flatten(), &options.targets);
    match options.format {
        Format::Json if options.out.is_none() => print_json(&measures()),
        Format::Json => {
            let json = serde_json::to_string(&measures()).expect("measures have only string keys");
            deliver((json + "\n").as_bytes())
        }
        Format::Csv => deliver(&spreadsheet(options, &files)),
        Format::Chat => deliver(measures::chat(Teller::default(), &undated).as_bytes()),
        Format::Salt => deliver(measures::salt(Teller::default(), &undated).as_bytes()),
    }?;
    warn_of_guesses(options, &files);
    Ok(())
}

fn pooled<'a>(stories: impl IntoIterator<Item = &'a Transcript>, targets: &[String]) -> Measures {
    let mut sample = Sample::default();
    for story in stories {
        sample.add(story, targets);
    }
    sample.measures()
}

/// A row for each file.
fn spreadsheet(options: &Options, files: &[Vec<Transcript>]) -> Vec<u8> {
    let lang: Lang = options.lang.into();
    let heading = if lang == Lang::Fr { "fichier" } else { "file" };
    let mut rows = vec![
        [
            vec![heading.to_owned()],
            Counts::headings(lang),
            Counts::closing_headings(lang),
        ]
        .concat(),
    ];
    for (file, stories) in options.files.iter().zip(files) {
        let name = sheet::text_cell(&file.display().to_string());
        let counts = pooled(stories, &options.targets).counts;
        rows.push([vec![name], counts.cells(lang), counts.closing_cells()].concat());
    }
    sheet::csv(rows, lang)
}

fn refuse_to_overwrite(out: &Path, stories: &[PathBuf]) -> Result<(), Said> {
    if stories.iter().any(|story| replaces(out, story)) {
        let name = out.display();
        return Err(said(
            format!(
                "«\u{a0}{name}\u{a0}» est l’histoire elle-même. Donnez un autre nom au résultat."
            ),
            format!("\"{name}\" is the story itself. Give the result another name."),
        ));
    }
    Ok(())
}

fn warn_of_guesses(options: &Options, files: &[Vec<Transcript>]) {
    for (file, stories) in options.files.iter().zip(files) {
        let utterances = stories.iter().flat_map(|story| &story.utterances);
        let (name, cuts) = (
            file.display(),
            utterances.filter(|utterance| utterance.guessed).count(),
        );
        if cuts > 0 {
            let warning = said(
                format!(
                    "{name}\u{a0}: le nombre d’énoncés et leur longueur sont estimés (coupes devinées\u{a0}: {cuts}). \
                     La ponctuation manque, ou un retour à la ligne est peut-être automatique. Terminez chaque \
                     énoncé par un point."
                ),
                format!(
                    "{name}: the number of utterances and their length are estimates (guessed cuts: {cuts}). \
                     Punctuation is missing, or a line may only have been wrapped. End each utterance with a full stop."
                ),
            );
            eprintln!("{warning}");
        }
    }
}

fn read(file: &Path, lang: Lang, child: Option<&str>) -> Result<Vec<Transcript>, Said> {
    let (text, name) = (read_text(file, MOST_MEGABYTES)?, file.display());
    if let Some(format) = other_format(&text) {
        return Err(said(
            format!("{name} est au format {format}. Enregistrez l’histoire en texte brut (.txt)."),
            format!("{name} is in {format} format. Save the story as plain text (.txt)."),
        ));
    }
    if language::length(text.trim()) > MOST_CHARACTERS && !measures::is_coded(&text) {
        return Err(said(
            format!("{name} dépasse la limite de 100\u{a0}000 caractères pour une histoire."),
            format!("{name} is over the limit of 100,000 characters for a story."),
        ));
    }
    let Reading {
        stories,
        guessed_child,
    } = Reading::of(&text, lang, child);
    if let Some(guess) = guessed_child {
        let doubt = said(
            format!(
                "{name}\u{a0}: l’enfant est supposé être «\u{a0}{guess}\u{a0}», qui raconte le plus. Sinon, donnez son nom avec --child."
            ),
            format!(
                "{name}: the child is taken to be \"{guess}\", who tells most. If not, give the name with --child."
            ),
        );
        eprintln!("{doubt}");
    }
    if stories.is_empty() {
        return Err(said(
            format!("{name} est vide, ou ne contient aucun mot."),
            format!("{name} is empty, or has no words."),
        ));
    }
    Ok(stories)
}

/// These read as text, and their markup would be counted as the child's words.
fn other_format(text: &str) -> Option<&'static str> {
    let openings = [
        ("{\\rtf", "RTF"),
        ("%PDF-", "PDF"),
        ("<!DOCTYPE", "HTML"),
        ("<!doctype", "HTML"),
        ("<html", "HTML"),
    ];
    let found = openings
        .iter()
        .find(|(opening, _)| text.trim_start().starts_with(opening));
    found.map(|(_, format)| *format)
}
