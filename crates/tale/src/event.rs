//! What is stored. Every later version must read it: add variants and defaulted fields, and change none.

use language::Lang;
use room::{Event, GameEvent, Reach};
use rules::Seat;
use rules::tale::{self, Deal};
use serde::{Deserialize, Serialize};
use story::{PackId, StoryId};
use ts_rs::TS;

use crate::goal::Goal;
use crate::lobby::{Medium, TaleSetup};
use crate::page::{PageEvent, PageNews};

/// One move.
pub type Events = Vec<Event<TaleEvent>>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TaleEvent {
    SetUp(TaleSetup),
    /// `packs` are those of `setup.own`.
    DecksChosen {
        setup: TaleSetup,
        packs: Vec<PackId>,
    },
    /// A card's id is its position in these packs, laid end to end.
    Dealt {
        packs: Vec<PackId>,
        lang: Lang,
        medium: Medium,
        deal: Box<Deal>,
        story: StoryId,
        /// The tellers' patterns that the device which dealt has heard, the oldest first.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        heard: Vec<tellers::Pattern>,
    },
    Game(tale::Event),
    Page(PageEvent),
    Epilogue(Epilogue),
    /// What the next games are played for.
    GoalSet(Option<Goal>),
    /// The table went back to the lobby, and has no goal.
    Cleared,
}

/// A loser tells how their tale would have ended (T36).
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Epilogue {
    pub seat: Seat,
    /// In a typed game. Elsewhere it is said aloud.
    pub sentence: Option<String>,
}

/// What has just happened, for everyone's eyes.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "NewsOfTale")]
pub enum TaleNews {
    Tale(tale::News),
    Page(PageNews),
}

impl GameEvent for TaleEvent {
    type News = TaleNews;

    fn news(&self) -> Option<TaleNews> {
        match self {
            Self::Game(tale::Event::News(news)) => Some(TaleNews::Tale(*news)),
            Self::Page(PageEvent::News(news)) => Some(TaleNews::Page(news.clone())),
            _ => None,
        }
    }

    fn reach(&self) -> Reach {
        match self {
            Self::Page(_) => Reach::Words,
            Self::Game(_) | Self::Epilogue(_) => Reach::Play,
            _ => Reach::Everything,
        }
    }

    fn packs(&self) -> &[PackId] {
        match self {
            Self::Dealt { packs, .. } | Self::DecksChosen { packs, .. } => packs,
            _ => &[],
        }
    }
}

impl From<TaleEvent> for Event<TaleEvent> {
    fn from(event: TaleEvent) -> Self {
        Self::Game(event)
    }
}

/// The page goes first: its text belongs to the teller that the move may replace.
pub(crate) fn one_move(writing: Vec<PageEvent>, moves: Vec<tale::Event>) -> Events {
    let writing = writing.into_iter().map(TaleEvent::Page);
    let moves = moves.into_iter().map(TaleEvent::Game);
    writing.chain(moves).map(Event::from).collect()
}
