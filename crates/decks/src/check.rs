//! What makes a deck valid, wherever it comes from.

use crate::fault::excerpt;
use crate::{Card, Cause, Deck, Fault, GameKind, Kind, art, limits, upload_of};
use language::Lang;

/// Every fault of a deck, each with its card's number. A deck may be empty.
pub fn check(deck: &Deck) -> Vec<Fault> {
    if deck.cards.len() > limits::CARDS {
        return Cause::TooManyCards { max: limits::CARDS }.into();
    }
    (deck.cards.iter().zip(1..))
        .flat_map(|(card, number)| causes(deck.game, card).map(move |cause| cause.at(number)))
        .collect()
}

pub(crate) fn causes(game: GameKind, card: &Card) -> impl Iterator<Item = Cause> + use<> {
    let kind = card.kind;
    let may_interrupt = game == GameKind::Tale && kind != Kind::Ending;
    let is_known = |name: &&str| upload_of(name).is_some() || art::has_picture(game, name);
    let unknown_picture = card.picture.as_deref().filter(|name| !is_known(name));
    [
        (!game.kinds().contains(&kind)).then_some(Cause::KindOfOtherGame { kind, game }),
        Lang::ALL
            .into_iter()
            .find_map(|lang| label(card, card.label.get(lang))),
        (card.interrupt && !may_interrupt).then_some(Cause::CannotInterrupt { kind }),
        Lang::ALL
            .into_iter()
            .find_map(|lang| words(card.words.get(lang))),
        unknown_picture.map(|name| Cause::UnknownPicture {
            value: excerpt(name),
        }),
    ]
    .into_iter()
    .flatten()
}

fn label(card: &Card, label: &str) -> Option<Cause> {
    match (card.blank, label.is_empty()) {
        (true, false) => Some(Cause::LabelOnBlank),
        (false, true) => Some(Cause::NoLabel),
        _ if card.kind == Kind::Ending => too_long(label, limits::ENDING),
        _ => too_long(label, limits::LABEL),
    }
}

fn words(words: &[String]) -> Option<Cause> {
    if words.len() > limits::WORDS {
        return Some(Cause::TooManyWords { max: limits::WORDS });
    }
    words.iter().find_map(|word| too_long(word, limits::LABEL))
}

fn too_long(text: &str, max: usize) -> Option<Cause> {
    let length = language::length(text);
    (length > max).then_some(Cause::TooLong { length, max })
}
