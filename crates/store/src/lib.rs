//! Tables' logs and people's shelves, on disk. It knows nothing of what records and items mean.
//!
//! A write returns once it would survive a power cut. Writes that arrive together share a commit.

mod backup;
mod error;
mod folder;
mod queue;
mod schema;
mod shelf;
mod sqlite;
mod tables;
mod writer;

pub use backup::{CopyError, backup, restore};
pub use error::{Error, OpenError};
pub use shelf::{Content, Entry, Item, ItemKind, Quota, Shelf};
pub use sqlite::Store;
