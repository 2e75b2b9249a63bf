//! Tables' logs, stories and people's shelves, in SQLite or PostgreSQL. It knows nothing of what
//! records and items mean.
//!
//! A write returns once it would survive a power cut. Moves that arrive together share a commit.
//!
//! With no feature, it works [within](Store::within) a connection that its host opened, and builds
//! for wasm32. The features `folder` and `postgres` are for a host that has threads and files.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

#[cfg(feature = "folder")]
mod blocking;
mod books;
mod error;
#[cfg(feature = "folder")]
mod folder;
mod follow;
mod inline;
#[cfg(feature = "folder")]
mod location;
mod pictures;
#[cfg(feature = "postgres")]
mod postgres;
mod quota;
mod schema;
mod shelf;
mod sql;
mod sqlite;
mod store;
mod stories;
mod tables;
mod upgrade;

#[cfg(feature = "folder")]
pub use error::CopyError;
pub use error::{Error, OpenError};
#[cfg(feature = "folder")]
pub use folder::partial::remove_partial_copies;
pub use follow::{FollowKind, FollowRow, LogEnd};
#[cfg(feature = "folder")]
pub use location::Location;
#[cfg(feature = "postgres")]
pub use postgres::{Beat, DatabaseUrl, Node, Nodes, UrlError};
pub use quota::Quota;
pub use shelf::{Content, Entry, Item, ItemKind, Shelf};
pub use store::Store;
pub use stories::Chapter;
pub use upgrade::{OldBook, Outdated};
