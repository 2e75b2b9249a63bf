//! The shape of a deck's `cards.toml`.

use crate::{Card, Deck, GameKind, Kind};
use language::Bilingual;
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardFile {
    game: GameKind,
    cards: HashMap<Kind, Vec<Entry>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Entry {
    number: Option<u8>,
    fr: String,
    en: String,
    interrupt: bool,
    blank: bool,
    picture: Option<String>,
    words: Words,
    nameable: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Words {
    fr: Vec<String>,
    en: Vec<String>,
}

impl CardFile {
    /// Every card but the blanks, by its number.
    pub fn into_numbered(self) -> Result<BTreeMap<u8, Card>, String> {
        let mut cards = BTreeMap::new();
        for (kind, entries) in self.cards {
            for entry in entries.into_iter().filter(|entry| !entry.blank) {
                let Some(number) = entry.number else {
                    return Err(format!("“{}” needs a `number`", entry.fr));
                };
                if cards.insert(number, entry.into_card(kind)).is_some() {
                    return Err(format!("two cards have `number = {number}`"));
                }
            }
        }
        Ok(cards)
    }

    pub fn into_deck(mut self) -> Result<Deck, String> {
        let mut cards = Vec::new();
        for kind in self.game.kinds() {
            let entries = self.cards.remove(&kind).unwrap_or_default();
            for (number, entry) in (1..).zip(entries) {
                if [&entry.fr, &entry.en].map(|label| label.is_empty()) != [entry.blank; 2] {
                    return Err(format!(
                        "{kind:?} card {number} needs either both `fr` and `en`, or `blank = true`"
                    ));
                }
                cards.push(entry.into_card(kind));
            }
        }
        match self.cards.keys().next() {
            Some(kind) => Err(format!("this game has no {kind:?} cards")),
            None => Ok(Deck {
                game: self.game,
                cards,
            }),
        }
    }
}

impl Entry {
    fn into_card(self, kind: Kind) -> Card {
        Card {
            kind,
            label: Bilingual {
                fr: typeset(&self.fr),
                en: typeset(&self.en),
            },
            interrupt: self.interrupt,
            blank: self.blank,
            picture: self.picture,
            words: Bilingual {
                fr: self.words.fr,
                en: self.words.en,
            },
            nameable: self.nameable,
        }
    }
}

/// Curls apostrophes and makes French spaces unbreakable, since keyboards type neither.
pub(crate) fn typeset(label: &str) -> String {
    let mut label = label.replace('\'', "’").replace("« ", "«\u{a0}");
    for mark in ['!', '?', ':', ';', '»'] {
        label = label.replace(&format!(" {mark}"), &format!("\u{a0}{mark}"));
    }
    label
}
