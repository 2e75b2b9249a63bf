//! Le Conte: everyone tells one tale, and each steers it to a secret ending.
//!
//! ```
//! use rand::SeedableRng;
//! use rules::tale::{self, Card, Family, FirstTeller, Game, Input, Player, Settings, Setup};
//! use rules::{Millis, Seat};
//!
//! let place = Card::Story { family: Family::Place, interrupt: false, rank: 0, easy: true };
//! let mut cards = vec![place; 30];
//! cards.extend([Card::Ending { easy: true }; 4]);
//! let setup = Setup {
//!     players: vec![Player::at(Seat(0)), Player::at(Seat(1))],
//!     first_teller: FirstTeller::Named { seat: Seat(0) },
//!     settings: Settings::classic(),
//!     hears_teller: false,
//! };
//! let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
//! let deal = tale::deal(&setup, &cards, &mut rng).unwrap();
//! let mut game = Game::new(cards.into(), deal, Millis(0));
//!
//! let action = game.hand(Seat(0)).unwrap().offers[0];
//! for event in game.decide(Input::Player { seat: Seat(0), action }, &mut rng).unwrap() {
//!     game.apply(&event, Millis(0));
//! }
//! assert_eq!(game.view(Millis(0)).played.len(), 1);
//! ```

mod action;
mod apply;
mod card;
mod challenge;
mod clock;
mod curtain;
mod decide;
mod draw;
mod ending;
mod event;
mod game;
mod hold;
mod interrupt;
mod offer;
mod presence;
mod refusal;
mod sentence;
mod settings;
mod setup;
mod shares;
mod telling;
mod together;
mod undo;
mod view;
mod vote;

pub use action::{Action, HostAction, Input, InterruptBy, Reason, Turn};
pub use card::{Card, Family};
pub use clock::{ClockKind, ClockView};
pub use curtain::CurtainCall;
pub use event::{Event, Motion, News, Pile, Secret, Verdict};
pub use game::{Game, Phase, Played, Presence};
pub use refusal::Refusal;
pub use sentence::Sentence;
pub use settings::{Durations, Settings, TwoEndings};
pub use setup::{
    Deal, FirstTeller, MAX_PLAYERS, MIN_PLAYERS, Player, Setup, SetupError, TurnedUp, YOUNG_HAND,
    deal,
};
pub use shares::{Share, share_out};
pub use together::{OpenHand, TogetherView};
pub use undo::{LastMove, MoveKind};
pub use view::{Hand, PlayerView, View, VoteView};
pub use vote::VoteWay;
