//! For the build script and the contact sheet, so that both find the same files.

use std::path::Path;
use std::{fs, io};

/// Every TOML file below `folder`, as (path with forward slashes, text), sorted by path.
pub fn read(folder: &Path) -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name == "node_modules" {
            continue;
        }
        if entry.file_type()?.is_dir() {
            let below = read(&entry.path())?.into_iter();
            files.extend(below.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else if name.ends_with(".toml") {
            files.push((name, fs::read_to_string(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}
