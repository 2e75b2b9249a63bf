//! Where large bodies wait. They are counted by what they hold and not by their number, so a slow
//! transfer holds up no other.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tempfile::SpooledTempFile;

/// A larger body goes to a file. One that is this small is never refused.
const IN_MEMORY: usize = 64 * 1024;
const MOST_BYTES: u64 = 6_000_000_000;

#[derive(Default)]
pub(crate) struct ScratchSpace(Arc<AtomicU64>);

pub(crate) struct Scratch {
    file: SpooledTempFile,
    written: u64,
    in_all: Arc<AtomicU64>,
}

impl ScratchSpace {
    pub fn file(&self) -> Scratch {
        Scratch {
            file: SpooledTempFile::new(IN_MEMORY),
            written: 0,
            in_all: self.0.clone(),
        }
    }
}

impl Write for Scratch {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.file.is_rolled() && self.in_all.load(Relaxed) > MOST_BYTES {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let written = self.file.write(bytes)?;
        self.written += written as u64;
        self.in_all.fetch_add(written as u64, Relaxed);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Read for Scratch {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl Seek for Scratch {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.in_all.fetch_sub(self.written, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn once_the_space_is_taken_only_small_bodies_get_in_until_a_large_one_goes() {
        let (space, large) = (ScratchSpace::default(), [0; IN_MEMORY + 1]);
        let mut hog = space.file();
        (hog.written, _) = (MOST_BYTES, space.0.fetch_add(MOST_BYTES, Relaxed));
        let mut late = space.file();
        late.write_all(&large).unwrap();
        assert!(late.write_all(&large).is_err());
        space.file().write_all(b"{}").unwrap();
        drop(hog);
        late.write_all(&large).unwrap();
    }
}
