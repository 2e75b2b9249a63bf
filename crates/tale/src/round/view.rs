//! The game in hand, as everyone sees it.

use room::{Sight, pack_ids};
use rules::Millis;
use rules::tale::{self, Motion, Reason};
use serde::Serialize;
use story::PackId;
use tellers::Pattern;
use ts_rs::TS;

use super::Round;
use super::stretches::TaleVoice;
use crate::event::Epilogue;
use crate::goal::GoalView;
use crate::page::{Advice, Page, Span};

const LATEST_PATTERNS: usize = 12;

#[derive(Debug, Serialize, TS)]
pub struct TalePlay {
    /// 1 for the table's first game.
    number: u32,
    packs: Vec<PackId>,
    view: tale::View,
    /// How many cards are left out at the start of `view.played`. The last state had them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    played_before: Option<usize>,
    /// Absent in a spoken game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    typed: Option<TypedView>,
    /// In a vote of a spoken game, what the captions make of it, once they have caught up with the cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    heard: Option<Dispute>,
    /// What a solo game is played for, and how far it has got.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    goal: Option<GoalView>,
    /// What the losers have told at the curtain, the newest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Epilogue>>", optional)]
    epilogues: Vec<Epilogue>,
    /// Absent unless voices may be kept, or were.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    voice: Option<TaleVoice>,
    /// The last sentence patterns that computer tellers have told, for a device to give back with `start`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<u16>>", optional)]
    patterns: Vec<Pattern>,
}

/// What changes on the page with a move, apart from what the move adds to it.
#[derive(Debug, Serialize, TS)]
struct TypedView {
    open: String,
    floor: u32,
    taken: u32,
    /// Whether the teller's keys are heard now.
    writable: bool,
    sentence_has_card: bool,
    dispute: Option<Dispute>,
}

/// What a vote is about.
#[derive(Debug, Serialize, TS)]
struct Dispute {
    sentence: Span,
    words: Option<Span>,
    advice: Option<Advice>,
}

impl TalePlay {
    /// A move lays or lifts one card at most, so unless they are `whole`, a long tale's states are
    /// no longer than a short one's.
    pub(crate) fn of(round: &Round, now: Millis, whole: bool, sight: Sight) -> Self {
        let mut view = round.game.view(now);
        let known = if whole {
            0
        } else {
            view.played.len().saturating_sub(1)
        };
        view.played.drain(..known);
        let disputed = |page| view.vote.as_ref().map(|vote| dispute(page, vote.motion));
        let in_step = (round.text.captions().filter(|_| sight == Sight::Everything))
            .filter(|captions| captions.has_begun() && captions.unmarked.is_empty());
        Self {
            number: round.number,
            packs: pack_ids(&round.packs),
            played_before: (known > 0).then_some(known),
            goal: (round.attempt.as_ref()).map(|attempt| attempt.view(&round.game)),
            typed: round.typed_page().map(|page| TypedView {
                open: page.open().to_owned(),
                floor: page.floor(),
                taken: page.taken(),
                writable: round.game.teller_may_speak(),
                sentence_has_card: page.sentence_has_card(),
                dispute: disputed(page),
            }),
            voice: round
                .stretches
                .voice(&round.script.story, &round.game, view.vote.is_some()),
            heard: in_step.and_then(|captions| disputed(&captions.page)),
            epilogues: round.epilogues.clone(),
            patterns: Vec::new(),
            view,
        }
    }

    /// Each of a teller's sentences brings a state, so the last few are enough.
    pub(crate) fn with_patterns(mut self, told: &[Pattern]) -> Self {
        self.patterns = told[told.len().saturating_sub(LATEST_PATTERNS)..].to_vec();
        self
    }
}

fn dispute(page: &Page, motion: Motion) -> Dispute {
    let about_a_card = matches!(
        motion,
        Motion::Interrupt { .. }
            | Motion::Challenge {
                reason: Reason::LastCard
            }
    );
    let mark = page.marks().last().filter(|_| about_a_card);
    Dispute {
        sentence: page.sentence_at(mark.map_or(u32::MAX, |mark| mark.words.end)),
        words: mark.map(|mark| mark.words),
        advice: mark.and(page.advice()),
    }
}
