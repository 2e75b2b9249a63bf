//! A blocking client for tests. It speaks JSON as `docs/protocol.md` describes it, and shares no
//! type with the server, so a change to the wire cannot pass unseen.
//!
//! A method panics on what it does not expect, unless it returns a `Result`.

mod arriving;
mod bot;
mod client;
pub mod fuzz;
mod log;
mod party;
mod photo;
mod postgres;
mod site;
pub mod voice;
mod workshop;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

pub use client::{Client, Closed};
pub use log::{store_log, stored_log, timeless};
pub use party::Party;
pub use photo::progressive_jpeg;
pub use postgres::{Postgres, free_port};
pub use serde_json::{Value, json};
pub use site::{Reply, Site};
pub use tungstenite::Message;

/// How long anything is waited for. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// `command!(room.sit, name = "Ada")` is `{"room": {"type": "sit", "name": "Ada"}}`.
#[macro_export]
macro_rules! command {
    ($area:ident . $kind:ident $(, $field:ident = $value:expr)* $(,)?) => {
        $crate::json!({ stringify!($area): { "type": stringify!($kind) $(, stringify!($field): $value)* } })
    };
}

/// A token, or a command's id, that this process has not used yet.
pub fn token() -> String {
    static MADE: AtomicU64 = AtomicU64::new(0);
    format!("70ce{:028x}", MADE.fetch_add(1, Ordering::Relaxed))
}

/// The items of a JSON array, and none for anything else.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Polls for what the server announces on no socket.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "waited in vain");
        thread::sleep(Duration::from_millis(20));
    }
}
