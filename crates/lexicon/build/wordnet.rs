//! What we use of WordNet: which words are nouns, verbs, adjectives and adverbs, and how nouns nest.

use std::path::Path;
use std::{fs, io};

use rustc_hash::{FxHashMap, FxHashSet};

/// Its place in `data.noun`.
pub type SynsetId = u32;

pub const FOOD: u8 = 13;
pub const PLANT: u8 = 20;

pub struct Synset {
    pub parents: Vec<SynsetId>,
    /// Slang or a slur.
    pub marked: bool,
    /// WordNet's broad class for it.
    pub class: u8,
    /// The start of its definition.
    pub gloss: String,
}

pub struct NounSense {
    pub synset: SynsetId,
    /// From 1, the commonest first.
    pub number: u32,
    /// How often WordNet's corpus has it.
    pub count: u32,
    /// Written with no capital.
    pub common: bool,
}

#[derive(Default)]
pub struct WordNet {
    pub synsets: FxHashMap<SynsetId, Synset>,
    /// By lower-case word, with spaces between its parts.
    pub nouns: FxHashMap<String, Vec<NounSense>>,
    pub verbs: FxHashSet<String>,
    pub adjectives: FxHashSet<String>,
    pub adverbs: FxHashSet<String>,
}

impl WordNet {
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut wordnet = WordNet::default();
        let data = fs::read_to_string(folder.join("data.noun"))?;
        let mut names = FxHashMap::default();
        for (id, synset, words) in data.lines().filter_map(parse_synset) {
            wordnet.synsets.insert(id, synset);
            names.insert(id, words);
        }
        for line in fs::read_to_string(folder.join("index.sense"))?.lines() {
            let Some((key, rest)) = line.split_once('%') else {
                continue;
            };
            let word = key.replace('_', " ");
            let numbers: Vec<u32> = rest.split(' ').filter_map(|n| n.parse().ok()).collect();
            match (rest.as_bytes()[0], &numbers[..]) {
                (b'1', &[synset, number, count]) => {
                    let common = names.get(&synset).is_some_and(|names| names.contains(&key));
                    wordnet.nouns.entry(word).or_default().push(NounSense {
                        synset,
                        number,
                        count,
                        common,
                    });
                }
                (b'2', _) => drop(wordnet.verbs.insert(word)),
                (b'4', _) => drop(wordnet.adverbs.insert(word)),
                _ => drop(wordnet.adjectives.insert(word)),
            }
        }
        for senses in wordnet.nouns.values_mut() {
            senses.sort_by_key(|sense| sense.number);
        }
        Ok(wordnet)
    }

    /// As in `car.1`.
    pub fn find(&self, name: &str) -> io::Result<SynsetId> {
        let found = name.rsplit_once('.').and_then(|(word, number)| {
            let senses = self.nouns.get(word)?;
            senses.get(number.parse::<usize>().ok()?.checked_sub(1)?)
        });
        (found.map(|sense| sense.synset))
            .ok_or_else(|| io::Error::other(format!("WordNet has no noun {name}")))
    }

    pub fn common_senses(&self, word: &str) -> impl Iterator<Item = &NounSense> {
        (self.nouns.get(word).into_iter().flatten()).filter(|sense| sense.common)
    }

    /// The synset, then all that it is a sort of, the nearest first.
    pub fn lineage(&self, synset: SynsetId) -> Vec<SynsetId> {
        let mut lineage = vec![synset];
        let mut next = 0;
        while let Some(id) = lineage.get(next) {
            lineage.extend(&self.synsets[id].parents);
            next += 1;
        }
        lineage
    }
}

fn parse_synset(line: &str) -> Option<(SynsetId, Synset, Vec<&str>)> {
    let (head, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = head.split(' ').collect();
    let end_of_words = 4 + 2 * usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let words = fields[4..end_of_words].iter().step_by(2).copied().collect();
    let pointers = || fields[end_of_words + 1..].chunks_exact(4);
    let synset = Synset {
        parents: pointers()
            .filter(|pointer| pointer[0].starts_with('@'))
            .filter_map(|pointer| pointer[1].parse().ok())
            .collect(),
        marked: pointers().any(|pointer| pointer[0] == ";u"),
        class: fields[1].parse().ok()?,
        gloss: gloss.chars().take(12).collect(),
    };
    Some((fields[0].parse().ok()?, synset, words))
}
