//! What is stored. Every later version must read it: add variants and defaulted fields, and change none.

use decks::GameKind;
use serde::{Deserialize, Serialize};

use crate::builder::BuilderEvent;
use crate::room::{DeviceId, RoomEvent};
use crate::tale::TaleEvent;

/// One move: all of its events happen, or none.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    /// The command that caused it, so that a repeat is known after a restart too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Stamp>,
    pub events: Vec<Event>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub device: DeviceId,
    pub id: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    /// The first event of every table.
    Opened(GameKind),
    Room(RoomEvent),
    Tale(TaleEvent),
    Builder(BuilderEvent),
}

impl Record {
    /// Whether this version reads a stored record and writes it back the same.
    pub fn survives(json: &str) -> bool {
        serde_json::from_str::<Self>(json).is_ok_and(|record| record.json() == json)
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("events have only string keys")
    }
}
