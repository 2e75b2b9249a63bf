//! What is stored. Every later version must read it: add variants and defaulted fields, and change none.

use builder_rules::Deal;
use room::{DeviceId, Event, GameEvent, Reach};
use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};
use story::{Change, ChildId, PackId, StoryId};
use ts_rs::TS;

use crate::pointing::Pointing;
use crate::settings::Settings;
use crate::splice::Splice;
use crate::teaching::Teaching;

/// One move.
pub type Events = Vec<Event<BuilderEvent>>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuilderEvent {
    /// A card's id is its position in these packs, laid end to end.
    SetUp {
        settings: Settings,
        packs: Vec<PackId>,
    },
    AnimalChosen {
        seat: Seat,
        animal: String,
    },
    /// With `None`, this child speaks.
    PointingSet {
        seat: Seat,
        pointing: Option<Pointing>,
    },
    StandingChanged {
        device: DeviceId,
        standing: Standing,
    },
    Dealt {
        packs: Vec<PackId>,
        deal: Box<Deal>,
        /// One for each board. `None` once it has been erased.
        stories: Vec<Option<StoryId>>,
        /// The title of the model that is retold.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        model: Option<String>,
    },
    /// A lesson begins, in its lobby. One with no step ends the last.
    Taught {
        teaching: Box<Teaching>,
    },
    Lesson(builder_rules::lesson::Event),
    Game(builder_rules::Event),
    Written {
        game: u32,
        seat: Seat,
        /// The words are the story's alone, so the log has none of them.
        #[serde(skip)]
        edit: Option<Box<Edit>>,
    },
    /// The adult stopped the game before its end.
    Abandoned,
    /// This seat's stories are filed under a child. No view tells which.
    Followed {
        seat: Seat,
        child: ChildId,
    },
    /// From now on, games do without the cards that were had lately. These come first.
    Resting {
        cards: Vec<CardId>,
    },
    /// A latecomer has a board in the game in hand.
    Joined {
        seat: Seat,
        /// `None` once it has been erased.
        story: Option<StoryId>,
    },
    /// Every screen leaves the boards for the first story.
    StoriesBegun,
    /// The table is this one of its class.
    Numbered {
        group: u8,
    },
}

#[derive(Debug)]
pub struct Edit {
    pub splice: Splice,
    /// The story's, once it is made.
    pub revision: u32,
    /// For the story of an earlier game, which the table no longer has in memory.
    pub earlier: Option<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderStanding")]
pub enum Standing {
    Outside,
    Waiting,
    /// Plays the seats that the adult gave it. With none, it watches.
    Admitted,
    /// A tablet or whiteboard that the children share. It plays every seat, and may add children
    /// and start a game, but has none of the adult's tools.
    Shared,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "NewsOfBuilder")]
pub enum BuilderNews {
    /// A story was edited, and is now at `revision`.
    Words {
        game: u32,
        seat: Seat,
        revision: u32,
        splice: Splice,
    },
}

impl GameEvent for BuilderEvent {
    type News = BuilderNews;

    fn news(&self) -> Option<BuilderNews> {
        let Self::Written {
            game,
            seat,
            edit: Some(edit),
        } = self
        else {
            return None;
        };
        Some(BuilderNews::Words {
            game: *game,
            seat: *seat,
            revision: edit.revision,
            splice: edit.splice.clone(),
        })
    }

    fn reach(&self) -> Reach {
        match self {
            Self::Written { .. } => Reach::Words,
            Self::Game(_) | Self::Lesson(_) => Reach::Play,
            _ => Reach::Everything,
        }
    }

    fn packs(&self) -> &[PackId] {
        match self {
            Self::SetUp { packs, .. } | Self::Dealt { packs, .. } => packs,
            _ => &[],
        }
    }
}

impl From<BuilderEvent> for Event<BuilderEvent> {
    fn from(event: BuilderEvent) -> Self {
        Self::Game(event)
    }
}
