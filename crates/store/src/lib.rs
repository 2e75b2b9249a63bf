//! Tables' logs and people's shelves, in SQLite or PostgreSQL. It knows nothing of what records and
//! items mean.
//!
//! A write returns once it would survive a power cut. Moves that arrive together share a commit.

mod error;
mod follow;
mod postgres;
mod schema;
mod shelf;
mod sql;
mod sqlite;
mod store;
mod tables;

pub use error::{CopyError, Error, OpenError};
pub use follow::{FollowKind, FollowRow, LogEnd};
pub use postgres::{Beat, DatabaseUrl, Node, Nodes, UrlError};
pub use shelf::{Content, Entry, Item, ItemKind, Quota, Shelf};
pub use store::{Location, Store};
