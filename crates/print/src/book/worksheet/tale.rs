//! Le Conte's pages: each passage with its cards, on the left and on the right in turn.

use super::flow::{Beside, Flow, GAP, row_width};
use crate::book::names::{interrupted_by, the_end};
use crate::book::printed::flourishes;
use crate::book::{Passage, paragraphs};
use crate::card;
use crate::paper::{Area, MM};
use crate::text::{Style, Text};
use crate::theme::say;
use decks::Card;

const CARD_WIDTH: f32 = 38.0 * MM;
const MOST_BESIDE_TEXT: usize = 2;
const MOST_LINES_UNDER_THE_END: usize = 12;
const NAME_HEIGHT: f32 = 7.0 * MM;

pub fn set(flow: &mut Flow, passages: &[Passage], ending: Option<&Card>) {
    let mut teller = None;
    let mut on_left = true;
    for passage in passages {
        let told = paragraphs(&passage.text);
        if told.is_empty() && passage.cards.is_empty() {
            continue;
        }
        let mut name = passage
            .teller
            .as_deref()
            .filter(|&name| teller != Some(name));
        teller = passage.teller.as_deref();
        let note = |name: &String| interrupted_by(name, flow.cards.lang);
        let notes: Vec<String> = passage.interrupters.iter().map(note).collect();
        let notes = Some(notes.join("\u{a0}· ")).filter(|notes| !notes.is_empty());
        let cards: Vec<&Card> = passage.cards.iter().collect();
        flow.cards_are_ornaments = !told.is_empty();
        if told.is_empty() {
            name = notes.as_deref().or(name);
            for card in cards {
                to_write_on(flow, card, name.take(), on_left);
                on_left = !on_left;
            }
        } else {
            written(flow, &cards, &told, [name, notes.as_deref()], on_left);
            on_left ^= (1..=MOST_BESIDE_TEXT).contains(&cards.len());
        }
    }
    flow.cards_are_ornaments = false;
    let (list, style) = (
        cards_played(flow, passages),
        flow.theme.note(9.5).leading(1.3),
    );
    let list = Text::new(&list, style.font);
    let lines = list
        .wrap(flow.frame.width / style.size)
        .len()
        .min(MOST_LINES_UNDER_THE_END);
    if let Some(ending) = ending {
        end(flow, ending, lines as f32 * style.line_height());
    }
    flow.paragraph(&list, style, &mut None);
}

/// In a written tale, the only place where the cards' words are text.
fn cards_played(flow: &Flow, passages: &[Passage]) -> String {
    let lang = flow.cards.lang;
    let cards = passages.iter().flat_map(|passage| &passage.cards);
    let labels: Vec<&str> = cards.map(|card| card.label.get(lang).as_str()).collect();
    if labels.is_empty()
        || passages
            .iter()
            .all(|passage| passage.text.trim().is_empty())
    {
        return String::new();
    }
    let heading = say(
        lang,
        "Les cartes de ce conte\u{a0}:",
        "The cards of this tale:",
    );
    format!("{heading} {}", labels.join("\u{a0}· "))
}

/// Puts cards at one side, and returns the column beside them. The flow does not move down.
fn aside(flow: &mut Flow, cards: &[&Card], on_left: bool) -> Area {
    let (width, height) = (row_width(cards.len(), CARD_WIDTH), card::height(CARD_WIDTH));
    flow.need(height);
    let strip = flow.frame.band(flow.y, height);
    let x = if on_left {
        strip.x
    } else {
        strip.right() - width
    };
    flow.cards_at(cards, [x, strip.y], CARD_WIDTH);
    let taken = width + 1.5 * GAP;
    Area {
        x: strip.x + if on_left { taken } else { 0.0 },
        width: strip.width - taken,
        ..strip
    }
}

fn name(flow: &mut Flow, name: &str, column: Area) {
    let style = Style::new(flow.theme.aside, 13.0, flow.theme.accent).leading(1.4);
    let place = column.band(flow.y, NAME_HEIGHT);
    flow.y = flow
        .page()
        .paragraph(name, place, style)
        .max(place.bottom());
}

fn written(
    flow: &mut Flow,
    cards: &[&Card],
    told: &[String],
    [teller, note]: [Option<&str>; 2],
    on_left: bool,
) {
    let style = flow.theme.body(15.5).leading(1.42);
    let texts: Vec<Text> = told
        .iter()
        .map(|text| Text::new(text, style.font))
        .collect();
    let between = 0.4 * style.line_height();
    let heading = if teller.is_some() { NAME_HEIGHT } else { 0.0 };
    let aside_style = Style::new(flow.theme.aside, 11.5, flow.theme.accent).leading(1.4);
    let footing = note.map_or(0.0, |_| between + aside_style.line_height());
    let opening = heading + 2.0 * style.line_height();
    let column = if (1..=MOST_BESIDE_TEXT).contains(&cards.len()) {
        let column = aside(flow, cards, on_left);
        let lines: usize = texts
            .iter()
            .map(|text| text.wrap(column.width / style.size).len())
            .sum();
        let height = heading
            + footing
            + lines as f32 * style.line_height()
            + (texts.len() - 1) as f32 * between;
        flow.y += (column.height - height).max(0.0) / 2.0;
        Some(column)
    } else {
        flow.need(
            opening
                + if cards.is_empty() {
                    0.0
                } else {
                    card::height(CARD_WIDTH) + GAP
                },
        );
        flow.card_rows(cards, 4, CARD_WIDTH);
        flow.need(opening);
        None
    };
    if let Some(teller) = teller {
        name(flow, teller, column.unwrap_or(flow.frame));
    }
    let mut beside = column.map(Beside);
    for text in &texts {
        flow.paragraph(text, style, &mut beside);
        flow.y += between;
    }
    if let Some(note) = note {
        flow.paragraph(&Text::new(note, aside_style.font), aside_style, &mut beside);
        flow.y += between;
    }
    flow.y = (flow.y - between).max(beside.map_or(0.0, |column| column.0.bottom())) + GAP;
}

fn to_write_on(flow: &mut Flow, card: &Card, teller: Option<&str>, on_left: bool) {
    let column = aside(flow, &[card], on_left);
    if let Some(teller) = teller {
        name(flow, teller, column);
    }
    flow.ruled(
        column.band(column.y + NAME_HEIGHT, column.height - NAME_HEIGHT - MM),
        9.0 * MM,
    );
    flow.y = column.bottom() + 1.2 * GAP;
}

/// The ending's card is as large as the rest of the page allows, and has a page of its own if that
/// is too small to read.
fn end(flow: &mut Flow, ending: &Card, below: f32) {
    const WORD: f32 = 16.0 * MM;
    flow.need(card::height(48.0 * MM) + 2.0 * GAP + WORD + below);
    let spare = flow.room() - 2.0 * GAP - WORD - below;
    let width = (spare / card::height(1.0)).min(80.0 * MM);
    flow.y += (spare - card::height(width)) / 2.5;
    flow.card_rows(&[ending], 1, width);
    let place = flow.take(WORD);
    let trim = flow.theme.trim;
    let (word, style) = (the_end(flow.cards.lang), flow.theme.heading(30.0));
    flourishes(flow.page(), place, trim);
    flow.page().label(word, place, style);
    flow.y = flow.frame.bottom() - below - 0.5;
}
