//! Finding built-in pictures by words in either language.

use std::collections::HashSet;

use decks::icons::{self, Set};
use decks::{GameKind, Kind};
use language::Lang;
use serde::Serialize;
use ts_rs::TS;

use crate::catalogue::{CATALOGUE, Entry, Source, Words, terms};

const MOST_FOUND: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FoundPicture")]
pub struct Found {
    /// For a card's `picture`.
    pub picture: &'static str,
    /// What it shows.
    pub title: &'static str,
}

/// How well words fit a picture, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Name,
    PartOfName,
    Keyword,
    /// The last word is still being typed.
    Beginning,
}

/// The pictures for a card of this kind, best first. With no words, those of the built-in cards.
pub fn search(game: GameKind, kind: Kind, query: &str, lang: Lang) -> Vec<Found> {
    let words = terms(query);
    let entries = match typed_emoji(query) {
        Some(entry) => vec![entry],
        None if words.is_empty() => {
            let is_of_kind = |entry: &&Entry| entry.source == Source::Scene(game, kind);
            CATALOGUE.iter().filter(is_of_kind).collect()
        }
        None => {
            let whole = ranked(game, kind, &words, lang).map(|(_, entry)| entry);
            let each = words.chunks(1).filter(|_| words.len() > 1);
            let each = each.flat_map(|word| ranked(game, kind, word, lang));
            let mut each: Vec<_> = each.filter(|(fit, _)| *fit < Fit::Beginning).collect();
            each.sort_by_key(|(fit, _)| *fit);
            whole
                .chain(each.into_iter().map(|(_, entry)| entry))
                .collect()
        }
    };
    let mut seen = HashSet::new();
    let found = |entry: &'static Entry| Found {
        picture: &entry.picture,
        title: match entry.title.get(lang).as_str() {
            "" => &entry.title.en,
            title => title,
        },
    };
    let distinct = entries.into_iter().filter(|e| seen.insert(&e.picture));
    distinct.take(MOST_FOUND).map(found).collect()
}

fn typed_emoji(query: &str) -> Option<&'static Entry> {
    let icon = icons::find(query.trim(), Set::Emoji).filter(|_| !query.is_ascii())?;
    let picture = format!("emoji:{}", icon.name);
    CATALOGUE.iter().find(|entry| entry.picture == picture)
}

/// A scene is drawn in its own game's frame, and an ending's is an ornament that fits no other card.
pub(crate) fn candidates(game: GameKind, kind: Kind) -> impl Iterator<Item = &'static Entry> {
    CATALOGUE.iter().filter(move |entry| match entry.source {
        Source::Scene(own, of) => own == game && (of == Kind::Ending) == (kind == Kind::Ending),
        Source::Icon(_) => true,
    })
}

fn ranked(
    game: GameKind,
    kind: Kind,
    words: &[String],
    lang: Lang,
) -> impl Iterator<Item = (Fit, &'static Entry)> + use<> {
    let scored = |entry: &'static Entry| {
        let fits = Lang::ALL.map(|of| Some((fit(entry.words.get(of), words)?, of)));
        // The other language comes after the user's: « pain » is bread.
        let order = |(fit, of): (Fit, Lang)| (fit == Fit::Beginning, of != lang, fit);
        let (fit, of) = fits.into_iter().flatten().min_by_key(|fit| order(*fit))?;
        Some(((order((fit, of)), rank(game, entry, of)), fit, entry))
    };
    let mut scored: Vec<_> = candidates(game, kind).filter_map(scored).collect();
    scored.sort_by_key(|(order, ..)| *order);
    scored.into_iter().map(|(_, fit, entry)| (fit, entry))
}

/// Among equal fits: the game's own style, then the plainest name.
pub(crate) fn rank(game: GameKind, entry: &Entry, lang: Lang) -> (u8, usize) {
    let style = match (entry.source, game) {
        (Source::Scene(..), _) => 0,
        (Source::Icon(Set::Game), GameKind::Tale) => 1,
        (Source::Icon(Set::Emoji), GameKind::Builder) => 1,
        _ => 2,
    };
    (style, entry.words.get(lang).name.len())
}

fn fit(Words { name, keywords }: &Words, words: &[String]) -> Option<Fit> {
    let (last, first) = words.split_last()?;
    let known = |word: &String| name.contains(word) || keywords.contains(word);
    if name == words {
        Some(Fit::Name)
    } else if words.iter().all(|word| name.contains(word)) {
        Some(Fit::PartOfName)
    } else if !first.iter().all(known) {
        None
    } else if known(last) {
        Some(Fit::Keyword)
    } else {
        let mut all = name.iter().chain(keywords);
        all.any(|word| word.starts_with(last))
            .then_some(Fit::Beginning)
    }
}
