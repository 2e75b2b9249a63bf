use clap::{Subcommand, ValueEnum};
use decks::{Card, Deck, Kind};
use language::Lang;
use serde::Serialize;

use crate::output::{Language, Said, print, print_json, said};

#[derive(Subcommand)]
pub enum Command {
    /// Print a deck's cards
    Show {
        /// The name of a built-in deck
        deck: String,
        #[arg(long, default_value = "fr")]
        lang: Language,
        #[arg(long, default_value = "json")]
        format: Format,
    },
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
}

pub fn run(Command::Show { deck, lang, format }: Command) -> Result<(), Said> {
    let names = decks::BUILT_IN.join(", ");
    let deck: &Deck = decks::built_in(&deck).ok_or_else(|| {
        said(
            format!("Aucun paquet ne s’appelle «\u{a0}{deck}\u{a0}». Il y a\u{a0}: {names}."),
            format!("No deck is called \"{deck}\". There are: {names}."),
        )
    })?;
    let cards: Vec<Shown> = deck
        .cards
        .iter()
        .map(|card| shown(card, lang.into()))
        .collect();
    match format {
        Format::Json => print_json(&serde_json::json!({ "cards": cards })),
        Format::Csv => {
            let mut sheet = csv::Writer::from_writer(Vec::new());
            cards
                .iter()
                .try_for_each(|card| sheet.serialize(card))
                .expect("cards are flat");
            print(sheet.into_inner().expect("memory does not fail"))
        }
    }
}

fn shown(card: &Card, lang: Lang) -> Shown<'_> {
    Shown {
        kind: card.kind,
        label: card.label.get(lang),
        interrupt: card.interrupt,
        blank: card.blank,
        picture: card.picture.as_deref(),
    }
}
