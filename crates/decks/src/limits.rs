//! What a deck may hold. Lengths are in characters as people count them.

pub const CARDS: usize = 2_000;
pub const LABEL: usize = 60;
pub const ENDING: usize = 240;
/// Other words for one card's element.
pub const WORDS: usize = 50;

pub(crate) const MEGABYTE: usize = 1 << 20;
pub const SHEET_BYTES: usize = 5 * MEGABYTE;
pub const UNZIPPED_SHEET_BYTES: usize = 50 * MEGABYTE;
pub const PHOTO_BYTES: usize = 20 * MEGABYTE;
/// A deck with its pictures, zipped or not. No file that can be imported is larger.
pub const BUNDLE_BYTES: usize = 200 * MEGABYTE;

/// Filled cells in a sheet: a hundred columns of a full deck.
pub(crate) const CELLS: usize = 100 * CARDS;

/// What a model story may hold.
pub mod model {
    pub const TITLE: usize = 80;
    pub const PART: usize = 400;
    pub const WORDS: usize = 12;
    pub const LABEL: usize = super::LABEL;
    pub const QUESTIONS: usize = 6;
    pub const QUESTION: usize = 160;
    pub const CHOICES: usize = 4;
    /// An id, or a picture's name, in bytes.
    pub(crate) const NAME: usize = 100;
}
