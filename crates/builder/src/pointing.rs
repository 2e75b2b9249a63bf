//! Who tells by pointing, and the words that they have (B24).

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use decks::{Card, Kind};
use language::Bilingual;
use serde::{Deserialize, Serialize};
use story::{BadInput, require};
use ts_rs::TS;

/// The client lays its board out from the same file. Logs name a word by its id, so none may go.
const WORDS: &str = include_str!("../../../web/src/builder/pointing/vocabulary.json");
const SCAN: RangeInclusive<u32> = 300..=10_000;

/// How a child points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderPointing")]
pub struct Pointing {
    /// With one switch, how long each row and each picture stays lit, in milliseconds.
    pub scan: Option<u32>,
}

impl Pointing {
    pub fn check(self) -> Result<(), BadInput> {
        require(
            self.scan.is_none_or(|scan| SCAN.contains(&scan)),
            BadInput::malformed("a step of scanning takes from 300 to 10,000 ms"),
        )
    }
}

#[derive(Deserialize)]
struct Word {
    id: String,
    fr: String,
    en: String,
    picture: String,
}

static ALL: LazyLock<Vec<Word>> =
    LazyLock::new(|| serde_json::from_str(WORDS).expect("a test reads the words"));

/// As a story keeps it.
pub(crate) fn word(id: &str) -> Option<Card> {
    let word = ALL.iter().find(|word| word.id == id)?;
    Some(Card {
        kind: Kind::Word,
        label: Bilingual {
            fr: word.fr.clone(),
            en: word.en.clone(),
        },
        interrupt: false,
        blank: false,
        nameable: false,
        picture: Some(word.picture.clone()),
        words: Bilingual::default(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use decks::art;

    use super::*;

    #[test]
    fn each_of_the_eighty_words_has_a_name_and_a_scene_of_its_own() {
        let distinct = |of: fn(&Word) -> String| HashSet::<_>::from_iter(ALL.iter().map(of)).len();
        assert_eq!(ALL.len(), 80);
        assert_eq!(distinct(|word| word.id.clone()), 80);
        assert_eq!(distinct(|word| word.fr.clone()), 80);
        assert_eq!(distinct(|word| word.en.clone()), 80);
        assert_eq!(
            distinct(|word| art::unframed(Kind::Word, Some(&word.picture))),
            80
        );
        for Word { picture, .. } in ALL.iter() {
            assert!(
                art::has_picture(decks::GameKind::Builder, picture),
                "{picture}"
            );
        }
    }
}
