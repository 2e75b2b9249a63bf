//! Shelves, and what is on them. Whatever reads or changes an item names its shelf too, so a
//! caller cannot reach another shelf's by forgetting a check.

mod items;
mod keys;
mod packs;
mod pictures;
mod quota;
mod saving;

pub(crate) use quota::OVERHEAD;
pub use quota::Quota;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub id: String,
    pub name: Option<String>,
    /// The passphrase's hash. A shelf has one if it has a name.
    pub passphrase: Option<String>,
    /// In bytes.
    pub size: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Deck,
    Story,
}

impl ItemKind {
    fn name(self) -> &'static str {
        match self {
            Self::Deck => "deck",
            Self::Story => "story",
        }
    }
}

/// What is saved of an item.
#[derive(Clone, Debug, Default)]
pub struct Content {
    /// What a list shows.
    pub summary: String,
    /// What a search looks in.
    pub words: String,
    pub body: String,
    /// The pictures that must last as long as it does.
    pub pictures: Vec<String>,
}

/// An item without its body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: String,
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
}
