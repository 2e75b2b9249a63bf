use platform::{Fault, wrap};
use room::{PackError, Refusal};
use serde::Serialize;
use story::BadInput;
use ts_rs::TS;

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "BuilderError")]
pub enum Error {
    AnimalTaken,
    /// The seat of a child who is followed cannot become another's.
    SeatFollowed,
    /// Another device wrote in the story first.
    StoryChanged,
    BadModel {
        fault: decks::ModelFault,
    },
    /// A lesson has a step that its model, or its lack of one, leaves nothing to do in.
    EmptyStep {
        step: builder_rules::lesson::LessonStep,
    },
    Builder {
        refusal: builder_rules::Refusal,
    },
    BuilderSetup {
        error: builder_rules::SetupError,
    },
    #[serde(untagged)]
    Room(Refusal),
    #[serde(untagged)]
    Packs(PackError),
}

wrap!(Error: Room(Refusal), Room(BadInput), Packs(PackError), Packs(Fault));

impl From<builder_rules::Refusal> for Error {
    fn from(refusal: builder_rules::Refusal) -> Self {
        Self::Builder { refusal }
    }
}

impl From<builder_rules::SetupError> for Error {
    fn from(error: builder_rules::SetupError) -> Self {
        Self::BuilderSetup { error }
    }
}
