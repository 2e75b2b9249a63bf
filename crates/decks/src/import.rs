//! Finds out what a file is from its bytes, since its name often lies.

use crate::archive::Archive;
use crate::{Cause, Fault, GameKind, Imported, bundle, limits, sheet};

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"\x89PNG", "PNG"),
    (b"<?xml", "XML"),
    (b"<!DOCTYPE html", "HTML"),
    (b"<html", "HTML"),
];
const ENTRIES: [(&str, &str); 4] = [
    ("Index/Document.iwa", "Numbers/Pages"),
    ("word/document.xml", "Word"),
    ("ppt/presentation.xml", "PowerPoint"),
    ("xl/workbook.bin", "XLSB"),
];

/// Reads a CSV, TSV, XLSX or ODS sheet, or a [`bundle`]. Without `game`, the cards' kinds decide
/// it. The result is the whole deck, or every fault.
pub fn import(bytes: &[u8], game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
    if bytes.starts_with(b"PK\x03\x04") {
        return zipped(bytes, game);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Cause::OldOrLocked.into());
    }
    if let Some((_, format)) = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start))
    {
        return Err(other_format(format));
    }
    within(bytes, limits::SHEET_BYTES)?;
    sheet::read(sheet::delimited::grids(bytes)?, game)
}

fn zipped(bytes: &[u8], game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
    within(bytes, limits::BUNDLE_BYTES)?;
    let archive = Archive::open(bytes)?;
    if archive.has(bundle::MANIFEST) {
        return bundle::read(archive, game);
    }
    if let Some((_, format)) = ENTRIES.iter().find(|(entry, _)| archive.has(entry)) {
        return Err(other_format(format));
    }
    within(bytes, limits::SHEET_BYTES)?;
    let grids = if archive.has(sheet::ods::CONTENT) {
        sheet::ods::grids(archive)?
    } else if archive.has("[Content_Types].xml") {
        sheet::xlsx::grids(archive, bytes)?
    } else {
        return Err(other_format("ZIP"));
    };
    sheet::read(grids, game)
}

fn within(bytes: &[u8], limit: usize) -> Result<(), Cause> {
    if bytes.len() > limit {
        return Err(Cause::too_large(limit));
    }
    Ok(())
}

fn other_format(format: &str) -> Vec<Fault> {
    Cause::OtherFormat {
        format: format.to_owned(),
    }
    .into()
}
