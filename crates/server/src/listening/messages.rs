//! What clients and the server say to each other about listening.

use axum::body::Bytes;
use room::DeviceId;
use rules::Millis;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// From a client. Sound goes in binary frames.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ListeningRequest {
    /// Opens this connection's microphone, or closes it.
    Microphone { purpose: Option<Purpose> },
    /// The sound that follows is a recording to write down. Without a `take`, that recording has ended.
    Dictate { take: Option<Take> },
    /// About the server's speech model.
    Speech {
        request: SpeechRequest,
        /// Only the operator may choose one.
        #[ts(optional)]
        operator_key: Option<String>,
    },
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ListeningMessage {
    /// Until a connection gets one, no microphone is open.
    Listening(ListeningView),
    Dictated(Phrase),
    /// This connection's microphone or dictation is refused, or has been closed.
    NotHeard {
        fault: Fault,
    },
    Speech(SpeechStatus),
}

/// What a socket sends its table.
#[derive(Debug)]
pub(crate) enum Audio {
    Microphone(Option<Purpose>),
    Dictate(Option<Take>),
    /// Little-endian 16-bit samples.
    Sound(Bytes),
}

/// What a microphone is open for. Of two that could hear a teller, the earlier here is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MicrophonePurpose")]
pub(crate) enum Purpose {
    /// This device's seats, when they tell.
    Own,
    /// Whoever tells.
    Table,
    /// The adult is recording, in La Fabrique.
    Story,
}

/// A recording that is to be written down.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub(crate) struct Take {
    /// Any number. The answers repeat it.
    pub recording: u32,
    /// The sample that the sound starts at.
    pub from: u32,
}

/// All of the recording before sample `end` is dealt with. `words` may be empty.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "DictatedPhrase")]
pub(crate) struct Phrase {
    pub recording: u32,
    pub start: u32,
    pub end: u32,
    pub words: String,
    pub last: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct ListeningView {
    pub microphones: Vec<MicrophoneView>,
    /// Whether this connection is to send its sound now.
    pub send: bool,
    pub speaking: bool,
    /// A first guess at what the teller is saying. It is not stored.
    pub open: String,
    /// The model cannot keep up.
    pub behind: bool,
    /// What is left on the silence clock, while it runs down.
    pub silence: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct MicrophoneView {
    /// `None` for a table screen.
    pub device: Option<DeviceId>,
    pub purpose: Purpose,
    pub state: MicrophoneState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MicrophoneState {
    /// Open, but its sound stays on its device.
    Waiting,
    Live,
    /// It should be live, and gives no sound.
    Failed,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum SpeechRequest {
    Status,
    /// Makes this the server's model, downloading what it lacks of it.
    Install {
        model: String,
    },
    /// Stops the download, and keeps what has come.
    Pause,
}

#[derive(Debug, Default, Serialize, TS)]
pub(crate) struct SpeechStatus {
    /// The name of the model in use, or `folder`.
    pub model: Option<String>,
    pub download: Option<Download>,
    pub fault: Option<Fault>,
    /// Empty for whoever may not choose.
    pub choices: Vec<Choice>,
}

impl SpeechStatus {
    pub fn only(fault: Fault) -> Self {
        Self {
            fault: Some(fault),
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SpeechDownload")]
pub(crate) struct Download {
    pub model: String,
    #[ts(type = "number")]
    pub done: u64,
    #[ts(type = "number")]
    pub total: u64,
    /// False once it has been paused, or has broken.
    pub running: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "SpeechChoice")]
pub(crate) struct Choice {
    pub model: String,
    #[ts(type = "number")]
    pub bytes: u64,
    pub installed: bool,
    pub recommended: bool,
}

/// Why the server does not listen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ListeningFault")]
pub(crate) enum Fault {
    /// By the operator.
    SwitchedOff,
    /// The host has not turned listening on, or this microphone is for the other game.
    NotListening,
    NotAllowed,
    /// As many tables as the server takes are being listened to.
    Busy,
    ModelMissing,
    ModelDamaged,
    DownloadFailed,
    CannotSaveModel,
    RecordingTooLong,
    /// A recording was sent further ahead of its words than the protocol allows.
    TooFarAhead,
}
