//! Text and pictures, one below the other, that know how tall they are.

use decks::{GameKind, Kind};

use crate::drawing::{Art, Drawing, fill};
use crate::paper::{Area, area};
use crate::text::Style;
use crate::theme::{Theme, theme};

pub const GAP: f32 = 10.0;
pub const WASH: &str = "#f6f3fa";

pub struct Column {
    pub drawing: Drawing,
    pub width: f32,
    pub height: f32,
}

pub fn look() -> Theme {
    theme(GameKind::Builder)
}

impl Column {
    pub fn new(width: f32) -> Self {
        Self {
            drawing: Drawing::default(),
            width,
            height: 0.0,
        }
    }

    /// The place of what comes next.
    pub fn next(&self, height: f32) -> Area {
        area(0.0, self.height, self.width, height)
    }

    pub fn text(&mut self, text: &str, style: Style) {
        self.height = (self.drawing).paragraph(text, self.next(0.0), style.leading(1.3));
    }

    pub fn body(&mut self, text: &str) {
        self.text(text, look().body(9.5));
    }

    pub fn heading(&mut self, title: &str) {
        if self.height > 0.0 {
            self.height += GAP;
        }
        self.text(title, look().heading(11.5));
        self.height += 2.0;
    }

    /// Columns side by side, each at its distance from the left.
    pub fn row(&mut self, columns: impl IntoIterator<Item = (f32, Self)>) {
        let top = self.height;
        for (x, column) in columns {
            self.height = self.height.max(top + column.height);
            self.drawing.place(column.drawing, [x, top], 1.0);
        }
    }

    pub fn boxed(&mut self, title: &str, text: &str, colour: &str) {
        if text.is_empty() {
            return;
        }
        let mut inside = Self::new(self.width - 2.0 * GAP);
        inside.heading(title);
        inside.text(text, look().body(10.0));
        self.height += GAP;
        let place = self.next(inside.height + 1.4 * GAP);
        self.drawing.rectangle(place, 8.0, &fill(colour));
        (self.drawing).place(inside.drawing, [GAP, place.y + 0.6 * GAP], 1.0);
        self.height = place.bottom();
    }

    pub fn picture(&mut self, picture: &Option<String>, place: Area) {
        let art = Art::Illustration(GameKind::Builder, Kind::Character, picture.clone());
        self.drawing.art(art, place.fitting(242.0, 238.0));
    }

    /// Pictures with their captions, so many to a row.
    pub fn pictures(&mut self, pictures: &[(&Option<String>, String)], across: usize) {
        let (cell, caption) = (self.width / across as f32, 22.0);
        let side = (cell - 3.0).min(54.0);
        for row in pictures.chunks(across) {
            for (index, (picture, label)) in row.iter().enumerate() {
                let place = area(index as f32 * cell, self.height, cell, side);
                self.picture(picture, place);
                let below = place.band(place.bottom(), caption).inset(1.0);
                self.drawing.label(label, below, look().body(8.5));
            }
            self.height += side + caption;
        }
    }
}
