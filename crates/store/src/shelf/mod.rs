//! Shelves, and what is on them. Whatever reads or changes an item names its shelf too, so a
//! caller cannot reach another shelf's by forgetting a check.

mod classes;
mod items;
mod keys;
mod packs;
mod pictures;
mod saving;
mod whole;

use story::{ItemId, PictureId, ShelfId, Story, StoryId};

pub use classes::ClassRow;
pub(crate) use saving::end_uploads;
pub use whole::ShelfOrder;

use crate::Chapter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub id: ShelfId,
    pub name: Option<String>,
    /// The passphrase's hash. A shelf has one if it has a name.
    pub passphrase: Option<String>,
    /// In bytes.
    pub size: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Deck,
    Book,
}

impl ItemKind {
    fn name(self) -> &'static str {
        match self {
            Self::Deck => "deck",
            Self::Book => "story",
        }
    }
}

/// What is saved of an item.
#[derive(Clone, Debug, Default)]
pub struct Content {
    /// What a list shows of a deck.
    pub summary: String,
    /// What a search looks in, for a deck.
    pub words: String,
    pub body: String,
    /// The pictures that must last as long as it does.
    pub pictures: Vec<PictureId>,
    /// The stories that a book points to, in order, each with the book's own changes to it.
    pub chapters: Vec<(StoryId, String)>,
    /// Those of them that come with it, and were told at no table here.
    pub stories: Vec<Story>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: ItemId,
    pub kind: ItemKind,
    /// 1 when it is added, and one more at each change.
    pub revision: u32,
    /// Milliseconds since 1970.
    pub changed_at: i64,
    /// The secret that lets anyone read it.
    pub link: Option<String>,
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub entry: Entry,
    pub body: String,
    /// A book's.
    pub chapters: Vec<Chapter>,
}
