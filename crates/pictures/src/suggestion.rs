//! A picture for a card that has none.

use decks::{GameKind, Kind};
use language::Lang;

use crate::catalogue::{Entry, Source, terms};
use crate::head;
use crate::search::{candidates, rank};

/// The picture that is named as this label or its head word is, unless there is any doubt: a wrong
/// one misleads a child who cannot read.
pub fn suggest(game: GameKind, kind: Kind, label: &str, lang: Lang) -> Option<&'static str> {
    if kind == Kind::Character && head::is_first_name(label, lang) {
        return None;
    }
    let whole = terms(label);
    let name = |entry: &'static Entry| &entry.words.get(lang).name;
    let is_same_card = |entry: &&'static Entry| {
        entry.source == Source::Scene(game, kind) && !whole.is_empty() && *name(entry) == whole
    };
    let showing = |thing: &Vec<String>| {
        // A built-in card of another kind has a scene that may say more than the thing.
        let suits = |entry: &&Entry| match entry.source {
            Source::Scene(_, other) => other == kind || *thing == whole,
            Source::Icon(_) => !entry.is_sign,
        };
        candidates(game, kind)
            .filter(suits)
            .filter(|entry| name(entry) == thing || head::is_picture_of(name(entry), thing, lang))
            .min_by_key(|entry| (name(entry) != thing, rank(game, entry, lang)))
    };
    let same_card = candidates(game, kind).find(is_same_card);
    let is_thing = |word: &str| {
        let is_icon = |entry: &&Entry| matches!(entry.source, Source::Icon(_)) && !entry.is_sign;
        (candidates(game, kind).filter(is_icon)).any(|entry| *name(entry) == [word])
    };
    let entry =
        same_card.or_else(|| head::names(label, lang, is_thing).iter().find_map(showing))?;
    Some(&entry.picture)
}
