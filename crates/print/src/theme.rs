//! Each game's type and colours, on paper.

use crate::text::{Font, Style};
use decks::GameKind;
use language::Lang;

pub struct Theme {
    pub regular: Font,
    pub bold: Font,
    /// For what is said about the story, and is not the story.
    pub aside: Font,
    pub ink: &'static str,
    pub accent: &'static str,
    /// Borders and ornaments.
    pub trim: &'static str,
}

pub const GREY: &str = "#6b6472";
pub const RULED: &str = "#b9b2c0";

pub fn theme(game: GameKind) -> Theme {
    match game {
        GameKind::Tale => Theme {
            regular: Font::Alegreya,
            bold: Font::AlegreyaBold,
            aside: Font::AlegreyaItalic,
            ink: "#2b1a12",
            accent: "#7a1f33",
            trim: "#c39a45",
        },
        GameKind::Builder => Theme {
            regular: Font::Andika,
            bold: Font::AndikaBold,
            aside: Font::Andika,
            ink: "#3a2a4d",
            accent: "#1b68bd",
            trim: "#ffb52e",
        },
    }
}

impl Theme {
    pub fn body(&self, size: f32) -> Style {
        Style::new(self.regular, size, self.ink)
    }

    pub fn heading(&self, size: f32) -> Style {
        Style::new(self.bold, size, self.accent)
    }

    pub fn note(&self, size: f32) -> Style {
        Style::new(self.aside, size, GREY)
    }
}

pub fn say<T>(lang: Lang, fr: T, en: T) -> T {
    match lang {
        Lang::Fr => fr,
        Lang::En => en,
    }
}
