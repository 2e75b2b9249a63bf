//! Pictures for people's own cards: what they upload, and a search of the built-in ones. It knows
//! nothing of shelves or storage.
//!
//! ```
//! use decks::{GameKind, Kind};
//! use language::Lang;
//!
//! let picture = pictures::suggest(GameKind::Builder, Kind::Character, "Une girafe", Lang::Fr);
//! assert_eq!(picture, Some("emoji:giraffe"));
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod catalogue;
mod crop;
mod decoding;
mod format;
mod head;
mod refusal;
mod search;
mod suggestion;
mod upload;

pub use crop::Crop;
pub use decoding::{MAX_BYTES, memory_for};
pub use refusal::Refusal;
pub use search::{Found, search};
pub use suggestion::suggest;
pub use upload::{MAX_DRAWING_BYTES, SIDE, adopt, drawing, prepare, within};
