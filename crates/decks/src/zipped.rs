//! A workbook or a deck's file, as a zip whose errors are a deck's.

use crate::Cause;
use crate::archive::{Archive, Error, Limits};
use crate::limits::{CARDS, MEGABYTE};
use std::io::{Cursor, Read, Seek};

const MOST_ENTRIES: usize = 5 * CARDS;

pub type Zipped<'a> = Archive<Cursor<&'a [u8]>>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn open(bytes: &[u8], total_bytes: usize) -> Result<Zipped<'_>, Cause> {
    open_file(Cursor::new(bytes), total_bytes)
}

pub fn open_file<R: Read + Seek>(file: R, total_bytes: usize) -> Result<Archive<R>, Cause> {
    let limits = Limits {
        entries: MOST_ENTRIES,
        total_bytes: total_bytes as u64,
    };
    Ok(Archive::open(file, limits)?)
}

/// An entry that must be there.
pub fn entry(
    archive: &mut Archive<impl Read + Seek>,
    name: &str,
    max_bytes: usize,
) -> Result<Vec<u8>, Cause> {
    (archive.read(name, max_bytes as u64)?).ok_or(Cause::Unreadable)
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        match error {
            Error::EntryTooLarge { max_bytes } | Error::TotalTooLarge { max_bytes } => {
                Self::TooLargeUnzipped {
                    max_megabytes: max_bytes as usize / MEGABYTE,
                }
            }
            Error::Damaged | Error::TooManyEntries { .. } | Error::Io(_) => Self::Unreadable,
        }
    }
}
