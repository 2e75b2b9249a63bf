//! From the hits in a text to an opinion.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::label::Meaning;
use crate::{Element, Grade, Hit, Opinion, Reading};

/// How many words may part the words of a label such as "Épée magique".
const REACH: usize = 10;
/// Within this many, they surely speak of one thing.
const CLOSE: usize = 2;

impl Reading {
    /// Does this text mention `element`? If the two are in different languages, only the card's own
    /// words can be found.
    pub fn judge(&self, element: &Element) -> Opinion {
        let same_lang = element.lang == self.context.lang;
        let mut best: Option<Grade> = None;
        let mut latest: Option<Hit> = None;
        let tokens = self.tokens();
        // In one sentence, the thing's own name comes before words that only imply it.
        let rank = |hit: Hit| {
            (
                tokens[hit.last].sentence,
                hit.grade,
                hit.last,
                Reverse(hit.first),
            )
        };
        let together = self.together(&element.parts, same_lang);
        let named = element.name.iter().flat_map(|name| self.named(name));
        let mut hits = self.hits_of(&element.whole, same_lang);
        hits.extend(together.into_iter().chain(named));
        // "He" may well be the king, but nobody has said the word again.
        hits.extend(self.echoes(&hits, Grade::Near));
        let (first_word, offset) = self.start;
        for hit in hits.into_iter().filter(|hit| hit.last >= first_word) {
            best = best.max(Some(hit.grade));
            if hit.grade >= Grade::Likely && latest.is_none_or(|other| rank(hit) > rank(other)) {
                latest = Some(hit);
            }
        }
        Opinion {
            mentioned: latest.is_some(),
            sure: match best {
                Some(Grade::Sure) => true,
                Some(Grade::Likely | Grade::Near) => false,
                _ if self.has_a_stranger => false,
                Some(Grade::LookAlike) => same_lang,
                None => tokens.len() == first_word || (same_lang && element.silence_is_telling),
            },
            span: latest.map(|hit| {
                let start = tokens[hit.first.max(first_word)].range.start;
                start.saturating_sub(offset)..tokens[hit.last].range.end - offset
            }),
        }
    }

    fn hits_of(&self, meaning: &Meaning, same_lang: bool) -> Vec<Hit> {
        let concepts = meaning.concepts.iter().filter(|_| same_lang);
        let mut hits: Vec<Hit> = concepts.flat_map(|&concept| self.hits(concept)).collect();
        let sorts = meaning.sorts.iter().filter(|_| same_lang);
        let mut sorts = sorts.flat_map(|&sort| self.sort_hits(sort)).peekable();
        if sorts.peek().is_some() {
            // Our own files know the contexts of the words that they list, and have the last word.
            let listed = positions(&hits);
            let most = if meaning.concepts.is_empty() {
                Grade::Sure
            } else {
                Grade::Likely
            };
            let others = sorts.filter(|hit| hit.first < hit.last || !listed.contains(&hit.first));
            hits.extend(others.map(|hit| Hit {
                grade: hit.grade.min(most),
                ..hit
            }));
        }
        hits.extend((meaning.wordings.iter()).flat_map(|wording| wording.hits(&self.context)));
        hits
    }

    /// The pronouns that stand for any of these mentions.
    fn echoes(&self, hits: &[Hit], grade: Grade) -> Vec<Hit> {
        if self.pronouns.is_empty() {
            return Vec::new();
        }
        let nouns = positions(hits.iter().filter(|hit| hit.grade >= Grade::Likely));
        (self
            .pronouns
            .iter()
            .filter(|(_, noun)| nouns.contains(noun)))
        .map(|&(at, _)| Hit {
            first: at,
            last: at,
            grade,
        })
        .collect()
    }

    fn named(&self, name: &str) -> impl Iterator<Item = Hit> {
        let words = self.tokens().iter().enumerate();
        words
            .filter(move |(_, word)| word.capital && word.folded == name)
            .map(|(at, _)| Hit {
                first: at,
                last: at,
                grade: Grade::Sure,
            })
    }

    /// The places where every part is mentioned. One part without the others is near.
    fn together(&self, parts: &[Meaning], same_lang: bool) -> Vec<Hit> {
        let mut lists = parts.iter().map(|part| {
            let mut hits = self.hits_of(part, same_lang);
            hits.retain(|hit| hit.grade >= Grade::Likely);
            hits.extend(self.echoes(&hits, Grade::Likely));
            hits.sort_by_key(|hit| hit.first);
            hits
        });
        let mut joined = lists.next().unwrap_or_default();
        for others in lists {
            for hit in &mut joined {
                *hit = self.join(*hit, &others).unwrap_or(Hit {
                    grade: Grade::Near,
                    ..*hit
                });
            }
        }
        joined
    }

    fn join(&self, hit: Hit, others: &[Hit]) -> Option<Hit> {
        let sentence = |hit: &Hit| self.tokens()[hit.first].sentence;
        let start = others.partition_point(|other| other.first + REACH < hit.first);
        let distance = |other: &Hit| {
            other
                .first
                .max(hit.first)
                .saturating_sub(other.last.min(hit.last))
        };
        let nearest = others[start..]
            .iter()
            .take_while(|other| other.first <= hit.last + REACH)
            .filter(|other| sentence(other) == sentence(&hit))
            .min_by_key(|other| distance(other))?;
        let most = if distance(nearest) <= CLOSE {
            Grade::Sure
        } else {
            Grade::Likely
        };
        Some(Hit {
            first: hit.first.min(nearest.first),
            last: hit.last.max(nearest.last),
            grade: hit.grade.min(nearest.grade).min(most),
        })
    }
}

fn positions<'a>(hits: impl IntoIterator<Item = &'a Hit>) -> FxHashSet<usize> {
    hits.into_iter()
        .flat_map(|hit| hit.first..=hit.last)
        .collect()
}
