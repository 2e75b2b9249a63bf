//! Fills a book's pages from top to bottom.

use crate::book::border;
use crate::card::{self, Cards};
use crate::drawing::{Drawing, path, stroke};
use crate::paper::{Area, MM, Paper};
use crate::text::{Style, Text};
use crate::theme::{RULED, Theme, theme};
use decks::Card;

pub const GAP: f32 = 5.0 * MM;

pub struct Flow {
    pub pages: Vec<Drawing>,
    pub cards: Cards,
    pub theme: Theme,
    /// The part of a page that is filled.
    pub frame: Area,
    pub y: f32,
    /// Beside running text, a card's words would be copied into the middle of a sentence.
    pub cards_are_ornaments: bool,
    paper: Paper,
}

/// A narrower column for text, on this page only, down to where the cards beside it end.
#[derive(Clone, Copy)]
pub struct Beside(pub Area);

impl Flow {
    pub fn new(paper: Paper, cards: Cards) -> Self {
        let frame = border::frame(paper);
        Self {
            pages: Vec::new(),
            cards,
            theme: theme(cards.game),
            frame,
            y: f32::INFINITY,
            cards_are_ornaments: false,
            paper,
        }
    }

    pub fn new_page(&mut self) {
        let page = border::numbered(self.paper, self.cards.game, self.pages.len() + 1);
        self.pages.push(page);
        self.y = self.frame.y;
    }

    pub fn room(&self) -> f32 {
        self.frame.bottom() - self.y
    }

    pub fn need(&mut self, height: f32) {
        if height > self.room() {
            self.new_page();
        }
    }

    /// The next strip of the page, or of a new one.
    pub fn take(&mut self, height: f32) -> Area {
        self.need(height);
        self.y += height;
        self.frame.band(self.y - height, height)
    }

    pub fn page(&mut self) -> &mut Drawing {
        self.pages
            .last_mut()
            .expect("room is asked for before drawing")
    }

    pub fn label(&mut self, text: &str, height: f32, style: Style) {
        let place = self.take(height);
        self.page().label(text, place, style);
    }

    pub fn cards_at(&mut self, cards: &[&Card], [x, y]: [f32; 2], width: f32) {
        let mut row = Drawing::default();
        for (index, card) in cards.iter().enumerate() {
            self.cards
                .put(&mut row, card, [index as f32 * (width + GAP), 0.0], width);
        }
        if self.cards_are_ornaments {
            row.make_ornament();
        }
        self.page().place(row, [x, y], 1.0);
    }

    /// Centred rows, as even as they can be.
    pub fn card_rows(&mut self, cards: &[&Card], most_in_a_row: usize, width: f32) {
        let rows = cards.len().div_ceil(most_in_a_row).max(1);
        for row in cards.chunks(cards.len().div_ceil(rows).max(1)) {
            let place = self.take(card::height(width));
            self.cards_at(
                row,
                [place.middle() - row_width(row.len(), width) / 2.0, place.y],
                width,
            );
            self.y += GAP;
        }
    }

    /// A paragraph, with no line of it alone at the foot or the head of a page.
    pub fn paragraph(&mut self, text: &Text, style: Style, beside: &mut Option<Beside>) {
        let mut start = 0;
        loop {
            *beside = beside.filter(|column| self.y < column.0.bottom() + GAP / 2.0);
            let column = beside.map_or(self.frame, |column| column.0);
            let room = column.width / style.size;
            let Some(line) = text.line(start, room) else {
                return;
            };
            let second = text.line(line.next(), room);
            let is_pair =
                second.is_some_and(|second| start == 0 || text.line(second.next(), room).is_none());
            if style.line_height() * if is_pair { 2.0 } else { 1.0 } > self.room() {
                self.new_page();
                *beside = None;
                continue;
            }
            start = line.next();
            let place = column.band(self.y, style.line_height());
            self.page().line(line, place, style);
            self.y = place.bottom();
        }
    }

    /// Lines to write on, the last one at the foot of `place`.
    pub fn ruled(&mut self, place: Area, spacing: f32) {
        let lines: String = (0..(place.height / spacing) as u16)
            .map(|line| {
                format!(
                    "M{} {}h{}",
                    place.x,
                    place.bottom() - f32::from(line) * spacing,
                    place.width
                )
            })
            .collect();
        self.page()
            .shapes(place.inset(-2.0), &path(&lines, &stroke(RULED, 0.6)));
    }
}

pub fn row_width(cards: usize, width: f32) -> f32 {
    cards as f32 * (width + GAP) - GAP
}
