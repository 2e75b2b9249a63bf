//! La Fabrique, as a table hosts it. The host is the adult, and nobody sees the table until the
//! adult lets their device in. The rules are in `rules`.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod children;
mod door;
mod eraser;
mod error;
mod event;
mod game;
mod lesson;
mod lobby;
mod plan;
mod pointing;
mod round;
mod settings;
mod splice;
mod stories;
mod teaching;

pub use builder_rules::lesson::LessonStep;
pub use eraser::Eraser;
pub use error::Error;
pub use event::{BuilderEvent, Events};
pub use game::Builder;
pub use plan::{Newcomer, Plan};
pub use pointing::Pointing;
pub use settings::{Prompts, Settings, builder_cards};
pub use splice::Splice;
pub use teaching::Teaching;
