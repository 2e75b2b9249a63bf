//! Reads zip files without trusting the sizes that they declare.

use crate::Cause;
use crate::limits::{CARDS, MEGABYTE};
use std::io::{Cursor, Read};
use zip::ZipArchive;

const MOST_ENTRIES: usize = 5 * CARDS;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// How much more may be unzipped.
pub struct Allowance {
    limit: usize,
    left: usize,
}

impl Allowance {
    pub fn of(limit: usize) -> Self {
        Self { limit, left: limit }
    }

    fn exceeded(&self) -> Cause {
        Cause::TooLargeUnzipped {
            max_megabytes: self.limit / MEGABYTE,
        }
    }
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Cause> {
        // Opening builds an index that is several times the size of a file of empty entries.
        if memchr::memmem::find_iter(bytes, b"PK\x01\x02")
            .nth(MOST_ENTRIES)
            .is_some()
        {
            return Err(Cause::Unreadable);
        }
        ZipArchive::new(Cursor::new(bytes))
            .map(Self)
            .map_err(|_| Cause::Unreadable)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub fn names(&self) -> Vec<String> {
        self.0
            .file_names()
            .map(|name| name.unwrap_or_default().into_owned())
            .collect()
    }

    pub fn read(&mut self, name: &str, allowance: &mut Allowance) -> Result<Vec<u8>, Cause> {
        let entry = self.0.by_name(name).map_err(|_| Cause::Unreadable)?;
        let left = allowance.left as u64;
        if entry.size() > left {
            return Err(allowance.exceeded());
        }
        let mut bytes = Vec::with_capacity(entry.size() as usize);
        entry
            .take(left + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| Cause::Unreadable)?;
        allowance.left =
            (allowance.left.checked_sub(bytes.len())).ok_or_else(|| allowance.exceeded())?;
        Ok(bytes)
    }
}
