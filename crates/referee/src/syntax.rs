//! From a term as the files write it to a [`Pattern`].

use rustc_hash::FxHashMap;

use crate::class::{EMPTY, NEGATIVE};
use crate::pattern::{Pattern, Slot};
use crate::vocabulary::{Lemma, Vocabulary, spell};
use language::Lang;
use language::inflection::{Part, feminines};
use language::pieces;

/// A term cut into slots, before its words have numbers.
pub(crate) struct Draft {
    slots: Vec<String>,
    head: usize,
    part: Option<Part>,
    needs: String,
    unless: String,
    specific: bool,
    negative: bool,
}

/// The words that `@name` stands for.
pub(crate) type Groups = FxHashMap<String, Vec<Lemma>>;

impl Draft {
    pub fn new(term: &str, part: Option<Part>, vocabulary: &Vocabulary, lang: Lang) -> Self {
        let (mut needs, mut unless, mut marked) = (String::new(), String::new(), None);
        let mut slots: Vec<String> = Vec::new();
        for word in term.split(' ').map(spell) {
            if let Some(cues) = word.strip_prefix('+') {
                needs = cues.to_owned();
            } else if let Some(cues) = word.strip_prefix('-') {
                unless = cues.to_owned();
            } else if let Some(head) = word.strip_prefix('[') {
                marked = Some(slots.len());
                slots.push(head.trim_end_matches(']').to_owned());
            } else if let Some(person) = word.strip_suffix('+') {
                slots.push(format!("{person}|{}", feminines(person).join("|")));
            } else if word.contains(['-', '\'']) && !word.contains(['|', '@']) && word != "'s" {
                let pieces = pieces(&word, lang).into_iter();
                slots.extend(pieces.map(|piece| word[piece.range].to_owned()));
            } else {
                slots.push(word);
            }
        }
        let classes = |slot: &str| vocabulary.classes(slot.split('|').next().unwrap_or(slot));
        let has_substance = |slot: &String| sign(slot).is_none() && classes(slot) & EMPTY == 0;
        let head = marked.or_else(|| slots.iter().position(has_substance));
        let specific = slots.iter().filter(|slot| has_substance(slot)).count() > 1;
        // The head of a phrase need not be its noun or its verb: "vieille femme", "faire [nuit]".
        let part = part.filter(|&part| !specific || (part != Part::Noun && marked.is_none()));
        Self {
            head: head.unwrap_or(0),
            specific,
            negative: slots.iter().any(|slot| classes(slot) & NEGATIVE != 0),
            slots,
            part,
            needs,
            unless,
        }
    }

    /// Teaches the vocabulary the head word. Returns its lemmas if they say it all, with no other word.
    pub fn declare(&self, vocabulary: &mut Vocabulary) -> Vec<Lemma> {
        let Some(part) = self.part else {
            return Vec::new();
        };
        let words = self.slots[self.head].split('|');
        let lemmas = words.filter(|word| !word.starts_with('@'));
        let lemmas = lemmas
            .map(|word| vocabulary.declare(word, Some(part), 0))
            .collect();
        if self.specific || !self.needs.is_empty() {
            Vec::new()
        } else {
            lemmas
        }
    }

    /// The error is the name of a group that does not exist.
    pub fn compile(&self, vocabulary: &mut Vocabulary, groups: &Groups) -> Result<Pattern, String> {
        let mut lemmas = |choice: &str| -> Result<Vec<Lemma>, String> {
            let mut lemmas = Vec::new();
            for word in choice.split('|').filter(|word| !word.is_empty()) {
                match word.strip_prefix('@') {
                    Some(name) => lemmas.extend(groups.get(name).ok_or(word)?),
                    None => lemmas.push(vocabulary.mention(word)),
                }
            }
            lemmas.sort_unstable();
            lemmas.dedup();
            Ok(lemmas)
        };
        let mut slot = |text: &String| match text.strip_prefix('^') {
            Some(owners) => lemmas(owners).map(Slot::Owner),
            None => sign(text).map_or_else(|| lemmas(text).map(Slot::Word), Ok),
        };
        let (before, after) = (&self.slots[..self.head], &self.slots[self.head + 1..]);
        Ok(Pattern {
            before: before
                .iter()
                .rev()
                .map(&mut slot)
                .collect::<Result<_, _>>()?,
            after: after.iter().map(&mut slot).collect::<Result<_, _>>()?,
            head: lemmas(&self.slots[self.head])?,
            needs: lemmas(&self.needs)?,
            unless: lemmas(&self.unless)?,
            part: self.part,
            specific: self.specific,
            negative: self.negative,
        })
    }
}

fn sign(slot: &str) -> Option<Slot> {
    match slot {
        "_" => Some(Slot::SmallWords),
        ".." => Some(Slot::Gap),
        "/" => Some(Slot::Pause),
        _ => None,
    }
}
