//! A live table: one task owns it, so its moves have one order and need no lock.

mod attendance;
mod broadcast;
mod company;
mod ear;
mod followed;
mod hosted;
mod microphones;
mod record;
mod registry;
mod relay;
mod rewrite;
mod state;
mod stories;
mod task;

pub(crate) use followed::{erase, furnish, tellings};
pub(crate) use hosted::{Context, Play, Private, Setup, Tidings};
pub(crate) use record::Event;
pub(crate) use registry::{Connection, Tables};
pub(crate) use state::open;
pub(crate) use stories::stories;
