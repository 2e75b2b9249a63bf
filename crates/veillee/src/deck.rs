use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use decks::{Card, Deck, Fault, GameKind, Kind, Photos};
use language::Lang;
use serde::Serialize;

use crate::output::{
    Language, Said, print, print_json, replaces, require_extension, said, write_file,
};

#[derive(Subcommand)]
pub enum Command {
    /// Print a deck's cards, or every fault of its file
    Show {
        #[command(flatten)]
        source: Source,
        /// The language of a built-in deck's cards, and of the CSV
        #[arg(long, default_value = "fr", ignore_case = true)]
        lang: Language,
        #[arg(long, default_value = "json")]
        format: Format,
        /// The file to write [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct Source {
    /// tale, tale-extra, tale-sea, tale-shivers, builder, builder-polar, builder-farm, builder-castle, builder-space, or a file: CSV, TSV, XLSX, ODS or .veillee
    deck: PathBuf,
    /// The game that the deck is for [default: found from its cards]
    #[arg(long)]
    game: Option<Game>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Tale,
    Builder,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Json,
    Csv,
}

#[derive(Serialize)]
struct Shown<'a> {
    kind: Kind,
    label: &'a str,
    interrupt: bool,
    blank: bool,
    picture: Option<&'a str>,
    words: &'a [String],
}

pub fn run(
    Command::Show {
        source,
        lang,
        format,
        out,
    }: Command,
) -> Result<(), Said> {
    if let Some(out) = &out {
        source.refuse_to_overwrite(out)?;
        let is_json = matches!(format, Format::Json);
        require_extension(out, if is_json { "json" } else { "csv" })?;
    }
    let (deck, _) = source.load()?;
    let json = || {
        let cards: Vec<Shown> = (deck.cards.iter())
            .map(|card| shown(card, lang.into()))
            .collect();
        serde_json::json!({ "game": deck.game, "cards": cards })
    };
    match (format, out) {
        (Format::Json, None) => print_json(&json()),
        (Format::Json, Some(out)) => write_file(&out, format!("{}\n", json())),
        (Format::Csv, None) => print(decks::sheet::write(&deck, lang.into())),
        (Format::Csv, Some(out)) => write_file(&out, decks::sheet::write(&deck, lang.into())),
    }
}

impl Source {
    pub fn refuse_to_overwrite(&self, out: &Path) -> Result<(), Said> {
        let is_built_in = self.deck.to_str().and_then(decks::built_in).is_some();
        if is_built_in || !replaces(out, &self.deck) {
            return Ok(());
        }
        let out = out.display();
        Err(said(
            format!("«\u{a0}{out}\u{a0}» est le paquet lui-même. Donnez un autre nom à --out."),
            format!("\"{out}\" is the deck itself. Give --out another name."),
        ))
    }

    /// Warnings go to standard error.
    pub fn load(&self) -> Result<(Deck, Photos), Said> {
        let game = self.game.map(|game| match game {
            Game::Tale => GameKind::Tale,
            Game::Builder => GameKind::Builder,
        });
        if let Some(deck) = self.deck.to_str().and_then(decks::built_in) {
            if game.is_some_and(|game| game != deck.game) {
                return Err(worded(&Vec::from(decks::Cause::OtherGame {
                    game: deck.game,
                })));
            }
            return Ok((deck.clone(), Photos::new()));
        }
        let bytes = read(&self.deck).map_err(|error| unreadable(&self.deck, &error))?;
        let imported = decks::import(&bytes, game).map_err(|faults| worded(&faults))?;
        if !imported.warnings.is_empty() {
            eprintln!("{}", worded(&imported.warnings));
        }
        Ok((imported.deck, imported.photos))
    }
}

/// Stops one byte past the limit for its kind of file, which is enough for a refusal.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    (&mut file)
        .take(decks::limits::SHEET_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.starts_with(b"PK") {
        let rest = decks::limits::BUNDLE_BYTES - decks::limits::SHEET_BYTES;
        file.take(rest as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Said {
    let (path, names) = (path.display(), decks::BUILT_IN.join(", "));
    match error.kind() {
        io::ErrorKind::NotFound => said(
            format!(
                "Aucun fichier ni paquet ne s’appelle «\u{a0}{path}\u{a0}». Les paquets fournis\u{a0}: {names}."
            ),
            format!("No file or deck is called \"{path}\". The built-in decks: {names}."),
        ),
        _ => said(
            format!("Impossible de lire «\u{a0}{path}\u{a0}»\u{a0}: {error}"),
            format!("\"{path}\" cannot be read: {error}"),
        ),
    }
}

fn worded(faults: &[Fault]) -> Said {
    let [fr, en] = Lang::ALL.map(|lang| {
        let lines: Vec<String> = faults.iter().map(|fault| fault.words(lang)).collect();
        lines.join("\n")
    });
    said(fr, en)
}

fn shown(card: &Card, lang: Lang) -> Shown<'_> {
    Shown {
        kind: card.kind,
        label: card.label.get(lang),
        interrupt: card.interrupt,
        blank: card.blank,
        picture: card.picture.as_deref(),
        words: card.words.get(lang),
    }
}
