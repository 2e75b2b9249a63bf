//! How far one game has got towards its goal. It is worked out from the game's own events.

use language::{Lang, sort_key, words};
use rules::tale::{Family, Game, InterruptBy, News, Phase};
use rules::{CardId, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{Aim, Goal};
use crate::page::Advice;

/// The referee may be wrong, so one card that it did not find is forgiven.
const UNNAMED_FORGIVEN: usize = 1;

#[derive(Debug)]
pub(crate) struct Attempt {
    goal: Goal,
    seat: Seat,
    cards: Vec<Laid>,
    passes: usize,
    /// Those that have stood.
    interrupts: Vec<InterruptBy>,
    /// An interrupt by mention that is open to objection, and that the referee has not denied.
    is_cutting_in: bool,
    turns: u32,
    outcome: Option<Outcome>,
}

/// A card that the person played as the teller.
#[derive(Debug)]
struct Laid {
    card: CardId,
    family: Option<Family>,
    advice: Option<Advice>,
    /// Of its sentence, as far as it has been written.
    length: usize,
    says_more: bool,
    has_its_word: bool,
}

/// It never changes, once it is known. The tale may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SoloOutcome")]
enum Outcome {
    Met,
    /// The game ended first.
    Over,
    FloorLost,
    /// Cards were played on sentences that did not name them.
    Unnamed,
    Undone,
}

#[derive(Debug, Serialize, TS)]
pub struct GoalView {
    goal: Goal,
    done: usize,
    need: usize,
    /// How many times the person has had the floor.
    turns: u32,
    outcome: Option<Outcome>,
}

fn is_denied(advice: Option<Advice>) -> bool {
    advice.is_some_and(|advice| advice.sure && !advice.mentioned)
}

impl Attempt {
    /// `seat` has the floor.
    pub fn new(goal: Goal, seat: Seat) -> Self {
        Self {
            goal,
            seat,
            cards: Vec::new(),
            passes: 0,
            interrupts: Vec::new(),
            is_cutting_in: false,
            turns: 1,
            outcome: None,
        }
    }

    /// `advice` and `family` are those of the last card on the page.
    pub fn follow(&mut self, news: News, advice: Option<Advice>, family: Option<Family>) {
        let own = self.seat;
        match news {
            News::CardPlayed { seat, card } if seat == own => self.cards.push(Laid {
                card,
                family,
                advice,
                length: 0,
                says_more: false,
                has_its_word: true,
            }),
            News::CardTakenBack { card, .. } => self.cards.retain(|laid| laid.card != card),
            News::Passed { seat, .. } if seat == own => self.passes += 1,
            News::Interrupted { seat, by, .. } if seat == own => {
                self.turns += 1;
                self.is_cutting_in = by != InterruptBy::Family && !is_denied(advice);
                (self.interrupts).extend((by == InterruptBy::Family).then_some(by));
            }
            News::InterruptStood { seat, .. } if seat == own => {
                let counts = std::mem::take(&mut self.is_cutting_in);
                (self.interrupts).extend(counts.then_some(InterruptBy::Mention));
            }
            News::TurnBegan { seat } if seat == own => self.turns += 1,
            News::Undone { .. } => self.outcome = self.outcome.or(Some(Outcome::Undone)),
            _ => {}
        }
    }

    /// A sentence may go on after its card.
    pub fn read(&mut self, card: CardId, sentence: &str, name: &str, lang: Lang) {
        let Some(laid) = self.cards.last_mut().filter(|laid| laid.card == card) else {
            return;
        };
        let (told, name) = (sort_key(sentence, lang), sort_key(name, lang));
        let starts_a_word = |word: &str| told.split(' ').any(|other| other.starts_with(word));
        laid.length = words(sentence, lang).len();
        laid.says_more = told != name;
        laid.has_its_word = name.split(' ').all(starts_a_word);
    }

    /// After the last card's sentence has been [read](Self::read).
    pub fn judge(&mut self, game: &Game) {
        let terms = self.goal.terms();
        let unnamed = self.cards.iter().filter(|laid| is_denied(laid.advice));
        let has_lost_floor =
            game.teller() != self.seat && !matches!(game.phase(), Phase::Interrupt { .. });
        let is_for_winning = matches!(terms.aim, Aim::Win | Aim::WinAtOnce);
        let outcome = if is_for_winning && unnamed.count() > UNNAMED_FORGIVEN {
            Some(Outcome::Unnamed)
        } else if self.done(game.phase()) >= terms.need {
            Some(Outcome::Met)
        } else if game.is_over() {
            Some(Outcome::Over)
        } else {
            (terms.aim == Aim::WinAtOnce && has_lost_floor).then_some(Outcome::FloorLost)
        };
        self.outcome = self.outcome.or(outcome);
    }

    pub fn view(&self, game: &Game) -> GoalView {
        let need = self.goal.terms().need;
        GoalView {
            goal: self.goal,
            done: self.done(game.phase()).min(need),
            need,
            turns: self.turns,
            outcome: self.outcome,
        }
    }

    fn done(&self, phase: Phase) -> usize {
        let told = || (self.cards.iter()).filter(|laid| laid.says_more && !is_denied(laid.advice));
        let is_meant = |laid: &&Laid| laid.advice.is_some_and(|advice| advice.mentioned);
        let cut_in = |by| self.interrupts.iter().filter(|&&one| one == by).count();
        match self.goal.terms().aim {
            Aim::Card => told().count(),
            Aim::NewFamily => (Family::ALL.into_iter())
                .filter(|&family| told().any(|laid| laid.family == Some(family)))
                .count(),
            Aim::LongSentence(least) => told().filter(|laid| laid.length >= least).count(),
            Aim::OtherWords => (told().filter(is_meant))
                .filter(|laid| !laid.has_its_word)
                .count(),
            Aim::Pass => self.passes,
            Aim::Mention => cut_in(InterruptBy::Mention),
            Aim::FamilyInterrupt => cut_in(InterruptBy::Family),
            Aim::AnyInterrupt => self.interrupts.len(),
            Aim::Win | Aim::WinAtOnce => {
                matches!(phase, Phase::Won { seat, .. } if seat == self.seat).into()
            }
        }
    }
}

#[cfg(test)]
mod tests;
