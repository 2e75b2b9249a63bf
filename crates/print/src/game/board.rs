//! One side of La Fabrique's board, with slots the size of the cards.

use super::sheets::{HEIGHT, WIDTH};
use crate::card::{self, Cards};
use crate::drawing::{Drawing, fill, path, stroke};
use crate::paper::{Area, MM, Paper, area};
use crate::theme::{RULED, say, theme};
use decks::Kind;
use decks::art::{self, Ink};
use std::iter::repeat_n;

const GAP: f32 = 3.0 * MM;
const FACES: [&str; 6] = [
    "emoji:grinning-face-with-smiling-eyes",
    "emoji:crying-face",
    "emoji:angry-face",
    "emoji:fearful-face",
    "emoji:astonished-face",
    "emoji:relieved-face",
];

pub fn draw(paper: Paper, cards: Cards, solutions: usize) -> Drawing {
    let (lang, theme) = (cards.lang, theme(cards.game));
    let board = paper.page().centred(3.0 * WIDTH + 2.0 * GAP, 256.0 * MM);
    let mut page = Drawing::default();
    page.label(
        say(lang, "Mon histoire", "My story"),
        board.band(board.y, 18.0 * MM),
        theme.heading(38.0),
    );
    let name = board
        .band(board.y + 20.0 * MM, 8.0 * MM)
        .centred(100.0 * MM, 8.0 * MM);
    page.paragraph(say(lang, "Prénom", "Name"), name, theme.note(14.0));
    let line = format!("M{} {}H{}", name.x + 20.0 * MM, name.y + 13.0, name.right());
    page.shapes(name, &path(&line, &stroke(RULED, 0.8)));

    let kinds = cards.game.kinds();
    let slots: Vec<Kind> = kinds[..4]
        .iter()
        .copied()
        .chain(repeat_n(Kind::Solution, solutions))
        .collect();
    let mut hints = hints(cards, solutions).into_iter();
    let mut y = board.y + 33.0 * MM;
    for row in slots.chunks(3) {
        let left = board.middle() - (row.len() as f32 * (WIDTH + GAP) - GAP) / 2.0;
        for ((index, &kind), hint) in row.iter().enumerate().zip(&mut hints) {
            slot(
                &mut page,
                cards,
                area(left + index as f32 * (WIDTH + GAP), y, WIDTH, HEIGHT),
                kind,
                hint,
            );
        }
        y += HEIGHT + 2.0 * GAP;
    }

    let question = say(
        lang,
        "Et à la fin, que ressent ton personnage ?",
        "And in the end, how does your character feel?",
    );
    let style = theme
        .heading(18.0)
        .colour(art::colour(cards.game, Kind::Feeling));
    page.label(question, board.band(y, 10.0 * MM), style);
    for (face, offset) in FACES.iter().zip([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]) {
        let strip = board.band(y + 13.0 * MM, 18.0 * MM);
        let place = Area {
            x: strip.x + offset * 26.0 * MM,
            ..strip
        }
        .centred(18.0 * MM, 18.0 * MM);
        page.icon(&art::icon(face).unwrap_or_default(), theme.ink, place);
    }
    page
}

fn hints(cards: Cards, solutions: usize) -> Vec<&'static str> {
    let [when, place, who, problem, only, first, second] = say(
        cards.lang,
        [
            "Quand ?",
            "Où ?",
            "Qui ?",
            "Que se passe-t-il ?",
            "Comment faire ?",
            "On essaie… c’est raté !",
            "Cette fois, ça marche !",
        ],
        [
            "When?",
            "Where?",
            "Who?",
            "What goes wrong?",
            "What can be done?",
            "First try… no luck!",
            "This time it works!",
        ],
    );
    let last = if solutions == 1 {
        vec![only]
    } else {
        vec![first, second]
    };
    [vec![when, place, who, problem], last].concat()
}

fn slot(page: &mut Drawing, cards: Cards, place: Area, kind: Kind, hint: &str) {
    let (theme, colour) = (theme(cards.game), art::colour(cards.game, kind));
    let band = |top: f32, height: f32| place.inset(3.0 * MM).band(place.y + top * MM, height * MM);
    if cards.ink == Ink::Full {
        page.rectangle(
            place,
            5.5 * MM,
            &format!(r#"fill="{colour}" fill-opacity=".12""#),
        );
        page.rectangle(
            band(7.0, 22.0).centred(22.0 * MM, 22.0 * MM),
            11.0 * MM,
            &fill(colour),
        );
    }
    page.rectangle(place, 5.5 * MM, &stroke(colour, 2.2));
    let number = card::number(cards.game, kind)
        .unwrap_or_default()
        .to_string();
    page.label(
        &number,
        band(7.6, 22.0),
        theme.heading(42.0).colour(cards.on_frame(kind, "#ffffff")),
    );
    page.icon(
        &art::pictogram(cards.game, kind),
        colour,
        band(34.0, 24.0).centred(24.0 * MM, 24.0 * MM),
    );
    page.label(
        kind.name(cards.lang),
        band(62.0, 11.0),
        theme.heading(23.0).colour(colour),
    );
    page.label(hint, band(73.0, 8.0), theme.body(14.0));
}
