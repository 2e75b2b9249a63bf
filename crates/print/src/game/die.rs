//! La Fabrique's die, to cut out and fold.

use crate::card::Cards;
use crate::drawing::{Drawing, fill, path, rectangle, stroke};
use crate::paper::{Area, MM, Paper, area};
use crate::theme::{GREY, say, theme};
use decks::art::{self, Ink};

const SIDE: f32 = 45.0 * MM;
const TAB: f32 = 0.22;
/// The column and row of each face, from 1 to 6. Opposite faces add up to seven.
const FACES: [[f32; 2]; 6] = [
    [1.0, 0.0],
    [1.0, 1.0],
    [0.0, 1.0],
    [2.0, 1.0],
    [1.0, 3.0],
    [1.0, 2.0],
];
/// The corners of the net, clockwise, and whether a tab follows each. Every edge of the cube has one.
#[rustfmt::skip]
const OUTLINE: [([f32; 2], bool); 12] = [
    ([1.0, 0.0], true), ([2.0, 0.0], false), ([2.0, 1.0], true), ([3.0, 1.0], true),
    ([3.0, 2.0], true), ([2.0, 2.0], false), ([2.0, 4.0], false), ([1.0, 4.0], false),
    ([1.0, 2.0], true), ([0.0, 2.0], true), ([0.0, 1.0], true), ([1.0, 1.0], false),
];

pub fn draw(paper: Paper, cards: Cards) -> Drawing {
    let (lang, theme) = (cards.lang, theme(cards.game));
    let inner = paper.page().inset(18.0 * MM);
    let mut page = Drawing::default();
    page.label(
        say(lang, "Le dé", "The die"),
        inner.band(inner.y, 16.0 * MM),
        theme.heading(32.0),
    );
    let how = say(
        lang,
        "Découpe le long du trait plein. Plie sur les pointillés, puis colle les languettes à l’intérieur.",
        "Cut along the solid line. Fold on the dotted lines, then glue the tabs inside.",
    );
    page.label(
        how,
        inner.band(inner.y + 17.0 * MM, 14.0 * MM),
        theme.body(14.0).leading(1.3),
    );

    let net = inner
        .band(inner.y + 45.0 * MM, inner.height - 45.0 * MM)
        .centred(3.0 * SIDE, 4.0 * SIDE);
    let mut folds = String::new();
    for (index, [column, row]) in FACES.into_iter().enumerate() {
        let place = area(net.x + column * SIDE, net.y + row * SIDE, SIDE, SIDE);
        face(&mut page, cards, place, index);
        folds += &format!("M{} {}h{SIDE}", place.x, place.y);
    }
    // Top edges are drawn above. These are the others that fold, each once, so that dots stay dots.
    for (column, row, direction) in [
        (0.0, 1.0, 'v'),
        (1.0, 1.0, 'v'),
        (2.0, 1.0, 'v'),
        (3.0, 1.0, 'v'),
        (0.0, 2.0, 'h'),
        (2.0, 2.0, 'h'),
    ] {
        folds += &format!(
            "M{} {}{direction}{SIDE}",
            net.x + column * SIDE,
            net.y + row * SIDE
        );
    }
    let dotted = stroke(GREY, 0.9) + r#" stroke-dasharray="1 4""#;
    page.shapes(
        paper.page(),
        &(path(&folds, &dotted) + &path(&cut(net), &stroke("#000", 0.9))),
    );
    page
}

fn cut(net: Area) -> String {
    let point = |x: f32, y: f32| format!("{} {} ", net.x + x * SIDE, net.y + y * SIDE);
    let mut data = "M".to_owned();
    for (index, ([x, y], has_tab)) in OUTLINE.into_iter().enumerate() {
        data += &point(x, y);
        if has_tab {
            let [to_x, to_y] = OUTLINE[(index + 1) % OUTLINE.len()].0;
            let (along_x, along_y) = ((to_x - x) * TAB, (to_y - y) * TAB);
            data += &point(x + along_x + along_y, y + along_y - along_x);
            data += &point(to_x - along_x + along_y, to_y - along_y - along_x);
        }
    }
    data + "Z"
}

/// Pips for those who count, a pictogram and a word for the others.
fn face(page: &mut Drawing, cards: Cards, place: Area, index: usize) {
    let theme = theme(cards.game);
    let (colour, icon, word) = match cards.game.kinds()[..5].get(index) {
        Some(&kind) => (
            art::colour(cards.game, kind),
            art::pictogram(cards.game, kind),
            kind.name(cards.lang),
        ),
        None => (
            theme.ink,
            art::icon("emoji:star").unwrap_or_default(),
            say(cards.lang, "Au choix", "You choose"),
        ),
    };
    let band = |top: f32, height: f32| place.inset(5.0 * MM).band(place.y + top * MM, height * MM);
    if cards.ink == Ink::Full {
        page.rectangle(
            place.inset(2.5 * MM),
            5.0 * MM,
            &format!(r#"fill="{colour}" fill-opacity=".12""#),
        );
    }
    page.rectangle(place.inset(2.5 * MM), 5.0 * MM, &stroke(colour, 2.0));
    let pips: String = (0..=index)
        .map(|pip| {
            let shift = (pip as f32 - index as f32 / 2.0) * 5.6 * MM;
            let centre = area(place.middle() + shift, place.y + 9.5 * MM, 0.0, 0.0);
            rectangle(centre.inset(-2.1 * MM), 2.1 * MM, &fill(colour))
        })
        .collect();
    page.shapes(place, &pips);
    let number = area(
        place.x + 7.0 * MM,
        place.y + 14.0 * MM,
        13.0 * MM,
        19.0 * MM,
    );
    page.label(
        &(index + 1).to_string(),
        number,
        theme.heading(44.0).colour(colour),
    );
    page.icon(
        &icon,
        colour,
        area(place.middle(), place.y + 15.5 * MM, 15.0 * MM, 15.0 * MM),
    );
    page.label(word, band(32.5, 8.0), theme.heading(15.0).colour(colour));
}
