//! The page of rules, in two columns.

use super::rules_text::{Chapter, chapters};
use crate::card::Cards;
use crate::drawing::Drawing;
use crate::paper::{Area, MM, Paper, area};
use crate::theme::{Theme, say, theme};
use decks::art;

const GUTTER: f32 = 9.0 * MM;

pub fn draw(paper: Paper, cards: Cards) -> Drawing {
    let (game, theme) = (cards.game, theme(cards.game));
    let inner = paper.page().inset(16.0 * MM);
    let mut page = Drawing::default();
    let title = format!(
        "{} · {}",
        game.title(),
        say(cards.lang, "Les règles", "The rules")
    );
    page.label(&title, inner.band(inner.y, 14.0 * MM), theme.heading(28.0));
    let width = inner.width / 6.0;
    for (kind, index) in game.kinds().into_iter().zip(0_u8..) {
        let place = area(
            inner.x + f32::from(index) * width,
            inner.y + 18.0 * MM,
            width,
            10.0 * MM,
        );
        let colour = art::colour(game, kind);
        page.icon(
            &art::pictogram(game, kind),
            colour,
            place.centred(10.0 * MM, 10.0 * MM),
        );
        page.label(
            kind.name(cards.lang),
            place.band(place.bottom(), 7.0 * MM),
            theme.heading(11.0).colour(colour),
        );
    }

    let body = inner.band(inner.y + 41.0 * MM, inner.height - 41.0 * MM);
    let width = (body.width - GUTTER) / 2.0;
    let mut size = 13.0;
    let (set, split) = loop {
        let set: Vec<_> = (chapters(game, cards.lang).iter())
            .map(|chapter| set(chapter, &theme, width, size))
            .collect();
        let height = |part: &[(Drawing, f32)]| part.iter().map(|(_, height)| height).sum::<f32>();
        let tallest = |split: usize| height(&set[..split]).max(height(&set[split..]));
        let split = (1..set.len())
            .min_by(|&a, &b| tallest(a).total_cmp(&tallest(b)))
            .unwrap_or(0);
        if tallest(split) <= body.height {
            break (set, split);
        }
        size -= 0.5;
    };
    let mut corner = [body.x, body.y];
    for (index, (chapter, height)) in set.into_iter().enumerate() {
        if index == split {
            corner = [body.right() - width, body.y];
        }
        page.place(chapter, corner, 1.0);
        corner[1] += height;
    }
    page
}

/// A chapter, and its height.
fn set((title, paragraphs): &Chapter, theme: &Theme, width: f32, size: f32) -> (Drawing, f32) {
    let mut drawing = Drawing::default();
    let from = |y: f32| -> Area { area(0.0, y, width, 0.0) };
    let mut y = drawing.paragraph(title, from(0.0), theme.heading(1.25 * size).leading(1.4));
    for paragraph in *paragraphs {
        y = drawing.paragraph(paragraph, from(y), theme.body(size).leading(1.28)) + 0.35 * size;
    }
    (drawing, y + 0.5 * size)
}
