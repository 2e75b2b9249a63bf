//! One way to query SQLite and PostgreSQL, with the schema that they share and their whole copies.
//!
//! A write returns once it would survive a power cut. Writes that arrive together share a commit.
//!
//! With no feature, it works [within](Database::within) a connection that its host opened, and
//! builds for wasm32. The features `folder` and `postgres` are for a host with threads and files.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

#[cfg(feature = "folder")]
mod blocking;
mod error;
#[cfg(feature = "folder")]
pub mod folder;
mod handle;
mod inline;
#[cfg(feature = "postgres")]
pub mod postgres;
mod schema;
mod sql;
mod sqlite;

#[cfg(feature = "folder")]
pub use error::CopyError;
pub use error::{Error, OpenError};
pub use handle::Database;
pub use rusqlite::Connection;
pub use sql::{FromRow, Sql, ToValue, Value};
