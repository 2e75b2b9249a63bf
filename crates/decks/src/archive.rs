//! Reads zip files without trusting the sizes that they declare.

use std::io::{self, Read, Seek};
use zip::ZipArchive;
use zip::result::ZipError;

/// Each entry of a zip's index starts with this.
const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";
const CHUNK: u64 = 64 * 1024;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub entries: usize,
    /// Of all that is read, once unzipped.
    pub total_bytes: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is not a zip, or it is damaged")]
    Damaged,
    #[error("it has more than {max} entries")]
    TooManyEntries { max: usize },
    #[error("an entry has more than {max_bytes} bytes")]
    EntryTooLarge { max_bytes: u64 },
    #[error("its entries have more than {max_bytes} bytes in all")]
    TotalTooLarge { max_bytes: u64 },
    /// The file itself could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Archive<R> {
    zip: ZipArchive<R>,
    total_bytes: u64,
    unzipped: u64,
}

impl<R: Read + Seek> Archive<R> {
    pub fn open(mut file: R, limits: Limits) -> Result<Self, Error> {
        count_entries(&mut file, limits.entries)?;
        Ok(Self {
            zip: ZipArchive::new(file).map_err(|_| Error::Damaged)?,
            total_bytes: limits.total_bytes,
            unzipped: 0,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    pub fn names(&self) -> Vec<String> {
        self.zip
            .file_names()
            .map(|name| name.unwrap_or_default().into_owned())
            .collect()
    }

    /// `None` if there is no such entry. Unzipping stops at the nearer of the two limits.
    pub fn read(&mut self, name: &str, max_bytes: u64) -> Result<Option<Vec<u8>>, Error> {
        let entry = match self.zip.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            entry => entry.map_err(|_| Error::Damaged)?,
        };
        let (total_bytes, left) = (
            self.total_bytes,
            self.total_bytes.saturating_sub(self.unzipped),
        );
        let allow = |size: u64| match size {
            _ if size > max_bytes => Err(Error::EntryTooLarge { max_bytes }),
            _ if size > left => Err(Error::TotalTooLarge {
                max_bytes: total_bytes,
            }),
            _ => Ok(()),
        };
        allow(entry.size())?;
        let mut bytes = Vec::with_capacity(entry.size() as usize);
        let most = max_bytes.min(left).saturating_add(1);
        let outcome = entry.take(most).read_to_end(&mut bytes);
        // What is refused counts too, for a caller that goes on to the next entry.
        self.unzipped += bytes.len() as u64;
        allow(outcome.map_err(|_| Error::Damaged)? as u64)?;
        Ok(Some(bytes))
    }
}

/// Opening a zip builds an index that is several times the size of a file of empty entries.
fn count_entries(file: &mut (impl Read + Seek), max: usize) -> Result<(), Error> {
    file.rewind()?;
    let (mut window, mut entries) = (Vec::new(), 0);
    while file.by_ref().take(CHUNK).read_to_end(&mut window)? > 0 {
        entries += memchr::memmem::find_iter(&window, ENTRY_SIGNATURE).count();
        if entries > max {
            return Err(Error::TooManyEntries { max });
        }
        // A signature may lie across two chunks.
        window.drain(..window.len().saturating_sub(ENTRY_SIGNATURE.len() - 1));
    }
    Ok(())
}
