//! A deck and its pictures as one file, `NAME.veillee`: a zip of `veillee-deck.json` and
//! `pictures/HASH.jpg`. [`import`](crate::import) reads it.

use crate::archive;
use crate::zipped::{self, Zipped};
use crate::{Card, Cause, Deck, Fault, GameKind, Imported, Photos, check, limits, upload_of};
use language::tidy_line;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

pub(crate) const MANIFEST: &str = "veillee-deck.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Manifest<D> {
    version: u32,
    name: String,
    deck: D,
}

/// All that every version promises to hold.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Only the photos that the cards use go in.
pub fn write(name: &str, deck: &Deck, photos: &Photos) -> Vec<u8> {
    let manifest = Manifest {
        version: VERSION,
        name: name.to_owned(),
        deck,
    };
    let zip = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        // `default()` would read the clock.
        let options = SimpleFileOptions::DEFAULT;
        zip.start_file(MANIFEST, options)?;
        zip.write_all(&serde_json::to_vec(&manifest).map_err(std::io::Error::other)?)?;
        let used: BTreeSet<&str> = deck.cards.iter().filter_map(hash).collect();
        for (hash, jpeg) in used
            .into_iter()
            .filter_map(|hash| photos.get_key_value(hash))
        {
            zip.start_file(
                path(hash),
                options.compression_method(CompressionMethod::Stored),
            )?;
            zip.write_all(jpeg)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    zip().expect("distinct names are written to memory")
}

pub(crate) fn read(mut archive: Zipped, game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
    let json = zipped::entry(&mut archive, MANIFEST, limits::SHEET_BYTES)?;
    let Versioned { version } = serde_json::from_slice(&json).map_err(|_| Cause::Unreadable)?;
    if version > VERSION {
        return Err(Cause::NewerVersion.into());
    }
    let Manifest::<Deck> { name, mut deck, .. } =
        serde_json::from_slice(&json).map_err(|_| Cause::Unreadable)?;
    if game.is_some_and(|game| game != deck.game) {
        return Err(Cause::OtherGame { game: deck.game }.into());
    }
    deck.cards.iter_mut().for_each(tidy);

    // A picture that another version of Veillée has is no reason to refuse the deck.
    let (mut warnings, mut faults): (Vec<_>, Vec<_>) = (check(&deck).into_iter())
        .partition(|fault| matches!(fault.cause, Cause::UnknownPicture { .. }));
    for number in warnings.iter().filter_map(|warning| warning.row) {
        deck.cards[number as usize - 1].picture = None;
    }
    let mut photos = Photos::new();
    for (card, number) in deck.cards.iter().zip(1..) {
        let Some(hash) = hash(card).filter(|hash| !photos.contains_key(*hash)) else {
            continue;
        };
        match archive.read(&path(hash), limits::PHOTO_BYTES as u64) {
            Ok(Some(jpeg)) if jpeg.starts_with(b"\xff\xd8\xff") => {
                photos.insert(hash.to_owned(), jpeg);
            }
            Ok(None) => warnings.push(Cause::PhotoElsewhere.at(number)),
            Ok(Some(_)) | Err(archive::Error::EntryTooLarge { .. }) => {
                faults.push(Cause::BadPhoto.at(number));
            }
            Err(error) => return Err(Cause::from(error).into()),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let name: String = name.chars().take(limits::LABEL).collect();
    let name = Some(tidy_line(&name)).filter(|name| !name.is_empty());
    Ok(Imported {
        deck,
        name,
        photos,
        warnings,
    })
}

fn hash(card: &Card) -> Option<&str> {
    card.picture.as_deref().and_then(upload_of)
}

fn path(hash: &str) -> String {
    format!("pictures/{hash}.jpg")
}

fn tidy(card: &mut Card) {
    let words = card.words.fr.iter_mut().chain(&mut card.words.en);
    for text in words.chain([&mut card.label.fr, &mut card.label.en]) {
        *text = tidy_line(text);
    }
}
