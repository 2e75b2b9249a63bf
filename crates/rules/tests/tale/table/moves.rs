//! Moves as a player thinks of them, without the numbers of turns and votes.

use rules::tale::{Action, HostAction, Input, InterruptBy, Reason};
use rules::{CardId, Seat};

use super::Table;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Play(CardId),
    /// With the first ending in the hand.
    PlayEnding,
    Pass,
    /// With the first ending in the hand.
    TradeEnding,
    Discard(CardId),
    KeepCards,
    ByMention(CardId),
    ByFamily(CardId),
    Challenge(Reason),
    Object,
    Applaud,
    GiveIn,
    VoteDown,
    LetStand,
    Withdraw,
    GiveUp,
    HandOn(Seat),
    Exactly(Action),
}

impl Table {
    /// `play` as `seat` would send it now. Kept and made later, it is a move that arrives late.
    pub fn sent_now(&self, seat: Seat, play: Move) -> Move {
        Move::Exactly(self.action(seat, play))
    }

    /// The host's tap, as it would be sent now.
    pub fn record_of_hands(&self, overturn: bool) -> Input {
        let vote = self.view().vote.map_or(0, |vote| vote.number);
        Input::Host(HostAction::Settle { vote, overturn })
    }

    pub fn undoing(&self) -> Input {
        let step = self.view().undo.map_or(0, |last| last.step);
        Input::Host(HostAction::Undo { step })
    }

    pub fn holding_for(&self, seat: Seat) -> Input {
        let turn = self.game.turn();
        Input::Host(HostAction::Hold { turn, seat })
    }

    #[track_caller]
    pub fn records(&mut self, overturn: bool) -> &mut Self {
        self.input(self.record_of_hands(overturn))
    }

    #[track_caller]
    pub fn undoes(&mut self) -> &mut Self {
        self.input(self.undoing())
    }

    #[track_caller]
    pub fn holds_for(&mut self, seat: Seat) -> &mut Self {
        self.input(self.holding_for(seat))
    }

    pub(super) fn action(&self, seat: Seat, play: Move) -> Action {
        let turn = self.game.turn();
        let vote = self.view().vote.map_or(0, |vote| vote.number);
        let interrupt = |card, by| Action::Interrupt { turn, card, by };
        match play {
            Move::Play(card) => Action::PlayCard { turn, card },
            Move::PlayEnding => Action::PlayEnding {
                turn,
                card: self.endings(seat)[0],
            },
            Move::Pass => Action::Pass { turn },
            Move::TradeEnding => Action::TradeEnding {
                turn,
                card: self.endings(seat)[0],
            },
            Move::Discard(card) => Action::Discard { card },
            Move::KeepCards => Action::KeepCards,
            Move::ByMention(card) => interrupt(card, InterruptBy::Mention),
            Move::ByFamily(card) => interrupt(card, InterruptBy::Family),
            Move::Challenge(reason) => Action::Challenge { turn, reason },
            Move::Object => Action::Object { turn },
            Move::Applaud => Action::Applaud { turn },
            Move::GiveIn => Action::GiveIn { turn },
            Move::VoteDown => Action::Vote {
                vote,
                overturn: true,
            },
            Move::LetStand => Action::Vote {
                vote,
                overturn: false,
            },
            Move::Withdraw => Action::Withdraw { vote },
            Move::GiveUp => Action::GiveUp { turn },
            Move::HandOn(to) => Action::HandOn { turn, to },
            Move::Exactly(action) => action,
        }
    }
}
