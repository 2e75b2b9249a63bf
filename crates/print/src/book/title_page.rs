use super::flow::bordered;
use super::{Body, Book};
use crate::card::Cards;
use crate::cover;
use crate::drawing::Drawing;
use crate::paper::{MM, Paper};
use crate::theme::{say, theme};

pub fn draw(book: &Book, paper: Paper, cards: Cards) -> Drawing {
    let theme = theme(cards.game);
    let mut page = bordered(paper, cards.game);
    let inner = paper.page().inset(20.0 * MM);
    let hand = match &book.body {
        Body::Tale { passages, .. } => {
            cover::hand(passages.iter().flat_map(|passage| &passage.cards))
        }
        // Each child in turn gives the card of the next category.
        Body::Builder { stories } => {
            let from = |index: usize| stories.get(index % stories.len().max(1))?.cards.get(index);
            cover::hand((0..5).filter_map(from))
        }
    };
    let band =
        |from: f32, to: f32| inner.band(inner.y + from * inner.height, (to - from) * inner.height);
    page.label(
        &book.title,
        band(0.01, 0.19),
        theme.heading(46.0).leading(1.08),
    );
    cover::draw(&mut page, band(0.21, 0.78), cards, &hand);
    if let Some(byline) = book.byline() {
        page.label(
            &byline,
            band(0.8, 0.92),
            theme.note(21.0).colour(theme.ink).leading(1.3),
        );
    }
    if let Some(date) = &book.date {
        page.label(date, band(0.92, 0.955), theme.note(13.0));
    }
    // The pictures' licence asks for this line.
    let credit = say(book.lang, "Images", "Pictures");
    let credit = format!("Veillée · {credit} game-icons.net (CC BY 3.0), Fluent Emoji (MIT)");
    page.label(&credit, band(0.985, 1.005), theme.note(7.5));
    page
}
