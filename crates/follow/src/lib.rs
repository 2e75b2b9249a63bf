//! The follow-up of children's storytelling: children, groups, lessons, marks and reports. It points
//! to stories and adds the adult's notes; it holds none of their words as told.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

pub mod bin;
pub mod child;
pub mod curriculum;
pub mod erasure;
mod error;
pub mod export;
mod filed;
pub mod goal;
pub mod group;
pub mod kind;
pub mod latecomer;
pub mod lesson;
mod lesson_titles;
pub mod lock;
mod logs;
mod merge;
pub mod model;
pub mod moving;
mod notes;
pub mod observation;
pub mod overview;
pub mod plans;
pub mod progress;
mod records;
pub mod retention;
pub mod sheet;
mod sitting;
pub mod start;
pub mod trial;
pub mod upgrade;

pub use erasure::Copies;
pub use error::{Error, Refusal};
pub use logs::LiveTables;
pub use records::Records;
