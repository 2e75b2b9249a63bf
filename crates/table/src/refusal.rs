use platform::{Fault, wrap};
use serde::Serialize;
use story::BadInput;
use ts_rs::TS;

/// What a table refuses before its game is asked, or after its game has agreed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "TableRefusal")]
pub enum Refusal {
    NoSuchTable,
    TooManySpectators {
        max: usize,
    },
    #[serde(untagged)]
    Input(BadInput),
    #[serde(untagged)]
    Storage(Fault),
}

wrap!(Refusal: Input(BadInput), Storage(Fault));
