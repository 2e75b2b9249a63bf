//! What a table asks of a game. A game decides and describes: it stores nothing and sends nothing.

use std::fmt::Debug;
use std::future::ready;
use std::sync::Arc;

use platform::{Dice, Fault, Platform};
use rules::{Millis, Seat};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use story::{Change, PackId, Readers, StoryId};
use ts_rs::TS;

use crate::{
    Actor, DeviceId, Library, Pack, Packs, Presence, Room, RoomCommand, RoomEvent, Seating,
};

/// What all the tables of one host share.
pub struct Services {
    pub platform: Arc<dyn Platform>,
    pub library: Arc<dyn Library>,
    pub packs: Packs,
}

/// What a game may use while it decides.
pub struct Context<'a> {
    pub room: &'a Room,
    pub now: Millis,
    pub dice: &'a mut Dice,
    pub services: &'a Services,
}

/// A move is a list of these: all of them happen, or none.
#[derive(Debug)]
pub enum Event<E> {
    Room(RoomEvent),
    Game(E),
}

/// How much of what devices see an event can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// A story's words, which its news tells whole.
    Words,
    /// The game in hand.
    Play,
    /// The room or the set-up too.
    Everything,
}

/// How much of a table a device is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    /// Its game's name, its language, and whether it is locked.
    Nothing,
    /// The room and the game, without the words that are heard there.
    Moves,
    Everything,
}

/// What comes of something that is not a command, and so is never acknowledged.
#[derive(Debug)]
pub enum Outcome<E, M> {
    Nothing,
    Move(Vec<Event<E>>),
    /// For all who see the table. It changes nothing that is stored.
    Show(M),
    /// The same, and it may change the game's [hints](Game::hints).
    ShowAndHint(M),
    /// For the socket that asked.
    Answer(M),
}

/// For a part of the protocol that a game has no use for.
#[derive(Debug, Serialize, Deserialize, TS)]
#[ts(type = "never")]
pub enum Never {}

/// It is stored, so every later version must read it.
pub trait GameEvent: Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What all who see the table are told of it.
    type News: Serialize + TS + 'static;

    fn news(&self) -> Option<Self::News>;

    fn reach(&self) -> Reach;

    /// The packs that applying it takes.
    fn packs(&self) -> &[PackId];
}

pub trait Game: Sized + Send + Sync + 'static {
    /// The key of its commands and of its stored events.
    const NAME: &'static str;
    const SEATING: Seating;

    /// What the operator may choose for all of its tables.
    type Options: Clone + Send + Sync + 'static;
    type Command: DeserializeOwned + TS + Send + 'static;
    /// A message with no id, such as a keystroke.
    type Signal: DeserializeOwned + TS + Send + 'static;
    type Event: GameEvent;
    type Error: Serialize + TS + Send + 'static;
    /// How the next game will be played, as anyone may see it.
    type Setup: Serialize + TS + 'static;
    /// The game in hand, as anyone may see it.
    type Play: Serialize + TS + 'static;
    /// What one device alone may see.
    type Private: Serialize + TS + 'static;
    /// What is sent outside a state.
    type Message: Serialize + TS + Send + 'static;

    fn new(options: Self::Options) -> Self;

    /// The set-up of a new table. It is stored, so that a later change of defaults leaves the table alone.
    fn opening(&self) -> Self::Event;

    fn decide(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: Self::Command,
    ) -> impl Future<Output = Result<Vec<Event<Self::Event>>, Self::Error>> + Send;

    /// A command about the room, with what it means for the game.
    fn decide_for_room(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: RoomCommand,
        presence: Presence,
    ) -> Result<Vec<Event<Self::Event>>, Self::Error>;

    fn signal(
        &mut self,
        context: Context<'_>,
        device: Option<DeviceId>,
        signal: Self::Signal,
    ) -> impl Future<Output = Result<Outcome<Self::Event, Self::Message>, Self::Error>> + Send;

    /// It checks no rule, so a fix to the rules cannot change a stored game.
    fn apply(&mut self, event: &Self::Event, room: &Room, packs: &[Arc<Pack>], now: Millis);

    /// Called once the whole log has been applied, whose stories are stored already.
    fn resume(&mut self, context: Context<'_>) -> impl Future<Output = Result<(), Fault>> + Send;

    /// What the events applied since the last call did to stories.
    fn story_changes(&mut self, room: &Room) -> Vec<Change>;

    /// Who may have the book of the game in hand.
    fn readers(&self, room: &Room) -> Option<Readers<DeviceId>>;

    /// Only an event that reaches [everything](Reach::Everything) may change it.
    fn sight(&self, room: &Room, device: Option<DeviceId>) -> Sight;

    /// Whether this device has a part in the game that the room does not know of.
    fn needs(&self, _device: DeviceId) -> bool {
        false
    }

    /// Whether this device is let in, and the host has allowed it to keep voices.
    fn may_record(&self, _room: &Room, _device: DeviceId) -> bool {
        false
    }

    /// Whether it may add that seat's voice or drawing to this story.
    fn may_add_to(&self, _: &Room, _: DeviceId, _story: &StoryId, _seat: Option<Seat>) -> bool {
        false
    }

    /// Whether it is, or was, the device of whoever has this seat, and so may take their voice out.
    fn speaks_for(&self, room: &Room, device: DeviceId, seat: Seat) -> bool {
        let mut sitters = room.seats.iter().chain(&room.former);
        sitters.any(|sitter| sitter.seat == seat && sitter.device == device)
    }

    fn setup(&self) -> Self::Setup;

    /// Unless it is to be `whole`, it may leave out what the last state had.
    fn play(&self, now: Millis, whole: bool, sight: Sight) -> Option<Self::Play>;

    fn private(&self, room: &Room, device: Option<DeviceId>) -> Self::Private;

    /// For a socket that comes to see everything, before its next state.
    fn greeting(&self) -> Option<Self::Message> {
        None
    }

    /// For single devices, after each state.
    fn hints(&self, _room: &Room) -> Vec<(DeviceId, Self::Message)> {
        Vec::new()
    }

    /// The next move that time or absence calls for. `present` is `None` for a device that may only
    /// be reloading.
    fn due(
        &self,
        _context: Context<'_>,
        _present: impl Fn(DeviceId) -> Option<bool>,
    ) -> Vec<Event<Self::Event>> {
        Vec::new()
    }

    /// When a move will be due.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// One step of the computer player who has waited longest, if one is ready.
    fn play_computer(
        &mut self,
        _context: Context<'_>,
    ) -> impl Future<Output = Outcome<Self::Event, Self::Message>> + Send {
        ready(Outcome::Nothing)
    }

    /// When a computer player will be ready.
    fn computer_deadline(&self) -> Option<Millis> {
        None
    }
}

impl<E: GameEvent> Event<E> {
    pub fn reach(&self) -> Reach {
        match self {
            Self::Room(_) => Reach::Everything,
            Self::Game(event) => event.reach(),
        }
    }

    pub fn of_game(&self) -> Option<&E> {
        match self {
            Self::Room(_) => None,
            Self::Game(event) => Some(event),
        }
    }
}
