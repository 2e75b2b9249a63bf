//! Stories. One lasts for as long as its table does, or a book or a follow-up points to it.

mod reading;
mod removal;
mod writing;

use story::Story;

pub(crate) use reading::{SHOWN, Words, chapters, stories};
pub(crate) use removal::{delete_book_if_empty, erase, leave_table, rebind, unbind};
pub(crate) use writing::{bind, change, changes_only_episodes, insert};

/// A story in a book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub story: Story,
    /// The book's own, and empty if it has made none.
    pub changes: String,
}
