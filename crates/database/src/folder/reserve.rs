//! Deleting takes room too, for the journal and for writing the data afresh. This file keeps some.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fs4::FileExt;

const AT_LEAST: u64 = 1 << 20;
const AT_MOST: u64 = 256 << 20;

pub(crate) struct Reserve {
    database: PathBuf,
    file: PathBuf,
}

pub fn free_space(path: &Path) -> io::Result<u64> {
    fs4::available_space(path)
}

fn length(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |file| file.len())
}

impl Reserve {
    pub fn beside(database: &Path) -> Self {
        Self {
            database: database.into(),
            file: database.with_extension("reserve"),
        }
    }

    /// Twice the database, but never more than a quarter of what is free. It is no loss if it fails.
    pub fn fill(&self) {
        let (held, free) = (length(&self.file), self.free());
        let wanted = (2 * length(&self.database)).clamp(AT_LEAST, AT_MOST);
        let wanted = wanted.min((held + free) / 4);
        if wanted > held {
            let _ = self
                .open()
                .and_then(|file| FileExt::allocate(&file, wanted));
        }
    }

    pub fn release(&self, bytes: u64) {
        let held = length(&self.file);
        if self.free() < bytes.min(held) {
            let rest = held.saturating_sub(bytes);
            let _ = self.open().and_then(|file| file.set_len(rest));
        }
    }

    fn free(&self) -> u64 {
        free_space(&self.database).unwrap_or_default()
    }

    fn open(&self) -> io::Result<File> {
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        options.open(&self.file)
    }
}
