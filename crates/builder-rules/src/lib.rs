//! La Fabrique: each child gathers the parts of a story on a board, then tells it.
//!
//! ```
//! use rand::SeedableRng;
//! use rules::Seat;
//! use builder_rules::{Actor, Card, Category, Game, Input, Mode, Parts, Rules, Setup, deal};
//!
//! let cards = Category::ALL.map(Card::Part).repeat(24);
//! let rules = Rules { mode: Mode::Draft, variants: vec![], rounds: 1, parts: Parts(5) };
//! let setup = Setup { rules, seats: vec![Seat(0), Seat(1)], first: Seat(0), set_aside: vec![] };
//! let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
//! let mut game = Game::new(cards.clone(), deal(&setup, &cards, &mut rng).unwrap());
//!
//! let child = Actor::child(Seat(0));
//! let view = game.view(&child);
//! let roll = Input { by: child, step: view.step, action: view.offers[0].clone() };
//! for event in game.decide(roll, &mut rng).unwrap() {
//!     game.apply(&event);
//! }
//! assert!(game.view(&Actor::default()).dice[0].face <= 6);
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod action;
mod apply;
mod board;
mod card;
mod deal;
mod dealing;
mod event;
mod gallery;
mod game;
mod gather;
mod latecomer;
pub mod lesson;
mod offers;
mod parts;
mod pointing;
mod refusal;
mod removal;
mod retelling;
mod roll;
mod setup;
mod simulate;
mod state;
mod telling;
mod turn;
mod undo;
mod view;

pub use action::{Action, Actor, Input, Step};
pub use board::{Board, Feeling, Picture, Progress};
pub use card::{Card, Category, Face};
pub use deal::{Deal, Retelling};
pub use dealing::deal;
pub use event::Event;
pub use game::Game;
pub use parts::{Parts, Stop};
pub use pointing::LONGEST_LINE;
pub use refusal::Refusal;
pub use setup::{MAX_BOARDS, MAX_ROUNDS, Mode, Rules, Setup, SetupError, Shortage, Variant};
pub use simulate::simulate;
pub use state::{Die, News, Phase};
pub use view::{Column, View};
