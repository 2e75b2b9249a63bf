//! One against one: a computer gives way unless it is sure of its move (T22).

use referee::Reading;
use rules::tale::{Action, Motion, Reason, VoteView, VoteWay};
use rules::{CardId, Millis};

use super::listen::{EARSHOT, tail};
use super::{Sight, Teller};
use crate::Tale;

/// Before it answers a person's objection, so that the question can be read.
const SECOND_THOUGHTS: u64 = 1500;
/// How long its own objection waits for a person to admit the mistake.
const PATIENCE: u64 = 6000;

impl Teller {
    pub(super) fn dispute(
        &mut self,
        tale: &Tale,
        sight: Sight,
        vote: &VoteView,
        now: Millis,
    ) -> Option<Action> {
        let seat = sight.hand.seat;
        let (giving_way, after) = match vote.way {
            VoteWay::Ballots | VoteWay::ShowOfHands => return None,
            // It objects on the referee's "no", which is often wrong about players' own cards and spellings.
            _ if vote.caller == seat => (Action::Withdraw { vote: vote.number }, PATIENCE),
            _ if vote.against == seat && !is_sure(tale, sight, vote.motion) => (
                Action::GiveIn {
                    turn: sight.view.turn,
                },
                SECOND_THOUGHTS,
            ),
            VoteWay::OneAgainstOne => return None,
        };
        if self.pondered.replace(vote.number) != Some(vote.number) {
            self.wait(now, after);
            return None;
        }
        Some(giving_way)
    }
}

/// It can tell that a word was written. It cannot tell that a tale makes sense.
fn is_sure(tale: &Tale, sight: Sight, motion: Motion) -> bool {
    let was_named = |card: CardId| {
        let (_, said) = tail(sight.text, sight.text.len().saturating_sub(EARSHOT));
        let opinion = tale
            .element(card)
            .map(|element| Reading::new(said, tale.lang).judge(element));
        opinion.is_some_and(|opinion| opinion.mentioned && opinion.sure)
    };
    match motion {
        // It interrupts only on a mention that it is sure of.
        Motion::Interrupt { .. } => true,
        Motion::Challenge {
            reason: Reason::LastCard,
        } => sight
            .view
            .played
            .last()
            .is_some_and(|last| was_named(last.card)),
        Motion::Challenge { .. } | Motion::Ending { .. } => false,
    }
}
