use super::border::bordered;
use super::{Book, names};
use crate::card::Cards;
use crate::cover;
use crate::drawing::{Drawing, Mark};
use crate::paper::{MM, Paper};
use crate::theme::theme;

pub fn draw(book: &Book, paper: Paper, cards: Cards) -> Drawing {
    let theme = theme(cards.game);
    let mut page = bordered(paper, cards.game);
    let inner = paper.page().inset(20.0 * MM);
    let band =
        |from: f32, to: f32| inner.band(inner.y + from * inner.height, (to - from) * inner.height);
    page.label(
        &book.title,
        band(0.01, 0.19),
        theme.heading(46.0).leading(1.08),
    );
    let picture = band(0.21, 0.76);
    match book.cover_drawing() {
        Some(drawing) => page.0.push(Mark::Photo(drawing.clone(), picture)),
        None => cover::draw(&mut page, picture, cards, &book.hand()),
    }
    if book.only_story().is_some_and(|story| story.favourite) {
        let words = format!("❤️ {}", names::favourite(book.lang));
        page.label(&words, band(0.77, 0.81), theme.heading(20.0));
    }
    if let Some(byline) = book.byline() {
        page.label(
            &byline,
            band(0.81, 0.92),
            theme.note(21.0).colour(theme.ink).leading(1.3),
        );
    }
    if let Some(date) = &book.date {
        page.label(date, band(0.92, 0.955), theme.note(13.0));
    }
    let credit = names::credit(book.lang);
    page.label(&credit, band(0.985, 1.005), theme.note(7.5));
    page
}
