//! Objections and votes (T16, T21, T22, T24, T32).

use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use super::decide::Draft;
use super::refusal::require;
use super::{
    Game, Motion, MoveKind, News, Phase, Player, Presence, Refusal, Secret, Turn, Verdict,
};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Vote {
    pub caller: Seat,
    pub against: Seat,
    pub motion: Motion,
    /// Who voted, and whether to overturn. A ballot counts only while its voter is present.
    pub ballots: Vec<(Seat, bool)>,
}

/// How a dispute is to be settled. It can change while the vote is open, as players come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum VoteWay {
    Ballots,
    /// Either of the two who disagree may give way. If neither does in time, the thing stands.
    OneAgainstOne,
    /// Aloud, and the host records the outcome (T32).
    ShowOfHands,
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
            // All together, the ending is everyone's.
            Phase::Ending { card } if self.shared_ending.is_none() => Some(Motion::Ending { card }),
            _ => None,
        }
    }

    fn settles_aloud(&self) -> bool {
        self.settings.show_of_hands && !self.hears_teller
    }

    /// Those who could judge the teller. Someone whose phone sleeps can still raise a hand.
    fn judges(&self) -> impl Iterator<Item = Player> {
        self.still_seated()
            .filter(|seated| seated.presence == Presence::Present || self.settles_aloud())
            .map(|seated| seated.player)
            .filter(|player| player.may_vote() && player.seat != self.teller)
    }

    fn voters(&self) -> impl Iterator<Item = Seat> {
        let interrupted = match self.phase {
            Phase::Interrupt { from, .. } => Some(from),
            _ => None,
        };
        (self.judges().map(|player| player.seat)).filter(move |&seat| Some(seat) != interrupted)
    }

    /// An interrupt is between two tellers, so a third player who objects to it is its judge.
    pub(super) fn way(&self, vote: &Vote) -> VoteWay {
        let only_two = self.judges().all(|player| player.seat == vote.caller);
        if only_two || self.voters().next().is_none() {
            VoteWay::OneAgainstOne
        } else if self.settles_aloud() {
            VoteWay::ShowOfHands
        } else {
            VoteWay::Ballots
        }
    }

    fn teller_is_gentle(&self) -> bool {
        self.seated(self.teller)
            .is_some_and(|seated| seated.player.is_gentle())
    }

    pub(super) fn tally(&self, vote: &Vote) -> Tally {
        let mut tally = Tally {
            overturn: 0,
            keep: 0,
            undecided: Vec::new(),
            needed: 0,
        };
        let (voters, ballots) = match self.way(vote) {
            VoteWay::Ballots => (self.voters().collect(), vote.ballots.as_slice()),
            VoteWay::OneAgainstOne => (Vec::new(), &[][..]),
            VoteWay::ShowOfHands => (self.voters().collect(), &[][..]),
        };
        for &voter in &voters {
            match ballots.iter().find(|(seat, _)| *seat == voter) {
                Some((_, true)) => tally.overturn += 1,
                Some((_, false)) => tally.keep += 1,
                None => tally.undecided.push(voter),
            }
        }
        let voters = voters.len();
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
        require(!self.is_young(seat), Refusal::MayNotVote)?;
        require(self.vote.is_none(), Refusal::VoteOpen)?;
        require(
            !self.objectors.contains(&seat) && !self.applause.contains(&seat),
            Refusal::AlreadyAnswered,
        )
    }

    pub(super) fn check_ballot(&self, seat: Seat, number: u32) -> Result<(), Refusal> {
        let vote = self.open_vote(number)?;
        require(
            self.way(vote) == VoteWay::Ballots && self.voters().any(|voter| voter == seat),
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
        let is_lost = tally.overturn + tally.undecided.len() < tally.needed;
        match self.game.way(vote) {
            VoteWay::Ballots if tally.overturn >= tally.needed => {
                self.close_vote(true, Verdict::Ballots)
            }
            VoteWay::Ballots if time_is_up || is_lost => self.close_vote(false, Verdict::Ballots),
            VoteWay::OneAgainstOne if time_is_up => self.close_vote(false, Verdict::NoVoter),
            _ => {}
        }
    }

    pub fn record_hands(&mut self, number: u32, overturn: bool) -> Result<(), Refusal> {
        self.game.halt().map_or(Ok(()), Err)?;
        let vote = self.game.open_vote(number)?;
        require(
            self.game.way(vote) == VoteWay::ShowOfHands,
            Refusal::NoShowOfHands,
        )?;
        let (what, seat) = (MoveKind::ShowOfHands, vote.against);
        self.emit(Secret::MoveBegan { what, seat });
        self.close_vote(overturn, Verdict::ShowOfHands);
        Ok(())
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
