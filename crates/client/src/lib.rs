//! The web client, as built from `web/`. It is a crate of its own so that a change to the server
//! does not rebuild the client, nor the other way round.

/// Each file's path and bytes.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
