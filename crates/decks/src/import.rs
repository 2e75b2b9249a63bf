//! A deck from a file of any kind.

use std::io::{Cursor, Read, Seek, SeekFrom};

use crate::{Cause, Fault, GameKind, Imported, bundle, limits, sheet, zipped};

/// Reads a CSV, TSV, XLSX or ODS sheet, or a [`bundle`]. Without `game`, the cards' kinds decide
/// it. The result is the whole deck, or every fault.
pub fn import(bytes: &[u8], game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
    let mut imported = import_cards(Cursor::new(bytes), game)?;
    let mut photo = bundle::photos_in(Cursor::new(bytes));
    for hash in imported.deck.cards.iter().filter_map(bundle::hash) {
        if !imported.photos.contains_key(hash) {
            (imported.photos).extend(photo(hash).map(|jpeg| (hash.to_owned(), jpeg)));
        }
    }
    Ok(imported)
}

/// The same with no photos, which [`bundle::photos_in`] gives one at a time. It never holds more
/// of the file than a sheet may have.
pub fn import_cards(
    mut file: impl Read + Seek,
    game: Option<GameKind>,
) -> Result<Imported, Vec<Fault>> {
    let mut start = Vec::new();
    let mut read_start = || {
        file.rewind()?;
        let most = limits::SHEET_BYTES as u64 + 1;
        file.by_ref().take(most).read_to_end(&mut start)?;
        file.seek(SeekFrom::End(0))
    };
    let length = read_start().map_err(|_| Cause::Unreadable)? as usize;
    if zipped::is_zip(&start) {
        Cause::within(length, limits::BUNDLE_BYTES)?;
        let archive = zipped::open_file(file, limits::BUNDLE_BYTES)?;
        if archive.has(bundle::MANIFEST) {
            return bundle::read(archive, game);
        }
        sheet::require_workbook(&archive, length)?;
    }
    sheet::read(&start, game)
}
