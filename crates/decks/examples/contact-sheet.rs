//! Prints a deck as one HTML page. It reads `decks/` from disk, so an edit needs no rebuild.
//!
//! `cargo run -p decks --example contact-sheet -- tale [fr|en] [FOLDER] > sheet.html`

use decks::art::Studio;
use decks::{GameKind, Kind, Source};
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

#[path = "../toml_files.rs"]
mod toml_files;

const STYLE: &str = "body{margin:16px;display:flex;flex-wrap:wrap;gap:12px;background:#1b1622}
figure{margin:0;position:relative;width:252px;height:352px;color:#2b1a12;font:700 25px/1 Alegreya,serif}
figcaption{position:absolute;inset:256px 23px 48px;display:grid;place-items:center;text-align:center}
.Tale.Ending figcaption{inset:110px 30px 56px;font-size:21px;line-height:1.2}
.Builder figcaption{inset:276px 12px 10px;font:700 21px/1.1 Andika,sans-serif}";

fn main() -> ExitCode {
    match sheet() {
        Ok(html) => {
            println!("{html}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn sheet() -> Result<String, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments
        .next()
        .ok_or("usage: contact-sheet DECK [fr|en] [FOLDER]")?;
    let english = arguments.next().is_some_and(|lang| lang == "en");
    let folder = arguments.next();
    let default = concat!(env!("CARGO_MANIFEST_DIR"), "/../../decks");
    let folder = folder.as_deref().unwrap_or(default);
    let files =
        toml_files::read(Path::new(folder)).map_err(|error| format!("{folder}: {error}"))?;
    let source = Source::new(files);
    let (deck, studio) = (source.deck(&name)?, Studio::new(&source)?);

    let mut html = format!("<!doctype html><meta charset=utf-8><style>{STYLE}</style>");
    for card in &deck.cards {
        let picture = card.picture.as_deref();
        if let Some(name) = picture.filter(|name| !studio.has_picture(deck.game, name)) {
            eprintln!("{}: there is no picture \"{name}\"", card.label.fr);
        }
        let svg = studio.face(deck.game, card.kind, card.interrupt, picture);
        let label = if english {
            &card.label.en
        } else {
            &card.label.fr
        };
        html += &figure(deck.game, card.kind, &svg, label);
    }
    let mut backs: Vec<_> = (deck.cards.iter())
        .map(|card| (card.kind, studio.back(deck.game, card.kind)))
        .collect();
    backs.dedup_by(|a, b| a.1 == b.1);
    html.extend(
        backs
            .iter()
            .map(|(kind, svg)| figure(deck.game, *kind, svg, "")),
    );
    Ok(html)
}

fn figure(game: GameKind, kind: Kind, svg: &str, label: &str) -> String {
    let address = svg
        .replace('%', "%25")
        .replace('#', "%23")
        .replace('"', "%22")
        .replace('\n', " ");
    let label = label.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<figure class=\"{game:?} {kind:?}\"><img alt=\"\" src=\"data:image/svg+xml,{address}\"><figcaption>{label}</figcaption></figure>\n"
    )
}
