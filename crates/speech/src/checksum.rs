//! SHA-256 of a model's files. A download leaves a list of them, in the format of `sha256sum`,
//! so that damage on the disk is found later.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use ring::digest::{Context, SHA256};

use crate::catalogue::{FILES, Part};

const LIST: &str = "SHA256SUMS";

pub fn of(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    let mut context = Context::new(&SHA256);
    let mut buffer = vec![0; 1 << 16];
    loop {
        match file.read(&mut buffer)? {
            0 => break,
            read => context.update(&buffer[..read]),
        }
    }
    let digest = context.finish();
    let pairs = digest.as_ref().iter().map(|byte| format!("{byte:02x}"));
    Ok(pairs.collect::<Vec<_>>().concat())
}

pub fn record(folder: &Path, parts: &[Part<'_>]) -> io::Result<()> {
    let line = |part: &Part<'_>| format!("{}  {}\n", part.sha256, part.name);
    let lines: Vec<String> = parts.iter().map(line).collect();
    fs::write(folder.join(LIST), lines.concat())
}

/// True too of a folder with no list, such as one that was filled by hand.
pub fn still_hold(folder: &Path) -> io::Result<bool> {
    let list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    for (sum, name) in list.lines().filter_map(|line| line.split_once("  ")) {
        if FILES.contains(&name) && of(&folder.join(name))? != sum {
            return Ok(false);
        }
    }
    Ok(true)
}
