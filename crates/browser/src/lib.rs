//! The core in a Web Worker. `web/src/host/` calls it, and keeps its pages in IndexedDB.
//!
//! Each call runs to its end and waits for nothing. The worker holds back what the call said until
//! the pages that it wrote are stored.

#![cfg(target_family = "wasm")]

mod disk;
mod host;
mod tables;
mod thread;
mod worker;

pub use disk::mount;
pub use host::Host;
