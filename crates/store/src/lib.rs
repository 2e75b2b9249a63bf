//! Tables' logs, stories and people's shelves, as statements for a [`database`]. It knows nothing of
//! what records and items mean.
//!
//! With no feature it builds for wasm32. `folder` and `postgres` are for a host with threads and files.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod bin;
mod books;
mod calendar;
mod follow;
#[cfg(feature = "folder")]
mod location;
mod media;
mod media_links;
mod pictures;
mod quota;
#[cfg(feature = "folder")]
mod restoring;
mod shelf;
mod store;
mod stories;
mod tables;
mod tickets;
mod upgrade;

pub use bin::{BinKind, Binned, Cause};
pub use calendar::{Calendar, DAY};
#[cfg(feature = "folder")]
pub use database::CopyError;
#[cfg(feature = "folder")]
pub use database::folder::{free_space, make_private, partial};
#[cfg(feature = "postgres")]
pub use database::postgres::{Beat, DatabaseUrl, Node, Nodes, UrlError};
pub use database::{Error, OpenError};
pub use follow::{Erased, FollowKind, FollowRow, IdUse, LockCode, LogEnd};
#[cfg(feature = "folder")]
pub use location::Location;
pub use media::{Holding, Maker, NewMedium, NotAdded, SILENT};
pub use quota::Quota;
pub use shelf::{ClassRow, Content, Entry, Item, ItemKind, Shelf, ShelfOrder};
pub use store::Store;
pub use stories::Chapter;
pub use upgrade::{OldBook, Outdated};
