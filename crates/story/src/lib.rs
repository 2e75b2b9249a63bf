//! A story, and the names and small texts that every part of the core shares.
//!
//! A story has one home. Its table writes it, with the move that changes it; books and the
//! follow-up only point to it.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod card_name;
mod change;
mod code;
mod ids;
mod input;
mod medium;
mod record;
mod spot;
mod token;

pub use card_name::CardName;
pub use change::{Change, Opening, Reader, Readers, Writing};
pub use code::Code;
pub use ids::{ChildId, ItemId, MediumId, PackId, PictureId, ShelfId, StoryId};
pub use input::{BadInput, Field, require};
pub use medium::{Medium, MediumKind, Page, drawing_on, voices_on};
pub use record::{Episode, Head, Stage, Story};
pub use rules::{Fading, Part, Telling};
pub use spot::Spot;
pub use token::TokenHash;
