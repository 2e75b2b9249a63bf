//! The picture book as one file that speaks. It is written as it goes, with one recording or one
//! picture in memory at a time.

mod epub;
mod html;
mod markup;
mod package;

use std::io;

use decks::{GameKind, art, upload_of};

use super::pages::Picture;

/// The app's own, so that a book looks and reads the same wherever it is.
macro_rules! from_the_client {
    ($name:literal) => {
        include_str!(concat!("../../../../../web/src/book/leaves/", $name))
    };
}

macro_rules! font {
    ($family:literal, $weight:literal) => {
        Font {
            weight: $weight,
            woff2: include_bytes!(concat!(
                env!("OUT_DIR"),
                "/npm/node_modules/@fontsource/",
                $family,
                "/files/",
                $family,
                "-latin-",
                $weight,
                "-normal.woff2"
            )),
        }
    };
}

const PAGES_CSS: &str = from_the_client!("pages.css");
const TURNING_CSS: &str = from_the_client!("turning.css");
const RECITAL_JS: &str = from_the_client!("recital.js");

/// What a file asks for. One that is gone is left out.
#[derive(Clone, Copy, Debug)]
pub enum Asset<'a> {
    /// On a card: a JPEG, by its hash.
    Photo(&'a str),
    /// A voice or a drawing, by its id.
    Medium(&'a str),
}

/// What tells one EPUB from another.
pub struct Edition {
    pub id: String,
    /// In milliseconds since 1970.
    pub changed_at: i64,
}

struct Font {
    weight: u16,
    woff2: &'static [u8],
}

/// With their family's name.
fn fonts(game: GameKind) -> (&'static str, [Font; 2]) {
    match game {
        GameKind::Tale => ("Alegreya", [font!("alegreya", 400), font!("alegreya", 700)]),
        GameKind::Builder => ("Andika", [font!("andika", 400), font!("andika", 700)]),
    }
}

fn font_face(family: &str, weight: u16, source: &str) -> String {
    format!("@font-face{{font-family:{family};font-weight:{weight};src:url({source})}}\n")
}

fn media_type(picture: &Picture) -> &'static str {
    match picture {
        Picture::Card(_) => "image/svg+xml",
        Picture::Drawing(_) => "image/jpeg",
    }
}

async fn picture_file<E: From<io::Error>>(
    game: GameKind,
    picture: &Picture,
    fetch: &impl AsyncFn(Asset<'_>) -> Result<Option<Vec<u8>>, E>,
) -> Result<Option<Vec<u8>>, E> {
    let card = match picture {
        Picture::Drawing(id) => return fetch(Asset::Medium(id)).await,
        Picture::Card(card) => card,
    };
    let name = card.picture.as_deref();
    let jpeg = match name.and_then(upload_of) {
        Some(hash) => fetch(Asset::Photo(hash)).await?,
        None => None,
    };
    let svg = art::illustration(game, card.kind, name, jpeg.as_deref());
    Ok(Some(svg.into_bytes()))
}
