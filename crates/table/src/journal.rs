use std::ops::Range;

use platform::{BoxFuture, Fault};
use story::{Code, PackId, Writing};

/// Where a table's moves are kept.
pub trait Journal: Send + Sync {
    /// Some of a table's records, in order: none, if there is no such table.
    fn log(&self, code: Code, wanted: Range<u32>) -> BoxFuture<'_, Result<Vec<String>, Fault>>;

    /// Returns once the entry would survive a power cut.
    fn append(&self, entry: Entry) -> BoxFuture<'_, Result<(), Unstored>>;
}

/// One move, and what it does to stories: all of it is stored, or none.
#[derive(Debug)]
pub struct Entry {
    pub code: Code,
    /// From 0.
    pub seq: u32,
    pub record: String,
    /// Whether someone's tap is waiting for it.
    pub asked: bool,
    /// Those that must now last as long as the table does.
    pub packs: Vec<PackId>,
    pub writing: Writing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unstored {
    /// Nothing has changed.
    Refused(Fault),
    /// The log has a record of that number.
    Taken,
    /// It may have been stored, or not.
    Unknown,
}
