//! Shelves: a person's decks and books, and who may reach them. It knows no route and no table.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

pub mod access;
pub mod archive;
pub mod bin;
mod book;
pub mod classes;
mod deck;
pub mod editing;
mod error;
pub mod files;
pub mod items;
pub mod keeping;
pub mod links;
mod owner;
pub mod photos;
pub mod reading;
pub mod recovery;
pub mod tickets;
pub mod upgrade;
mod work;
mod written_code;

pub use deck::OwnCards;
pub use error::{Error, Refusal};
pub use owner::{Owner, Shelves};
pub use work::{MAX_BYTES, Work};
