//! La Fabrique's pages: each story starts a page, under its cards.

use super::flow::{Flow, GAP};
use crate::book::names::{story_of, told_by};
use crate::book::{Book, Chapter, paragraphs};
use crate::card;
use crate::paper::MM;
use crate::text::Text;
use decks::Card;

/// (cards in a row, their width), from the largest.
const LAYOUTS: [(usize, f32); 3] = [(3, 50.0 * MM), (3, 44.0 * MM), (4, 37.0 * MM)];
const POINTED: (usize, f32) = (6, 24.0 * MM);
/// A story is set in the largest size that keeps it on one page, so that it can be pinned up.
const SIZES: [f32; 4] = [22.0, 18.0, 16.0, 14.0];
const LEADING: f32 = 1.5;
const HANDWRITING: f32 = 12.0 * MM;

pub fn set(flow: &mut Flow, book: &Book, story: &Chapter) {
    flow.new_page();
    let byline = told_by(std::slice::from_ref(&story.teller), book.lang);
    match book.title_of(story) {
        Some(title) => {
            flow.label(title, 14.0 * MM, flow.theme.heading(28.0).leading(1.05));
            flow.label(&byline, 8.0 * MM, flow.theme.note(15.0));
        }
        None => flow.label(
            &story_of(&story.teller, book.lang),
            14.0 * MM,
            flow.theme.heading(28.0),
        ),
    }
    flow.y += GAP;

    let cards: Vec<&Card> = story.cards.iter().chain(&story.feeling).collect();
    let told = paragraphs(&story.text);
    let texts: Vec<Text> = told
        .iter()
        .map(|text| Text::new(text, flow.theme.regular))
        .collect();
    let (layout, size) = arrangement(flow, cards.len(), &texts);
    flow.card_rows(&cards, layout.0, layout.1);
    if !story.pointed.is_empty() {
        flow.card_rows(&Vec::from_iter(&story.pointed), POINTED.0, POINTED.1);
    } else if texts.is_empty() {
        flow.need(HANDWRITING);
        flow.ruled(flow.frame.band(flow.y - GAP, flow.room()), HANDWRITING);
    }
    flow.y += size / 2.0;
    let style = flow.theme.body(size).leading(LEADING);
    for text in &texts {
        flow.paragraph(text, style, &mut None);
        flow.y += size / 2.0;
    }
}

fn arrangement(flow: &Flow, cards: usize, texts: &[Text]) -> ((usize, f32), f32) {
    let text_height = |size: f32| match texts {
        [] => 7.0 * HANDWRITING,
        _ => {
            let lines: usize = texts
                .iter()
                .map(|text| text.wrap(flow.frame.width / size).len())
                .sum();
            (lines as f32 * LEADING + texts.len() as f32 / 2.0) * size
        }
    };
    let two_rows = LAYOUTS
        .into_iter()
        .filter(|&(in_a_row, _)| cards <= 2 * in_a_row);
    let mut choices = SIZES
        .into_iter()
        .flat_map(|size| two_rows.clone().map(move |layout| (layout, size)));
    let fitting = choices.find(|&((in_a_row, width), size)| {
        cards.div_ceil(in_a_row) as f32 * (card::height(width) + GAP) + text_height(size)
            <= flow.room()
    });
    fitting.unwrap_or((two_rows.clone().next().unwrap_or(LAYOUTS[2]), SIZES[2]))
}
