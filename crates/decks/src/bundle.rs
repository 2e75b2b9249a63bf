//! A deck and its pictures as one file, `NAME.veillee`: a zip of `veillee-deck.json` and
//! `pictures/HASH.jpg`. [`import`](crate::import) reads it.

use crate::archive::{self, Archive};
use crate::zipped;
use crate::{Card, Cause, Deck, Fault, GameKind, Imported, Photos, check, limits, upload_of};
use language::tidy_line;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::io::{self, Read, Seek, Write};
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

/// A bundle that is being written, so that only one photo need be in memory.
pub struct Writer<W: Write + Seek>(ZipWriter<W>);

impl<W: Write + Seek> Writer<W> {
    pub fn begin(file: W, name: &str, deck: &Deck) -> io::Result<Self> {
        let manifest = Manifest {
            version: VERSION,
            name: name.to_owned(),
            deck,
        };
        let mut zip = ZipWriter::new(file);
        // `default()` would read the clock.
        zip.start_file(MANIFEST, SimpleFileOptions::DEFAULT)?;
        zip.write_all(&serde_json::to_vec(&manifest)?)?;
        Ok(Self(zip))
    }

    pub fn add_photo(&mut self, hash: &str, jpeg: &[u8]) -> io::Result<()> {
        let as_it_is = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        self.0.start_file(path(hash), as_it_is)?;
        self.0.write_all(jpeg)
    }

    pub fn finish(self) -> io::Result<W> {
        Ok(self.0.finish()?)
    }
}

/// The photos of a file that [`import_cards`](crate::import_cards) has taken. A sheet has none.
pub fn photos_in(file: impl Read + Seek) -> impl FnMut(&str) -> Option<Vec<u8>> {
    let mut archive = zipped::open_file(file, limits::BUNDLE_BYTES).ok();
    move |hash| photo(archive.as_mut()?, hash).ok()?
}

fn photo(
    archive: &mut Archive<impl Read + Seek>,
    hash: &str,
) -> Result<Option<Vec<u8>>, archive::Error> {
    archive.read(&path(hash), limits::PHOTO_BYTES as u64)
}

/// It checks each photo, and keeps none.
pub(crate) fn read(
    mut archive: Archive<impl Read + Seek>,
    game: Option<GameKind>,
) -> Result<Imported, Vec<Fault>> {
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
    let mut sound = BTreeSet::new();
    for (card, number) in deck.cards.iter().zip(1..) {
        let Some(hash) = hash(card).filter(|hash| !sound.contains(hash)) else {
            continue;
        };
        match photo(&mut archive, hash) {
            Ok(Some(jpeg)) if jpeg.starts_with(b"\xff\xd8\xff") => {
                sound.insert(hash);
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
        photos: Photos::new(),
        warnings,
    })
}

pub(crate) fn hash(card: &Card) -> Option<&str> {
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
