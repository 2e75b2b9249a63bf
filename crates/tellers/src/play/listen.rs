//! Somebody else's turn: noticing, cutting in, objecting and applauding.

use language::sentences;
use rand::Rng;
use referee::Reading;
use rules::Millis;
use rules::tale::{Action, InterruptBy, Phase};

use super::{Sight, Teller};
use crate::Tale;

/// How far back a mention is looked for, in bytes.
pub(super) const EARSHOT: usize = 400;
/// A person gets to finish their sentence, unless it has this many bytes and they have stopped.
const FAIR_START: usize = 60;
const LULL: u64 = 6000;
const CUT_IN_ON_A_COMPUTER: u64 = 500;

/// What a teller has heard of the current turn. Positions are bytes of the text.
#[derive(Default)]
pub(super) struct TurnSoFar {
    turn_began: usize,
    /// Mentions that end before here have had their one chance of being noticed.
    heard: usize,
    /// The text's length when it last changed, and when that was.
    length: usize,
    changed: Millis,
    /// How many cards had been played when it last weighed an answer.
    cards_seen: usize,
    intent: Option<(Action, Millis)>,
}

impl From<&str> for TurnSoFar {
    fn from(text: &str) -> Self {
        Self {
            turn_began: text.len(),
            heard: text.len(),
            ..Self::default()
        }
    }
}

pub(super) fn tail(text: &str, from: usize) -> (usize, &str) {
    let start = text.ceil_char_boundary(from.min(text.len()));
    (start, &text[start..])
}

impl Teller {
    pub(super) fn listen(&mut self, tale: &mut Tale, sight: Sight, now: Millis) -> Option<Action> {
        let (turn, offers) = (sight.view.turn, &sight.hand.offers);
        if self.so_far.length != sight.text.len() {
            (self.so_far.length, self.so_far.changed) = (sight.text.len(), now);
        }
        let (_, recent) = tail(sight.text, sight.text.len().saturating_sub(EARSHOT));
        let finished = sentences(recent, tale.lang).finished;
        let at_a_gap = if sight.person_tells() {
            let rested = now >= self.so_far.changed + self.scaled(LULL);
            finished || rested && sight.text.len() >= self.so_far.turn_began + FAIR_START
        } else {
            finished
        };
        match self.so_far.intent {
            Some((action, _)) if !offers.contains(&action) => self.so_far.intent = None,
            Some((action, due)) => {
                let may = at_a_gap || !matches!(action, Action::Interrupt { .. });
                return self
                    .so_far
                    .intent
                    .take_if(|_| now >= due && may)
                    .map(|_| action);
            }
            None => {}
        }
        let action = match sight.view.phase {
            Phase::Ending { .. } => Some(Action::Applaud { turn }),
            Phase::Interrupt { card, from, .. }
                if from == sight.hand.seat && sight.person_tells() =>
            {
                let (_, said) = tail(
                    sight.text,
                    self.so_far.turn_began.saturating_sub(3 * EARSHOT),
                );
                let opinion = Reading::new(said, tale.lang).judge(tale.element(card)?);
                (opinion.sure && !opinion.mentioned).then_some(Action::Object { turn })
            }
            // It keeps its last card to close with, unless the tale is ready for an ending.
            _ if sight.hand.cards.len() == 1
                && sight.view.together.is_none()
                && tale.follow(sight.text).0.scene != "peace" =>
            {
                None
            }
            // Among people it leaves other computers alone, so as not to keep anyone waiting.
            Phase::Telling if sight.person_tells() || finished && !sight.has_people() => self
                .answer(sight)
                .or_else(|| self.notice(tale, sight, at_a_gap)),
            _ => None,
        };
        let least = match action {
            Some(Action::Interrupt { .. }) if sight.person_tells() => self.strength.habits().reflex,
            Some(Action::Interrupt { .. }) => CUT_IN_ON_A_COMPUTER,
            _ => 900,
        };
        let action = action.filter(|action| offers.contains(action))?;
        self.pause(now, least);
        self.so_far.intent = Some((action, self.wakes));
        None
    }

    /// T14.
    fn answer(&mut self, sight: Sight) -> Option<Action> {
        let is_answer = |offer: &&Action| {
            matches!(
                offer,
                Action::Interrupt {
                    by: InterruptBy::Family,
                    ..
                }
            )
        };
        let answer = *sight.hand.offers.iter().find(is_answer)?;
        let is_new = std::mem::replace(&mut self.so_far.cards_seen, sight.view.played.len())
            != sight.view.played.len();
        (is_new && self.rng.random_bool(self.strength.habits().answers)).then_some(answer)
    }

    /// T13. It takes only mentions that the referee is sure of, so it never has to give one back.
    fn notice(&mut self, tale: &Tale, sight: Sight, at_a_gap: bool) -> Option<Action> {
        let whole_words = if at_a_gap {
            sight.text
        } else {
            sight.text.trim_end_matches(char::is_alphanumeric)
        };
        let heard = std::mem::replace(&mut self.so_far.heard, whole_words.len());
        if whole_words.len() <= heard {
            return None;
        }
        let from = self
            .so_far
            .turn_began
            .max(whole_words.len().saturating_sub(EARSHOT));
        let (start, said) = tail(whole_words, from);
        let reading = Reading::new(said, tale.lang);
        let card = sight.hand.cards.iter().copied().find(|&card| {
            let opinion = tale.element(card).map(|element| reading.judge(element));
            let span = opinion
                .filter(|opinion| opinion.mentioned && opinion.sure)
                .and_then(|o| o.span);
            span.is_some_and(|span| start + span.end > heard)
                && self.rng.random_bool(self.strength.habits().notices)
        })?;
        Some(Action::Interrupt {
            turn: sight.view.turn,
            card,
            by: InterruptBy::Mention,
        })
    }
}
