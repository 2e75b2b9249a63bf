//! The tables of `format.rs`, searched where they lie.

use std::sync::OnceLock;

use language::Lang;
use smallvec::SmallVec;

use crate::format::{MOST_PARENTS, NO_PARENT};

pub(crate) struct Tables {
    stems: &'static str,
    endings: &'static str,
    starts: &'static [u8],
    concepts: &'static [u8],
    /// The stems by their first letter, then by their first two: the longest part of each search.
    openings: [[OnceLock<Option<Lines>>; LETTERS + 1]; LETTERS],
}

const LETTERS: usize = 26;

macro_rules! built {
    ($lang:literal) => {
        Tables {
            stems: include_str!(concat!(env!("OUT_DIR"), "/", $lang, "/stems")),
            endings: include_str!(concat!(env!("OUT_DIR"), "/", $lang, "/endings")),
            starts: include_bytes!(concat!(env!("OUT_DIR"), "/", $lang, "/starts")),
            concepts: include_bytes!(concat!(env!("OUT_DIR"), "/", $lang, "/concepts")),
            openings: [const { [const { OnceLock::new() }; LETTERS + 1] }; LETTERS],
        }
    };
}

static FRENCH: Tables = built!("fr");
static ENGLISH: Tables = built!("en");

impl Tables {
    pub fn of(lang: Lang) -> &'static Self {
        match lang {
            Lang::Fr => &FRENCH,
            Lang::En => &ENGLISH,
        }
    }

    fn stems_then(&self, stems: Lines, letter: u8) -> Option<Lines> {
        let place = |letter: u8| {
            letter
                .is_ascii_lowercase()
                .then(|| usize::from(letter - b'a'))
        };
        let opening = match stems.depth {
            0 => place(letter).zip(Some(LETTERS)),
            1 => place(stems.text.as_bytes()[0]).zip(place(letter)),
            _ => None,
        };
        match opening {
            Some((first, second)) => {
                *self.openings[first][second].get_or_init(|| stems.then(letter))
            }
            None => stems.then(letter),
        }
    }

    pub fn endings_of(&self, stem_line: &str) -> &'static str {
        let set = usize::from_str_radix(field(stem_line, 2), 16).unwrap_or(0);
        let start = |set: usize| u32::from_le_bytes(self.starts.as_chunks().0[set]) as usize;
        &self.endings[start(set)..start(set + 1)]
    }

    fn concept(&self, id: u16) -> &'static [u8] {
        &self.concepts.as_chunks::<{ 4 + 2 * MOST_PARENTS }>().0[usize::from(id)]
    }

    pub fn kinds(&self, id: u16) -> u32 {
        u32::from_le_bytes(self.concept(id).as_chunks().0[0])
    }

    pub fn parents(&self, id: u16) -> impl Iterator<Item = u16> + use<> {
        (self.concept(id)[4..].as_chunks().0.iter())
            .map(|&parent| u16::from_le_bytes(parent))
            .filter(|&parent| parent != NO_PARENT)
    }
}

pub(crate) fn field(line: &str, index: usize) -> &str {
    let mut rest = line;
    let tab = |text: &str| text.bytes().position(|byte| byte == b'\t');
    for _ in 0..index {
        rest = tab(rest).map_or("", |at| &rest[at + 1..]);
    }
    tab(rest).map_or(rest, |at| &rest[..at])
}

/// Sorted lines whose first `depth` letters are the same.
#[derive(Clone, Copy)]
struct Lines {
    text: &'static str,
    depth: usize,
}

impl Lines {
    fn then(self, letter: u8) -> Option<Lines> {
        let rest = &self.text[self.first_from(self.text, letter)..];
        (rest.as_bytes().get(self.depth) == Some(&letter)).then(|| Lines {
            text: &rest[..self.first_from(rest, letter + 1)],
            depth: self.depth + 1,
        })
    }

    /// Where the lines start whose next letter is this one or a later one.
    fn first_from(self, text: &str, letter: u8) -> usize {
        let bytes = text.as_bytes();
        let (mut low, mut high) = (0, bytes.len());
        let is_break = |byte: &u8| *byte == b'\n';
        while low < high {
            let middle = low.midpoint(high);
            let start =
                (bytes[low..middle].iter().rposition(is_break)).map_or(low, |at| low + at + 1);
            if bytes[start + self.depth] < letter {
                low =
                    (bytes[middle..].iter().position(is_break)).map_or(high, |at| middle + at + 1);
            } else {
                high = start;
            }
        }
        low
    }

    /// Those that have no more letters.
    fn whole(self) -> impl Iterator<Item = &'static str> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            if rest.as_bytes().get(self.depth) != Some(&b'\t') {
                return None;
            }
            let (line, after) = rest.split_once('\n')?;
            rest = after;
            Some(line)
        })
    }
}

/// All the forms that start with the letters read so far.
#[derive(Clone)]
pub(crate) struct Walk {
    tables: &'static Tables,
    stems: Option<Lines>,
    /// The lines of the stems that were read to their end, each with the endings that still fit.
    endings: SmallVec<[(&'static str, Lines); 6]>,
}

impl Walk {
    pub fn start(lang: Lang) -> Self {
        let tables = Tables::of(lang);
        let stems = Lines {
            text: tables.stems,
            depth: 0,
        };
        Walk::new(tables, Some(stems), SmallVec::new())
    }

    fn new(
        tables: &'static Tables,
        stems: Option<Lines>,
        mut endings: SmallVec<[(&'static str, Lines); 6]>,
    ) -> Self {
        for stem in stems.into_iter().flat_map(Lines::whole) {
            let text = tables.endings_of(stem);
            endings.push((stem, Lines { text, depth: 0 }));
        }
        Walk {
            tables,
            stems,
            endings,
        }
    }

    /// `None` if no form goes on so.
    pub fn then(&self, letter: u8) -> Option<Walk> {
        if !(b' '..=b'z').contains(&letter) {
            return None;
        }
        let stems = (self.stems).and_then(|stems| self.tables.stems_then(stems, letter));
        let endings: SmallVec<_> = (self.endings.iter())
            .filter_map(|(stem, endings)| Some((*stem, endings.then(letter)?)))
            .collect();
        (stems.is_some() || !endings.is_empty()).then(|| Walk::new(self.tables, stems, endings))
    }

    pub fn along(&self, letters: &[u8]) -> Option<Walk> {
        (letters.iter()).try_fold(self.clone(), |walk, &letter| walk.then(letter))
    }

    /// The forms that end here, each as the lines of its stem and its ending.
    pub fn forms(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        (self.endings.iter()).flat_map(|&(stem, lines)| lines.whole().map(move |end| (stem, end)))
    }
}
