//! Le Conte, as a table hosts it: its lobby, its typed or heard page, its computer tellers, and the
//! story that it writes. The rules are in `rules`.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod cards;
mod computers;
mod error;
mod event;
mod game;
mod goal;
mod lobby;
mod message;
mod page;
mod round;

pub use cards::rule_cards;
pub use computers::{LanguageModel, TellerOptions};
pub use error::Error;
pub use event::Events;
pub use game::Tale;
pub use page::UNHEARD;
pub use round::{Floor, Hearing, Lifted};
