//! PDFs: a deck to print and play, a story as a book, a lesson, and a child's report. A book is also a web
//! page or an EPUB. It knows no rule and no table.
//!
//! Pages are laid out as plain data ([`drawing`]), which [`pdf`] alone turns into a file.
//!
//! ```
//! let deck = decks::built_in("tale-extra").unwrap();
//! let pdf = print::game(deck, &decks::Photos::new(), print::Options::default()).unwrap();
//! assert!(pdf.bytes.starts_with(b"%PDF") && pdf.missing.is_empty());
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod book;
mod card;
mod cover;
mod drawing;
mod game;
pub mod lesson;
mod paper;
mod pdf;
pub mod report;
mod text;
mod theme;

pub use book::{
    Asset, Body, Book, Chapter, Edition, Layout, Media, Page, Passage, PictureBook, StoryMedia,
    Voice,
};
pub use game::{Options, game};
pub use paper::Paper;
pub use pdf::{Error, Pdf};
