//! What the core asks of the program that hosts it. The core reads no clock, draws no random number
//! and starts no thread by itself, so the same code runs in the server and in a browser.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod fault;
mod platform;
mod wrap;

pub use fault::{Fault, Overload};
pub use futures_util::future::BoxFuture;
pub use platform::{Dice, Platform, Weight, Work};
