//! What a book and its chapters are called until someone gives them a title.

use decks::{Kind, limits};
use language::{Lang, fold, length};
use story::Field;

use super::{Chapter, Passage};

/// A story is named after its first character and its first item.
pub(super) fn of_chapter(passages: &[Passage], lang: Lang) -> String {
    let first = |kinds: &[Kind]| {
        let mut cards = passages.iter().flat_map(|passage| &passage.cards);
        let card = cards.find(|card| kinds.contains(&card.kind))?;
        Some(card.label.get(lang).clone())
    };
    let (and, untitled) = match lang {
        Lang::Fr => ("et", "Il était une fois"),
        Lang::En => ("and", "Once upon a time"),
    };
    let hero = first(&[Kind::Character]);
    let both = hero
        .as_ref()
        .zip(first(&[Kind::Item]))
        .map(|(hero, item)| format!("{hero} {and} {}", mid_sentence(&item)));
    let title = both.filter(|title| length(title) <= limits::LABEL).or(hero);
    title.unwrap_or_else(|| untitled.into())
}

pub(super) fn of_book(chapters: &[Chapter], lang: Lang) -> String {
    match (chapters, lang) {
        ([only], _) => only.title.clone(),
        (_, Lang::Fr) => "Nos histoires".into(),
        (_, Lang::En) => "Our stories".into(),
    }
}

/// `name` is the class's, if it has one.
pub(crate) fn of_class(name: Option<&str>, lang: Lang) -> String {
    let (ours, unnamed) = match lang {
        Lang::Fr => ("\u{a0}: nos histoires", "Le livre de la classe"),
        Lang::En => (": our stories", "The class’s book"),
    };
    let name = name.and_then(|name| Field::Title.read(name).ok());
    let title = name.map(|name| Field::Title.read(&format!("{name}{ours}")).unwrap_or(name));
    title.unwrap_or_else(|| unnamed.into())
}

/// Only an article loses its capital: any other word may be a name.
fn mid_sentence(label: &str) -> String {
    let articles = [
        "un ", "une ", "des ", "du ", "de ", "le ", "la ", "les ", "l'", "a ", "an ", "the ",
    ];
    let (folded, mut label) = (fold(label), label.to_owned());
    if let Some(initial) = label.get_mut(..1)
        && articles.iter().any(|article| folded.starts_with(article))
    {
        initial.make_ascii_lowercase();
    }
    label
}
