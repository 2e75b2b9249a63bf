//! The core, as a host sees it: the routes, and errors as the wire has them.
//!
//! A host gives a [`Core`] its store, its [`Platform`](platform::Platform) and its own [`Hosting`].
//! It passes requests to [`routes`] and [`art_routes`], and drives each [table](Core::load) that a
//! socket says [hello](Hello) to.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod backups;
mod bin;
mod core;
mod edition;
mod hello;
mod hosting;
mod media;
mod operator;
mod problem;
mod routes;
mod storage;
mod sweep;
mod throttle;
mod upgrade;

pub use self::core::Core;
pub use backups::{Backup, Backups, Occasion, erase_in_backup};
pub use edition::{FOR_GOOD, stamp_edition};
pub use hello::{Hello, HelloMessage, Welcome, turn_away};
pub use hosting::{Hosting, Limits, ScratchFile, Settings, chosen_seed};
pub use operator::operator_pass;
pub use problem::{MAX_MESSAGE_BYTES, Problem};
pub use routes::{Channel, Visitor, art_routes, cookies, routes, starter_routes, visit_types};
pub use shelf::recovery::reset as reset_passphrase;
pub use sweep::{finish_erasures, sweep};
pub use upgrade::upgrade;
