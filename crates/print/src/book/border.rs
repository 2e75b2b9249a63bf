//! What every printed page of a book has round it.

use crate::drawing::{Drawing, fill, path, rectangle, sparkle, stroke};
use crate::paper::{Area, MM, Paper, area};
use crate::text::Style;
use crate::theme::theme;
use decks::{GameKind, art};

/// The part of a page that is filled.
pub fn frame(paper: Paper) -> Area {
    paper.page().inset(21.0 * MM)
}

pub fn numbered(paper: Paper, game: GameKind, number: usize) -> Drawing {
    let (mut page, frame) = (bordered(paper, game), frame(paper));
    let style = Style {
        is_ornament: true,
        ..theme(game).note(11.0)
    };
    let place = frame.band(frame.bottom() + 1.5 * MM, 6.0 * MM);
    page.label(&number.to_string(), place, style);
    page
}

/// An empty page, with a border that any printer can reach.
pub fn bordered(paper: Paper, game: GameKind) -> Drawing {
    let (edge, trim) = (paper.page().inset(9.0 * MM), theme(game).trim);
    let mut border = String::new();
    if game == GameKind::Tale {
        border += &rectangle(edge, 6.0, &stroke(trim, 1.3));
        border += &rectangle(edge.inset(3.5), 3.0, &stroke(trim, 0.4));
        let inner = edge.inset(15.0);
        for (x, y) in [inner.x, inner.right()]
            .into_iter()
            .flat_map(|x| [(x, inner.y), (x, inner.bottom())])
        {
            border += &path(&sparkle(x, y, 7.0), &fill(trim));
        }
    } else {
        let colours = game.kinds().map(|kind| art::colour(game, kind));
        for (place, colour) in around(edge.inset(4.0), 17.0).zip(colours.iter().cycle()) {
            border += &rectangle(
                place,
                3.0,
                &format!(r#"fill="{colour}" fill-opacity=".75""#),
            );
        }
    }
    let mut page = Drawing::default();
    page.shapes(paper.page(), &border);
    page
}

/// Small squares, evenly spaced round an area.
fn around(edge: Area, spacing: f32) -> impl Iterator<Item = Area> {
    let corners = [
        [edge.x, edge.y],
        [edge.right(), edge.y],
        [edge.right(), edge.bottom()],
        [edge.x, edge.bottom()],
    ];
    (0..4).flat_map(move |side| {
        let ([x, y], [to_x, to_y]) = (corners[side], corners[(side + 1) % 4]);
        let count = ((to_x - x).hypot(to_y - y) / spacing).round();
        (0..count as u16).map(move |step| {
            let part = f32::from(step) / count;
            area(x + (to_x - x) * part, y + (to_y - y) * part, 0.0, 0.0).inset(-3.0)
        })
    })
}
