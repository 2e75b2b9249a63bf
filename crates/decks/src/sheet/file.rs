//! Finds out what a sheet's file is from its bytes, since its name often lies.

use std::io::{Read, Seek};

use super::grid::Grid;
use super::ods::{self, Dates};
use super::xlsx;
use crate::archive::Archive;
use crate::{Cause, limits, zipped};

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

pub enum Contents {
    /// How it is cut into cells depends on what is looked for in it.
    Text(String),
    Workbook(Vec<Grid>),
}

pub fn open(bytes: &[u8], dates: Dates) -> Result<Contents, Cause> {
    if zipped::is_zip(bytes) {
        return workbook(bytes, dates).map(Contents::Workbook);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Cause::OldOrLocked);
    }
    if let Some((_, format)) = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start))
    {
        return Err(other_format(format));
    }
    Cause::within(bytes.len(), limits::SHEET_BYTES)?;
    (language::decode(bytes).map(Contents::Text)).ok_or(Cause::Unreadable)
}

fn workbook(bytes: &[u8], dates: Dates) -> Result<Vec<Grid>, Cause> {
    let archive = zipped::open(bytes, limits::UNZIPPED_SHEET_BYTES)?;
    require_workbook(&archive, bytes.len())?;
    if archive.has(ods::CONTENT) {
        ods::grids(archive, dates)
    } else if archive.has("[Content_Types].xml") {
        xlsx::grids(archive, bytes)
    } else {
        Err(other_format("ZIP"))
    }
}

/// Refuses a zip that is another program's document, or too long for a sheet.
pub fn require_workbook(archive: &Archive<impl Read + Seek>, length: usize) -> Result<(), Cause> {
    match ENTRIES.iter().find(|(entry, _)| archive.has(entry)) {
        Some((_, format)) => Err(other_format(format)),
        None => Cause::within(length, limits::SHEET_BYTES),
    }
}

fn other_format(format: &str) -> Cause {
    Cause::OtherFormat {
        format: format.to_owned(),
    }
}
