//! A copy of the data that is still being written. It takes its name only once it is whole.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

const SUFFIX: &str = ".partial";
const RANDOM_LETTERS: usize = 6;

/// `TARGET.XXXXXX.partial`, which is its owner's alone. Nothing hides it, since it holds children's
/// names and a crash can leave it behind.
pub fn beside(target: &Path) -> io::Result<NamedTempFile> {
    let (folder, prefix) = place(target)?;
    tempfile::Builder::new()
        .prefix(&prefix)
        .rand_bytes(RANDOM_LETTERS)
        .suffix(SUFFIX)
        .tempfile_in(folder)
}

pub fn settle(copy: NamedTempFile, target: &Path) -> io::Result<()> {
    copy.as_file().sync_all()?;
    let folder = copy.path().with_file_name("");
    copy.persist(target)?;
    // Not every system can flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Deletes the copies that were on their way to `target`, and their journals.
pub fn remove_partial_copies(target: &Path) -> io::Result<()> {
    let (folder, prefix) = place(target)?;
    remove_where(&folder, |name, _| {
        let rest = name.strip_prefix(prefix.as_encoded_bytes());
        rest.and_then(|rest| rest.get(RANDOM_LETTERS..)) == Some(SUFFIX.as_bytes())
    })
}

/// Version 0.2.0 hid its copies under a name that any program may use, so their content tells.
pub(crate) fn remove_hidden_copies(folder: &Path) -> io::Result<()> {
    const HEADER: &[u8] = b"SQLite format 3\0";
    const TABLE: &[u8] = b"CREATE TABLE shelf_keys";
    /// The schema is written first.
    const START: u64 = 256 * 1024;
    remove_where(folder, |name, path| {
        let mut start = Vec::new();
        name.strip_prefix(b".tmp").map(<[u8]>::len) == Some(RANDOM_LETTERS)
            && File::open(path)
                .and_then(|file| file.take(START).read_to_end(&mut start))
                .is_ok()
            // A copy's first page may be the last to reach the disk.
            && (start.starts_with(HEADER) || start.starts_with(&[0; HEADER.len()]))
            && start.windows(TABLE.len()).any(|bytes| bytes == TABLE)
    })
}

fn remove_where(folder: &Path, is_copy: impl Fn(&[u8], &Path) -> bool) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if is_copy(entry.file_name().as_encoded_bytes(), &path) {
            let mut journal = path.clone().into_os_string();
            journal.push("-journal");
            for path in [journal.into(), path] {
                match fs::remove_file(path) {
                    Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

/// The folder of a target's copies, and how their names begin.
fn place(target: &Path) -> io::Result<(PathBuf, OsString)> {
    let target = path::absolute(target)?;
    let mut prefix = target.file_name().unwrap_or_default().to_owned();
    prefix.push(".");
    Ok((target.parent().unwrap_or(&target).into(), prefix))
}
