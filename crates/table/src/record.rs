//! What is stored. Every later version must read it: add defaulted fields, and change none.
//!
//! An event is an object of one key: `room`, the game's name or, for a table's very first, `opened`.

use std::fmt;
use std::marker::PhantomData;

use room::{DeviceId, Event, Game};
use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const OPENED: &str = "opened";
const ROOM: &str = "room";

/// One move: all of its events happen, or none.
pub struct Record<G: Game> {
    /// The command that caused it, so that a repeat is known after a restart too.
    pub(crate) by: Option<Stamp>,
    /// Whether it is the table's first.
    pub(crate) opens: bool,
    pub events: Vec<Event<G::Event>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub device: DeviceId,
    pub id: String,
}

#[derive(Serialize, Deserialize)]
struct Stored<S, E> {
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    by: Option<S>,
    events: Vec<E>,
}

/// Something of the room's or of the game `G`'s, under its key.
pub(crate) enum Keyed<G, R, T> {
    Opened(PhantomData<fn() -> G>),
    Room(R),
    Game(T),
}

impl<G: Game> Record<G> {
    pub fn new(events: Vec<Event<G::Event>>) -> Self {
        Self {
            by: None,
            opens: false,
            events,
        }
    }

    pub fn read(json: &str) -> Option<Self> {
        let Stored { by, events } = serde_json::from_str::<Stored<_, Keyed<G, _, _>>>(json).ok()?;
        let opens = matches!(events.first(), Some(Keyed::Opened(_)));
        let event = |keyed| match keyed {
            Keyed::Opened(_) => None,
            Keyed::Room(event) => Some(Event::Room(event)),
            Keyed::Game(event) => Some(Event::Game(event)),
        };
        let events = events.into_iter().filter_map(event).collect();
        Some(Self { by, opens, events })
    }

    pub fn json(&self) -> String {
        let events = self.events.iter().map(|event| match event {
            Event::Room(event) => Keyed::<G, _, _>::Room(event),
            Event::Game(event) => Keyed::Game(event),
        });
        let opened = self.opens.then_some(Keyed::Opened(PhantomData));
        let stored = Stored {
            by: self.by.as_ref(),
            events: opened.into_iter().chain(events).collect(),
        };
        serde_json::to_string(&stored).expect("events have only string keys")
    }
}

impl<G: Game, R: Serialize, T: Serialize> Serialize for Keyed<G, R, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(1))?;
        match self {
            Self::Opened(_) => object.serialize_entry(OPENED, G::NAME)?,
            Self::Room(value) => object.serialize_entry(ROOM, value)?,
            Self::Game(value) => object.serialize_entry(G::NAME, value)?,
        }
        object.end()
    }
}

impl<'de, G: Game, R: Deserialize<'de>, T: Deserialize<'de>> Deserialize<'de> for Keyed<G, R, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(OneKey(PhantomData))
    }
}

struct OneKey<K>(PhantomData<K>);

impl<'de, G: Game, R: Deserialize<'de>, T: Deserialize<'de>> Visitor<'de>
    for OneKey<Keyed<G, R, T>>
{
    type Value = Keyed<G, R, T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "an object with the key `{ROOM}` or `{}`",
            G::NAME
        )
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        match object.next_key::<String>()?.as_deref() {
            Some(ROOM) => object.next_value().map(Keyed::Room),
            Some(OPENED) => object
                .next_value::<de::IgnoredAny>()
                .map(|_| Keyed::Opened(PhantomData)),
            Some(key) if key == G::NAME => object.next_value().map(Keyed::Game),
            _ => Err(de::Error::custom(format!(
                "this table takes `{ROOM}` and `{}`",
                G::NAME
            ))),
        }
    }
}
