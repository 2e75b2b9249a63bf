//! Every built-in picture, with the words that find it.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use decks::icons::{self, Set};
use decks::{BUILT_IN, GameKind, Kind, built_in};
use language::{Bilingual, Lang, fold};

const EMOJI: &str = include_str!(concat!(env!("OUT_DIR"), "/emoji.tsv"));
const EVERYDAY: &str = include_str!("../everyday.txt");

#[rustfmt::skip]
const SMALL_WORDS: &[&str] = &[
    "a", "an", "and", "at", "au", "aux", "d", "dans", "de", "des", "du", "en", "et", "in", "l", "la",
    "le", "les", "ma", "mes", "mon", "my", "of", "on", "qui", "sur", "the", "to", "un", "une",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// The picture of a built-in card.
    Scene(GameKind, Kind),
    Icon(Set),
}

pub(crate) struct Entry {
    pub picture: String,
    pub source: Source,
    pub title: Bilingual<String>,
    pub words: Bilingual<Words>,
    /// It does not show what it is named after: « Taureau » is of the zodiac.
    pub is_sign: bool,
}

#[derive(Default)]
pub(crate) struct Words {
    pub name: Vec<String>,
    pub keywords: Vec<String>,
}

pub(crate) static CATALOGUE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries: Vec<Entry> = scenes().chain(emoji()).collect();
    entries.extend(silhouettes(&entries));
    // Among pictures of one name the first wins, and these were chosen for it.
    everyday().chain(entries).collect()
});

pub(crate) fn singular(word: &str) -> String {
    let stem = word.strip_suffix(['s', 'x']).filter(|stem| stem.len() > 2);
    stem.unwrap_or(word).to_owned()
}

/// The words of a text as they are compared: folded, with no article and no plural ending.
pub(crate) fn terms(text: &str) -> Vec<String> {
    fold(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty() && !SMALL_WORDS.contains(word))
        .map(singular)
        .collect()
}

impl Entry {
    fn new(picture: String, source: Source, title: Bilingual<String>, keywords: [&str; 2]) -> Self {
        let words = |name: &str, keywords| Words {
            name: terms(name),
            keywords: terms(keywords),
        };
        let words = Bilingual {
            fr: words(&title.fr, keywords[0]),
            en: words(&title.en, keywords[1]),
        };
        Self {
            picture,
            source,
            title,
            words,
            is_sign: false,
        }
    }
}

fn scenes() -> impl Iterator<Item = Entry> {
    let decks = BUILT_IN.iter().filter_map(|name| built_in(name));
    let cards = decks.flat_map(|deck| deck.cards.iter().map(|card| (deck.game, card)));
    cards
        .filter(|(_, card)| !card.blank)
        .filter_map(|(game, card)| {
            let [fr, en] = Lang::ALL.map(|lang| card.words.get(lang).join(" "));
            Some(Entry::new(
                card.picture.clone()?,
                Source::Scene(game, card.kind),
                card.label.clone(),
                [&fr, &en],
            ))
        })
}

fn emoji() -> impl Iterator<Item = Entry> {
    EMOJI.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        let icon = icons::find(fields.next()?, Set::Emoji)?;
        let (fr, en) = (
            fields.next()?.split_once('|')?,
            fields.next()?.split_once('|')?,
        );
        let title = Bilingual {
            fr: fr.0.to_owned(),
            en: en.0.to_owned(),
        };
        let picture = format!("emoji:{}", icon.name);
        Some(Entry {
            is_sign: fields.next()? == "sign",
            ..Entry::new(picture, Source::Icon(Set::Emoji), title, [fr.1, en.1])
        })
    })
}

/// An entry for each word, so that the word is a picture's whole name.
fn everyday() -> impl Iterator<Item = Entry> {
    let lines = EVERYDAY.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| {
        let mut fields = line.split(" | ");
        let [emoji, fr, en] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let first = |words: &'static str| words.split(", ").next().unwrap_or_default();
        let in_french = fr.split(", ").map(move |word| (word, first(en)));
        let in_english = en.split(", ").map(move |word| (first(fr), word));
        in_french.chain(in_english).map(move |(fr, en)| {
            let title = Bilingual {
                fr: fr.to_owned(),
                en: en.to_owned(),
            };
            Entry::new(
                format!("emoji:{emoji}"),
                Source::Icon(Set::Emoji),
                title,
                ["", ""],
            )
        })
    })
}

/// These have English names only. The pictures that have both lend them their French.
fn silhouettes(named: &[Entry]) -> Vec<Entry> {
    let mut french: HashMap<&[String], &str> = HashMap::new();
    for entry in named.iter().filter(|entry| !entry.is_sign) {
        french
            .entry(&entry.words.en.name)
            .or_insert(&entry.title.fr);
    }
    let entry = |name: &str| {
        let english = name.replace('-', " ");
        let words = terms(&english);
        let parts: HashSet<&str> = words
            .chunks(1)
            .filter_map(|word| french.get(word).copied())
            .collect();
        let keywords = Vec::from_iter(parts).join(" ");
        let title = Bilingual {
            fr: french
                .get(&words[..])
                .copied()
                .unwrap_or_default()
                .to_owned(),
            en: english,
        };
        let source = Source::Icon(Set::Game);
        Entry::new(format!("game:{name}"), source, title, [&keywords, ""])
    };
    Set::Game.names().map(entry).collect()
}
