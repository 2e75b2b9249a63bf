//! The messages that every table has, whatever its game. `docs/protocol.md` describes them.

use std::borrow::Cow;

use bytes::Bytes;
use room::{Claim, DeviceId, Game, RoomView, Sight};
use rules::Seat;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use story::{BadInput, StoryId};
use ts_rs::TS;

/// What a client asks and waits to have answered.
#[derive(Debug, Deserialize, TS)]
#[ts(rename = "CommandMessage", concrete(C = String))]
pub struct Request<C> {
    pub id: String,
    #[ts(type = "Command")]
    pub command: C,
}

/// A part that is absent has not changed. The first state of a connection has them all.
/// The shared parts come as JSON, so that they are written once for the whole table.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "StateMessage", concrete(P = String))]
pub enum State<'a, P> {
    State {
        seq: u32,
        #[ts(type = "Array<News>")]
        news: &'a RawValue,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(as = "Option<RoomView>", optional)]
        room: Option<&'a RawValue>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(type = "Setup", optional)]
        setup: Option<&'a RawValue>,
        #[ts(type = "Play | null")]
        play: &'a RawValue,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        you: Option<You<P>>,
    },
}

/// What is this connection's alone.
#[derive(Serialize, TS)]
#[ts(concrete(P = String))]
pub struct You<P> {
    pub device: Option<DeviceId>,
    /// By right, or as a stand-in.
    pub host: bool,
    /// The host by right.
    pub owner: bool,
    /// Absent if it sees everything. With `nothing`, `setup` has only its `game`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sight: Option<Sight>,
    /// The claims that it may grant, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub grants: Option<Vec<Claim>>,
    pub seats: Vec<Seat>,
    #[ts(type = "Private")]
    pub private: P,
}

/// Who looks on without a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Audience {
    /// Those that are admitted, and those that wait and are still there.
    pub watchers: Vec<WatcherView>,
    /// How many connections see the game, and have neither sat down nor knocked.
    pub others: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WatcherView {
    pub device: DeviceId,
    pub admitted: bool,
    pub present: bool,
}

/// A game's part of a state, which says what game it is.
#[derive(Serialize)]
pub(crate) struct OfGame<T> {
    game: &'static str,
    #[serde(flatten)]
    part: T,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "NoticeMessage", concrete(P = String))]
pub enum Notice<'a, P = ()> {
    Ack {
        id: &'a str,
    },
    Refused {
        id: &'a str,
        #[ts(type = "Problem")]
        problem: P,
    },
    /// About no command in particular. After a fatal one the socket closes, and trying again will not help.
    Error {
        #[ts(type = "Problem")]
        problem: P,
        fatal: bool,
    },
    /// To the host by right, when it changes. Until the first, nobody looks on.
    Audience(&'a Audience),
    /// Those whose microphone is being kept now. Until the first, none is.
    Recording {
        devices: &'a [DeviceId],
        /// The microphones that stand by, in the same order for everyone.
        ready: &'a [ReadyRecorder],
    },
    /// Another socket says that this story's voices and drawings are to be listed again.
    MediaChanged {
        story: &'a StoryId,
    },
    Pong,
}

pub(crate) fn of_game<G: Game, T>(part: T) -> OfGame<T> {
    OfGame {
        game: G::NAME,
        part,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReadyFor {
    /// Its device's seats.
    Own,
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReadyRecorder {
    pub device: DeviceId,
    pub purpose: ReadyFor,
}

/// A message's `type`, which says who is to read the rest.
pub fn type_of(message: &str) -> Result<Cow<'_, str>, BadInput> {
    #[derive(Deserialize)]
    struct Typed<'a> {
        #[serde(borrow)]
        r#type: Cow<'a, str>,
    }
    let typed = serde_json::from_str::<Typed>(message).map_err(BadInput::malformed)?;
    Ok(typed.r#type)
}

/// Answers by id where the message has one, so that its sender stops sending it.
pub fn refuse(message: &str, problem: impl Serialize) -> Bytes {
    #[derive(Deserialize)]
    struct Addressed {
        id: String,
    }
    match serde_json::from_str(message) {
        Ok(Addressed { id }) => encode(&Notice::Refused { id: &id, problem }),
        Err(_) => encode(&Notice::Error {
            problem,
            fatal: false,
        }),
    }
}

pub fn encode<T: Serialize>(message: &T) -> Bytes {
    // Room for most states, which would otherwise be moved four times as they grow.
    let mut json = Vec::with_capacity(1024);
    serde_json::to_writer(&mut json, message).expect("messages have only string keys");
    json.into()
}

pub(crate) fn raw(part: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(part).expect("views have only string keys")
}
