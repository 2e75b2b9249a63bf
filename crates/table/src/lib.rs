//! One table as a state machine, whatever its game. Its host hands it each message, and wakes it
//! at its deadline. It decides, stores, and then tells; nothing else sends to a device.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod any;
mod attendance;
mod audience;
mod broadcast;
mod journal;
mod kind;
mod live;
mod log_size;
mod record;
mod recording;
mod refusal;
mod showing;
mod state;
mod wire;

pub use any::AnyTable;
pub use attendance::{Outbox, SocketId};
pub use journal::{Entry, Journal, Unstored};
pub use kind::{Kind, KindOf};
pub use live::{Surroundings, Table};
pub use record::Record;
pub use recording::{MediaRights, MediaSignal};
pub use refusal::Refusal;
pub use showing::Showing;
pub use state::{game_of, replay_stories};
pub use wire::{Notice, Request, State, encode, refuse, type_of};
