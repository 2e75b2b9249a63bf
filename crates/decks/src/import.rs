//! A deck from a file of any kind.

use crate::{Cause, Fault, GameKind, Imported, bundle, limits, sheet, zipped};

/// Reads a CSV, TSV, XLSX or ODS sheet, or a [`bundle`]. Without `game`, the cards' kinds decide
/// it. The result is the whole deck, or every fault.
pub fn import(bytes: &[u8], game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
    if zipped::is_zip(bytes) {
        Cause::within(bytes, limits::BUNDLE_BYTES)?;
        let archive = zipped::open(bytes, limits::BUNDLE_BYTES)?;
        if archive.has(bundle::MANIFEST) {
            return bundle::read(archive, game);
        }
    }
    sheet::read(bytes, game)
}
