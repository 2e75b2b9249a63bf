//! Writes one language's tables.

use std::fmt::Write;
use std::path::Path;
use std::{fs, io};

use language::fold;
use rustc_hash::FxHashMap;

use crate::concepts::Concepts;
use crate::format::{RANK, RANK_IF_IT_ELIDES, sense};

/// A word, in lower case.
#[derive(Default)]
pub struct Entry {
    /// Each with its tag.
    pub forms: Vec<(String, u16)>,
    /// Concepts, each with the bits of `format::sense`.
    pub senses: Vec<(u16, u8)>,
    pub rank: u8,
    pub elides: bool,
}

pub fn write(folder: &Path, entries: &[Entry], concepts: &Concepts) -> io::Result<()> {
    let mut sets: FxHashMap<Vec<(&str, u16)>, usize> = FxHashMap::default();
    let mut endings = String::new();
    let mut starts = vec![0];
    let mut stems = Vec::with_capacity(entries.len());
    for entry in entries {
        let stem = shared_start(&entry.forms);
        let set = (entry.forms.iter()).map(|(form, tag)| (&form[stem.len()..], *tag));
        let set = *sets.entry(set.collect()).or_insert_with_key(|set| {
            endings.push_str(&ending_lines(set));
            starts.push(endings.len() as u32);
            starts.len() - 2
        });
        stems.push(stem_line(stem, set, entry));
    }
    stems.sort_unstable();
    stems.dedup();
    let starts: Vec<u8> = starts.into_iter().flat_map(u32::to_le_bytes).collect();
    fs::create_dir_all(folder)?;
    fs::write(folder.join("stems"), stems.concat())?;
    fs::write(folder.join("endings"), endings)?;
    fs::write(folder.join("starts"), starts)?;
    fs::write(folder.join("concepts"), concepts.table())
}

fn shared_start(forms: &[(String, u16)]) -> &str {
    let mut stem = forms[0].0.as_str();
    for (form, _) in forms {
        while !form.starts_with(stem) {
            stem = &stem[..stem.floor_char_boundary(stem.len() - 1)];
        }
    }
    stem
}

/// As `fold`, but a space at either end stays.
fn fold_part(part: &str) -> String {
    let folded = fold(&format!("|{part}|"));
    folded[1..folded.len() - 1].to_owned()
}

fn ending_lines(set: &[(&str, u16)]) -> String {
    let mut lines: Vec<String> = (set.iter())
        .map(|(ending, tag)| format!("{}\t{ending}\t{tag:x}\n", fold_part(ending)))
        .collect();
    lines.sort_unstable();
    lines.dedup();
    lines.concat()
}

fn stem_line(stem: &str, set: usize, entry: &Entry) -> String {
    let mut line = fold_part(stem) + "\t";
    // An accent is a letter for how many plain ones come since the last, then the accented letter.
    let mut plain = 0;
    for letter in stem.chars() {
        if letter.is_ascii() {
            plain += 1;
        } else {
            line.extend([char::from(b'0' + plain), letter]);
            plain = 0;
        }
    }
    let rank = if entry.elides {
        RANK_IF_IT_ELIDES
    } else {
        RANK
    };
    let _ = write!(line, "\t{set:x}\t{}", char::from(rank + entry.rank));
    for (concept, bits) in &entry.senses {
        let _ = write!(line, "{}{concept:04x}", char::from(sense::SENSE + bits));
    }
    line + "\n"
}
