//! A deck to print and play. Every sheet is upright and turns on its long edge, so one setting
//! prints the whole file.

mod board;
mod die;
mod first_page;
mod rules;
mod rules_text;
mod sheets;

use crate::card::Cards;
use crate::{Error, Paper, Pdf, pdf};
use decks::art::Ink;
use decks::{Card, Deck, GameKind, Kind, Photos};
use language::Lang;

const BOARDS: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub lang: Lang,
    pub paper: Paper,
    pub low_ink: bool,
}

/// How to print, the rules, then the cards, each page followed by its backs. La Fabrique adds its
/// boards and its die. A card whose photo is not in `photos` shows its family's picture.
pub fn game(deck: &Deck, photos: &Photos, options: Options) -> Result<Pdf, Error> {
    let Options {
        lang,
        paper,
        low_ink,
    } = options;
    let cards = Cards {
        game: deck.game,
        lang,
        ink: if low_ink { Ink::Low } else { Ink::Full },
    };
    let all = in_order(deck);
    let mut pages = vec![
        first_page::draw(paper, cards, &all),
        rules::draw(paper, cards),
    ];
    for sheet in all.chunks(sheets::CARDS) {
        pages.extend([
            sheets::faces(paper, cards, sheet),
            sheets::backs(paper, cards, sheet),
        ]);
    }
    if deck.game == GameKind::Builder {
        let sides = [1, 2].map(|solutions| board::draw(paper, cards, solutions));
        pages.extend(sides.iter().cycle().take(2 * BOARDS).cloned());
        pages.push(die::draw(paper, cards));
    }
    let title = format!("Veillée · {}", deck.game.title());
    pdf::write(&pages, photos, paper, &title, lang)
}

/// Kind by kind, so that neighbours share a colour and a cut may stray a little. La Fabrique cannot
/// be played without feelings, so a deck that has none takes the built-in ones.
fn in_order(deck: &Deck) -> Vec<&Card> {
    let is_feeling = |card: &&Card| card.kind == Kind::Feeling;
    let mut cards: Vec<&Card> = deck.cards.iter().collect();
    if deck.game == GameKind::Builder && !cards.iter().any(is_feeling) {
        let built_in = decks::built_in("builder")
            .into_iter()
            .flat_map(|deck| &deck.cards);
        cards.extend(built_in.filter(is_feeling));
    }
    let kinds = deck.game.kinds();
    cards.sort_by_key(|card| kinds.iter().position(|&kind| kind == card.kind));
    cards
}
