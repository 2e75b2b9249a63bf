//! How a socket comes to a table.

use bytes::Bytes;
use platform::Fault;
use serde::{Deserialize, Serialize};
use story::{Code, TokenHash, require};
use table::{Notice, Refusal, encode};
use ts_rs::TS;

use crate::{Core, Problem};

const PROTOCOL: u32 = 1;

/// Without a token, the connection only watches.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "HelloMessage")]
pub enum HelloMessage {
    Hello {
        protocol: u32,
        table: String,
        #[ts(optional)]
        token: Option<String>,
    },
}

/// A socket's first message, once it is checked.
#[derive(Clone, Copy)]
pub struct Hello {
    pub code: Code,
    pub token: Option<TokenHash>,
}

/// The answer to it, before anything from the table.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "WelcomeMessage")]
pub enum Welcome<'a> {
    Welcome {
        protocol: u32,
        public_url: Option<&'a str>,
        network_url: Option<String>,
        keep_days: u32,
        /// Whether a language model words the computer tellers' sentences.
        language_model: bool,
        /// False where the operator has switched listening off.
        speech: bool,
        /// Whether recordings are kept.
        voices: bool,
    },
}

impl Hello {
    pub fn read(message: &str) -> Result<Self, Problem> {
        let HelloMessage::Hello {
            protocol,
            table,
            token,
        } = serde_json::from_str(message).map_err(Problem::malformed)?;
        require(
            protocol == PROTOCOL,
            Problem::ProtocolVersion {
                supported: PROTOCOL,
            },
        )?;
        Ok(Self {
            code: table.parse()?,
            token: token.as_deref().map(TokenHash::of).transpose()?,
        })
    }
}

impl Welcome<'_> {
    pub fn of(
        Core {
            settings, hosting, ..
        }: &Core,
    ) -> Bytes {
        encode(&Welcome::Welcome {
            protocol: PROTOCOL,
            public_url: settings.public_url.as_deref(),
            network_url: hosting.network_url(),
            keep_days: settings.keep_days,
            language_model: settings.tellers.model.is_some(),
            speech: settings.speech,
            voices: settings.voices,
        })
    }
}

/// The answer to a hello that gets its socket to no table.
pub fn turn_away(problem: Problem) -> Bytes {
    let passes = matches!(
        problem,
        Problem::TooManyTables { .. }
            | Problem::TooManyWrongCodes { .. }
            | Problem::Table(
                Refusal::TooManySpectators { .. }
                    | Refusal::Storage(Fault::StorageFailed | Fault::DiskFull)
            )
    );
    encode(&Notice::Error {
        problem,
        fatal: !passes,
    })
}
