//! What every game shares: devices, seats, the host, packs of cards, and the trait [`Game`].

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod game;
mod library;
mod own_decks;
mod packs;
mod refusal;
mod seats;

pub use game::{Context, Event, Game, GameEvent, Never, Outcome, Reach, Services, Sight};
pub use library::Library;
pub use own_decks::{OwnDeck, check_deck_count, chosen_packs};
pub use packs::{Pack, Packs, card_in, pack_ids};
pub use refusal::{OwnDecksRefusal, PackError, Refusal};
pub use seats::{
    Access, Actor, Claim, Computer, DeviceId, MOST_DEVICES, Presence, Room, RoomCommand, RoomEvent,
    RoomView, Seating, Sitter, Watcher, Young,
};
