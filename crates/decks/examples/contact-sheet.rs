//! Prints a deck as one HTML page. It reads `decks/` from disk, so an edit needs no rebuild.
//!
//! `cargo run -p decks --example contact-sheet -- tale [fr|en|stage] [FOLDER] > sheet.html`
//!
//! With `models` in place of a deck, it prints the model stories.

use decks::art::{self, Staging, Studio};
use decks::{Card, Kind, ModelStory, Pictured, Source, models};
use language::Lang;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

#[path = "../toml_files.rs"]
mod toml_files;

const STYLE: &str = "body{margin:16px;display:flex;flex-wrap:wrap;gap:12px;background:#1b1622}
figure{margin:0;position:relative;width:252px;height:352px;color:#2b1a12;font:700 25px/1 Alegreya,serif}
figcaption{position:absolute;inset:256px 23px 48px;display:grid;place-items:center;text-align:center}
.Tale.Ending figcaption{inset:110px 30px 56px;font-size:21px;line-height:1.2}
.Tale.Ending.finale figcaption{inset:216px 28px 54px;font-size:17px;line-height:1.1}
.Builder figcaption{inset:276px 12px 10px;font:700 21px/1.1 Andika,sans-serif}
.Staged{width:auto;height:auto;align-self:end;background:#e9b565;font-size:16px}
.Staged figcaption{position:static}
h1{width:100%;margin:16px 0 0;color:#fff;font:700 24px Andika,sans-serif}
.Told{width:226px;height:auto;background:#fff;font:16px/1.2 Andika,sans-serif}
.Told figcaption{position:static;padding:6px}";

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
        .ok_or("usage: contact-sheet DECK [fr|en|stage] [FOLDER]")?;
    let view = arguments.next().unwrap_or_default();
    let folder = arguments.next();
    let default = concat!(env!("CARGO_MANIFEST_DIR"), "/../../decks");
    let folder = folder.as_deref().unwrap_or(default);
    let files =
        toml_files::read(Path::new(folder)).map_err(|error| format!("{folder}: {error}"))?;
    let source = Source::new(files);
    let studio = Studio::new(&source)?;

    let mut html = format!("<!doctype html><meta charset=utf-8><style>{STYLE}</style>");
    if name == "models" {
        let lang = if view == "en" { Lang::En } else { Lang::Fr };
        let stories = models::read(&source, lang)?;
        html.extend(stories.iter().map(|story| told(&studio, story)));
        return Ok(html);
    }
    let deck = source.deck(&name)?;
    if view == "stage" {
        html.extend(deck.cards.iter().filter_map(|card| staged(&studio, card)));
        return Ok(html);
    }
    for card in &deck.cards {
        let picture = card.picture.as_deref();
        if let Some(name) = picture.filter(|name| !studio.has_picture(deck.game, name)) {
            eprintln!("{}: there is no picture \"{name}\"", card.label.fr);
        }
        let svg = studio.face(deck.game, card.kind, card.interrupt, picture);
        let label = if view == "en" {
            &card.label.en
        } else {
            &card.label.fr
        };
        let layout = if picture.is_some_and(art::is_finale) {
            " finale"
        } else {
            ""
        };
        html += &figure(
            &format!("{:?} {:?}{layout}", deck.game, card.kind),
            &svg,
            label,
        );
    }
    let mut backs: Vec<_> = (deck.cards.iter())
        .map(|card| studio.back(deck.game, card.kind))
        .collect();
    backs.dedup();
    html.extend(backs.iter().map(|svg| figure("Back", svg, "")));
    Ok(html)
}

fn told(studio: &Studio, story: &ModelStory) -> String {
    let tile = |picture: &Option<String>, text: &str| {
        let svg = studio.unframed(Kind::Place, picture.as_deref());
        figure("Told", &svg, text)
    };
    let labelled = |one: &Pictured| tile(&one.picture, &one.label);
    let mut html = format!("<h1>{} ({})</h1>", story.title, story.level);
    html.extend(story.parts.iter().map(|one| tile(&one.picture, &one.text)));
    html.extend(story.words.iter().map(labelled));
    for question in &story.questions {
        let answer = &question.choices[question.answer].label;
        html += &figure("Told", "", &format!("{} → {answer}", question.text));
        html.extend(question.choices.iter().map(labelled));
    }
    html
}

fn staged(studio: &Studio, card: &Card) -> Option<String> {
    let (svg, cue) = match studio.staging(card.kind, card.picture.as_deref())? {
        Staging::Place { svg, setting } => (svg, format!("{setting:?}")),
        Staging::Character { svg, flies: false } | Staging::Item { svg, stands: false } => {
            (svg, String::new())
        }
        Staging::Character { svg, flies: true } => (svg, "Flies".into()),
        Staging::Item { svg, stands: true } => (svg, "Stands".into()),
        Staging::Aspect { svg, look } => (svg, format!("{look:?}")),
        Staging::Event { weather } => (String::new(), format!("{weather:?}")),
    };
    Some(figure("Staged", &svg, &format!("{} {cue}", card.label.fr)))
}

fn figure(class: &str, svg: &str, label: &str) -> String {
    let address = svg
        .replace('%', "%25")
        .replace('#', "%23")
        .replace('"', "%22")
        .replace('\n', " ");
    let label = label.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<figure class=\"{class}\"><img alt=\"\" src=\"data:image/svg+xml,{address}\"><figcaption>{label}</figcaption></figure>\n"
    )
}
