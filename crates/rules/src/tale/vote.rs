//! Objections and votes (T16, T21, T22, T24).

use rand::Rng;

use super::decide::Draft;
use super::refusal::require;
use super::{Game, Motion, News, Phase, Refusal, Turn, Verdict};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Vote {
    pub caller: Seat,
    pub against: Seat,
    pub motion: Motion,
    /// Who voted, and whether to overturn. A ballot counts only while its voter is present.
    pub ballots: Vec<(Seat, bool)>,
}

pub(super) struct Tally {
    pub overturn: usize,
    pub keep: usize,
    pub undecided: Vec<Seat>,
    /// How many votes it takes to overturn.
    pub needed: usize,
}

impl Game {
    /// What an objection would put to the vote now.
    fn contestable(&self) -> Option<Motion> {
        match self.phase {
            Phase::Interrupt { card, .. } => Some(Motion::Interrupt { card }),
            Phase::Ending { card } => Some(Motion::Ending { card }),
            Phase::Telling | Phase::Won { .. } | Phase::Stopped => None,
        }
    }

    fn voters(&self) -> impl Iterator<Item = Seat> {
        let interrupted = match self.phase {
            Phase::Interrupt { from, .. } => Some(from),
            _ => None,
        };
        self.present()
            .filter(move |player| {
                !player.computer && player.seat != self.teller && Some(player.seat) != interrupted
            })
            .map(|player| player.seat)
    }

    fn teller_is_gentle(&self) -> bool {
        self.seated(self.teller)
            .is_some_and(|seated| seated.player.gentle)
    }

    pub(super) fn tally(&self, vote: &Vote) -> Tally {
        let mut tally = Tally {
            overturn: 0,
            keep: 0,
            undecided: Vec::new(),
            needed: 0,
        };
        for voter in self.voters() {
            match vote.ballots.iter().find(|(seat, _)| *seat == voter) {
                Some((_, true)) => tally.overturn += 1,
                Some((_, false)) => tally.keep += 1,
                None => tally.undecided.push(voter),
            }
        }
        let voters = self.voters().count();
        tally.needed = if self.teller_is_gentle() {
            voters.max(1)
        } else {
            voters / 2 + 1
        };
        tally
    }

    pub(super) fn open_vote(&self, number: u32) -> Result<&Vote, Refusal> {
        self.vote
            .as_ref()
            .filter(|_| number == self.votes_called)
            .ok_or(Refusal::TooLate)
    }

    pub(super) fn check_objection(&self, seat: Seat, turn: Turn) -> Result<(), Refusal> {
        require(
            turn == self.turn && self.contestable().is_some(),
            Refusal::TooLate,
        )?;
        require(seat != self.teller, Refusal::OwnTurn)?;
        require(self.vote.is_none(), Refusal::VoteOpen)?;
        require(
            !self.objectors.contains(&seat) && !self.applause.contains(&seat),
            Refusal::AlreadyAnswered,
        )
    }

    pub(super) fn check_ballot(&self, seat: Seat, number: u32) -> Result<(), Refusal> {
        let vote = self.open_vote(number)?;
        require(
            self.voters().any(|voter| voter == seat),
            Refusal::MayNotVote,
        )?;
        require(
            vote.ballots.iter().all(|(voter, _)| *voter != seat),
            Refusal::AlreadyAnswered,
        )
    }

    pub(super) fn check_give_in(&self, seat: Seat, turn: Turn) -> Result<(), Refusal> {
        require(seat == self.teller, Refusal::NotYourTurn)?;
        let disputed = self.vote.is_some() || matches!(self.phase, Phase::Interrupt { .. });
        require(turn == self.turn && disputed, Refusal::TooLate)
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn object(&mut self, seat: Seat) {
        if let Some(motion) = self.game.contestable() {
            self.call_vote(seat, motion);
        }
    }

    pub fn call_vote(&mut self, seat: Seat, motion: Motion) {
        self.emit(News::VoteCalled {
            seat,
            against: self.game.teller,
            motion,
        });
        if self.game.voters().any(|voter| voter == seat) {
            self.emit(News::Voted {
                seat,
                overturn: true,
            });
        }
    }

    pub fn give_in(&mut self) {
        if self.game.vote.is_some() {
            self.close_vote(true, Verdict::GaveIn);
        } else {
            self.overturn_interrupt();
        }
    }

    /// Closes the vote if its result can no longer change, or its time is up.
    pub fn count_ballots(&mut self, time_is_up: bool) {
        let Some(vote) = &self.game.vote else { return };
        let tally = self.game.tally(vote);
        if self.game.voters().next().is_none() {
            match self.game.referee.filter(|_| !self.game.teller_is_gentle()) {
                Some(mentioned) => self.close_vote(!mentioned, Verdict::Referee),
                None => self.close_vote(false, Verdict::NoVoter),
            }
        } else if tally.overturn >= tally.needed {
            self.close_vote(true, Verdict::Ballots);
        } else if time_is_up || tally.overturn + tally.undecided.len() < tally.needed {
            self.close_vote(false, Verdict::Ballots);
        }
    }

    fn close_vote(&mut self, overturned: bool, verdict: Verdict) {
        let Some(&Vote {
            against, motion, ..
        }) = self.game.vote.as_ref()
        else {
            return;
        };
        self.emit(News::VoteEnded {
            against,
            motion,
            overturned,
            verdict,
        });
        match (motion, overturned) {
            (Motion::Interrupt { .. }, true) => self.overturn_interrupt(),
            (Motion::Interrupt { .. }, false) => self.let_interrupt_stand(),
            (Motion::Challenge { reason }, true) => self.uphold_challenge(reason),
            (Motion::Challenge { .. }, false) => {}
            (Motion::Ending { card }, true) => self.refuse_ending(card),
            (Motion::Ending { .. }, false) => self.accept_ending(),
        }
    }
}
