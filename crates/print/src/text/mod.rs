//! Text, shaped and broken into lines. Widths here are in ems.

mod fonts;
mod lines;
mod shaping;

pub use fonts::Font;
pub use lines::Line;
pub use shaping::{Cluster, Look, Text};

use crate::paper::Area;

#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    /// `#rrggbb`.
    pub colour: &'static str,
    pub leading: f32,
    /// Drawn as shapes, so that a page number does not land in a copied sentence.
    pub is_ornament: bool,
}

impl Style {
    pub fn new(font: Font, size: f32, colour: &'static str) -> Self {
        Self {
            font,
            size,
            colour,
            leading: 1.15,
            is_ornament: false,
        }
    }

    pub fn leading(self, leading: f32) -> Self {
        Self { leading, ..self }
    }

    pub fn colour(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * self.leading
    }

    /// The baseline that makes a line look centred in `place`.
    pub fn baseline(self, place: Area) -> f32 {
        place.y + place.height / 2.0 + 0.3 * self.size
    }
}
