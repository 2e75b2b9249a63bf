use std::io::{self, Read, Seek};

use story::require;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::work::MAX_BYTES;
use crate::{Error, Refusal};

/// Opening a zip indexes all its entries in memory, so they are counted first.
const MOST_ENTRIES: usize = 100_000;
const ENTRY_SIGNATURE: u32 = u32::from_be_bytes(*b"PK\x01\x02");

/// Reads a zip without trusting the sizes that it declares.
pub(super) struct Unzipping<R> {
    zip: ZipArchive<R>,
    /// No more is unzipped than a shelf may hold.
    max_bytes: u64,
    unzipped: u64,
}

impl<R: Read + Seek> Unzipping<R> {
    pub fn open(mut file: R, max_bytes: u64) -> Result<Self, Error> {
        file.rewind()?;
        let (mut last_four, mut entries) = (0, 0);
        for byte in io::BufReader::new(&mut file).bytes() {
            last_four = last_four << 8 | u32::from(byte?);
            entries += usize::from(last_four == ENTRY_SIGNATURE);
        }
        require(entries <= MOST_ENTRIES, Refusal::NotAnArchive)?;
        let zip = ZipArchive::new(file).map_err(|_| Refusal::NotAnArchive)?;
        Ok(Self {
            zip,
            max_bytes,
            unzipped: 0,
        })
    }

    pub fn read(&mut self, name: &str, max_bytes: u64) -> Result<Option<Vec<u8>>, Error> {
        let entry = match self.zip.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            entry => entry.map_err(|_| Refusal::NotAnArchive)?,
        };
        let mut bytes = Vec::new();
        let read = entry.take(max_bytes + 1).read_to_end(&mut bytes);
        let length = read.map_err(|_| Refusal::NotAnArchive)? as u64;
        require(length <= max_bytes, Refusal::FileTooLarge { max_bytes })?;
        self.unzipped += length;
        let max_bytes = self.max_bytes;
        require(
            self.unzipped <= max_bytes,
            store::Error::ShelfFull { max: max_bytes },
        )?;
        Ok(Some(bytes))
    }

    pub fn json<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Result<T, Error> {
        let bytes = self.read(name, MAX_BYTES)?.unwrap_or_default();
        Ok(serde_json::from_slice(&bytes).map_err(|_| Refusal::NotAnArchive)?)
    }
}
