//! Nine cards to a page, edge to edge, so that one cut serves two of them.

use crate::card::{CARD, Cards};
use crate::drawing::{Drawing, fill, path, rectangle, stroke};
use crate::paper::{Area, MM, Paper, area};
use decks::art::{self, Ink};
use decks::{Card, Kind};

pub const WIDTH: f32 = 63.0 * MM;
pub const HEIGHT: f32 = 88.0 * MM;
const ACROSS: usize = 3;
pub const CARDS: usize = ACROSS * ACROSS;
/// How far a card's colour runs past the outer cuts.
const BLEED: f32 = 1.5 * MM;

/// Centred, so that the two sides of a sheet meet.
fn grid(paper: Paper) -> Area {
    paper
        .page()
        .centred(ACROSS as f32 * WIDTH, ACROSS as f32 * HEIGHT)
}

fn cell(paper: Paper, column: usize, row: usize) -> Area {
    let grid = grid(paper);
    area(
        grid.x + column as f32 * WIDTH,
        grid.y + row as f32 * HEIGHT,
        WIDTH,
        HEIGHT,
    )
}

pub fn faces(paper: Paper, cards: Cards, sheet: &[&Card]) -> Drawing {
    let place = |index| cell(paper, index % ACROSS, index / ACROSS);
    let sides = sheet
        .iter()
        .enumerate()
        .map(|(index, card)| (place(index), card.kind, cards.face(card)));
    let mut page = lay(paper, cards, sides.collect());
    page.shapes(
        paper.page(),
        &crop_marks(paper, (0..sheet.len()).map(place)),
    );
    page
}

/// Turning the sheet over swaps left and right.
pub fn backs(paper: Paper, cards: Cards, sheet: &[&Card]) -> Drawing {
    let sides = sheet.iter().enumerate().map(|(index, card)| {
        let place = cell(paper, ACROSS - 1 - index % ACROSS, index / ACROSS);
        (place, cards.kind_of_back(card.kind), cards.back(card.kind))
    });
    lay(paper, cards, sides.collect())
}

fn lay(paper: Paper, cards: Cards, sides: Vec<(Area, Kind, Drawing)>) -> Drawing {
    let mut page = Drawing::default();
    if cards.ink == Ink::Full {
        let grounds = [BLEED, 0.0].into_iter().flat_map(|bleed| {
            let ground = move |(place, kind, _): &(Area, Kind, _)| {
                rectangle(
                    place.inset(-bleed),
                    0.0,
                    &fill(art::colour(cards.game, *kind)),
                )
            };
            sides.iter().map(ground)
        });
        page.shapes(paper.page(), &grounds.collect::<String>());
    }
    for (place, _, side) in sides {
        page.place(side, [place.x, place.y], WIDTH / CARD.width);
    }
    page
}

/// Lines in the margins, and a small cross at each corner for when the margins have been cut off.
fn crop_marks(paper: Paper, places: impl Iterator<Item = Area>) -> String {
    let (outer, length) = (grid(paper).inset(-BLEED - 0.5 * MM), 5.0 * MM);
    let margins: String = (0..=ACROSS)
        .map(|index| cell(paper, index, index))
        .map(|Area { x, y, .. }| {
            let (left, top, right, bottom) = (outer.x, outer.y, outer.right(), outer.bottom());
            format!("M{x} {top}v-{length}M{x} {bottom}v{length}M{left} {y}h-{length}M{right} {y}h{length}")
        })
        .collect();
    let crosses: String = places
        .flat_map(|at| {
            [
                (at.x, at.y),
                (at.right(), at.y),
                (at.x, at.bottom()),
                (at.right(), at.bottom()),
            ]
        })
        .map(|(x, y)| format!("M{} {y}h6M{x} {}v6", x - 3.0, y - 3.0))
        .collect();
    path(&margins, &stroke("#000", 0.35)) + &path(&crosses, &stroke("#bbb", 0.35))
}
