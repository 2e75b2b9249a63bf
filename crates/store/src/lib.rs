//! Each table's log, on disk. It knows nothing of what the records mean.
//!
//! A write returns once it would survive a power cut. Writes that arrive together share a commit.

mod backup;
mod error;
mod folder;
mod schema;
mod sqlite;
mod tables;
mod writer;

pub use backup::{CopyError, backup, restore};
pub use error::{Error, OpenError};
pub use sqlite::Store;
