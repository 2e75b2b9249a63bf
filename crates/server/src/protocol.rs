//! The messages of a table's socket. `docs/protocol.md` describes them.

use axum::extract::ws::Utf8Bytes;
use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::builder::BuilderCommand;
use crate::listening::{Fault, ListeningView, Phrase, Purpose, SpeechRequest, SpeechStatus, Take};
use crate::problem::Problem;
use crate::room::{DeviceId, RoomCommand, RoomView};
use crate::table::{Play, Private, Setup, Tidings};
use crate::tale::{Keys, Reaction, TaleCommand, WholePage};

pub(crate) const VERSION: u32 = 1;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ClientMessage {
    /// Without a token, the connection only watches.
    Hello {
        protocol: u32,
        table: String,
        #[ts(optional)]
        token: Option<String>,
    },
    Command {
        id: String,
        command: Command,
    },
    Write(Keys),
    React {
        seat: Seat,
        reaction: Reaction,
    },
    /// Opens this connection's microphone, or closes it. Sound goes in binary frames.
    Microphone {
        purpose: Option<Purpose>,
    },
    /// The sound that follows is a recording to write down. Without a `take`, that recording has ended.
    Dictate {
        take: Option<Take>,
    },
    /// About the server's speech model.
    Speech {
        request: SpeechRequest,
    },
    Ping,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Room(RoomCommand),
    Tale(TaleCommand),
    Builder(BuilderCommand),
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage<'a> {
    Welcome {
        protocol: u32,
        public_url: Option<&'a str>,
        network_url: Option<String>,
        keep_days: u32,
        /// Whether a language model words the computer tellers' sentences.
        language_model: bool,
        /// False where the operator has switched listening off.
        speech: bool,
    },
    /// A part that is absent has not changed. The first state of a connection has them all.
    /// The shared parts come as JSON, so that they are written once for the whole table.
    State {
        seq: u32,
        #[ts(as = "Vec<Tidings>")]
        news: &'a RawValue,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(as = "Option<RoomView>", optional)]
        room: Option<&'a RawValue>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(as = "Option<Setup>", optional)]
        setup: Option<&'a RawValue>,
        #[ts(as = "Option<Play>")]
        play: &'a RawValue,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        you: Option<You>,
    },
    /// Before a connection's first state, in a game that has text.
    Page {
        page: WholePage<'a>,
    },
    /// The teller's open text is now this.
    Typing {
        open: &'a str,
    },
    /// To a beginner alone: their cards that the teller has just mentioned.
    Glow {
        cards: Vec<CardId>,
    },
    Reaction {
        seat: Seat,
        reaction: Reaction,
    },
    /// Until a connection gets one, no microphone is open.
    Listening(ListeningView),
    Dictated(Phrase),
    /// This connection's microphone or dictation is refused, or has been closed.
    NotHeard {
        fault: Fault,
    },
    Speech(SpeechStatus),
    Ack {
        id: &'a str,
    },
    Refused {
        id: &'a str,
        problem: Problem,
    },
    /// About no command in particular. After a fatal one the socket closes, and trying again will not help.
    Error {
        problem: Problem,
        fatal: bool,
    },
    Pong,
}

/// What is this connection's alone.
#[derive(Debug, Serialize, TS)]
pub(crate) struct You {
    pub device: Option<DeviceId>,
    pub host: bool,
    pub seats: Vec<Seat>,
    pub private: Private,
}

impl ServerMessage<'_> {
    pub fn text(&self) -> Utf8Bytes {
        // Room for most states, which would otherwise be moved four times as they grow.
        let mut json = Vec::with_capacity(1024);
        serde_json::to_writer(&mut json, self).expect("messages have only string keys");
        json.try_into().expect("JSON is UTF-8")
    }
}

pub(crate) fn raw(part: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(part).expect("views have only string keys")
}
