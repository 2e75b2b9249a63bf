//! Pages two to a side, in the order that makes a booklet of sheets folded one inside the other.

use decks::{GameKind, art};

use super::border::bordered;
use crate::drawing::Drawing;
use crate::paper::{Area, MM, Paper, area};
use crate::theme::theme;

/// The sides, each sheet's outside before its inside, and their size.
pub fn impose(mut pages: Vec<Drawing>, paper: Paper, game: GameKind) -> (Vec<Drawing>, Area) {
    let (page, count) = (paper.page(), pages.len().next_multiple_of(4));
    pages.resize(count, endpaper(paper, game));
    let half = |left: f32| area(left, 0.0, page.height / 2.0, page.width);
    let side = |number: usize| {
        let (early, late) = (number, count - 1 - number);
        let pair = match number % 2 {
            0 => [late, early],
            _ => [early, late],
        };
        let mut side = Drawing::default();
        for (index, left) in pair.into_iter().zip([0.0, page.height / 2.0]) {
            let place = half(left).fitting(page.width, page.height);
            let drawing = std::mem::take(&mut pages[index]);
            side.place(drawing, [place.x, place.y], place.width / page.width);
        }
        side
    };
    let sides = (0..count / 2).map(side).collect();
    (sides, area(0.0, 0.0, page.height, page.width))
}

/// It fills the last sheet.
fn endpaper(paper: Paper, game: GameKind) -> Drawing {
    let mut page = bordered(paper, game);
    let (icon, place) = match game {
        GameKind::Tale => ("game:campfire", paper.page().inset(80.0 * MM)),
        GameKind::Builder => ("emoji:rainbow", paper.page().inset(70.0 * MM)),
    };
    let icon = art::icon(icon).unwrap_or_default();
    page.icon(&icon, theme(game).trim, place.fitting(1.0, 1.0));
    page
}
