//! Moves as a player thinks of them, without the numbers of turns and votes.

use rules::tale::{Action, InterruptBy, Reason};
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
    Exactly(Action),
}

impl Table {
    /// `play` as `seat` would send it now. Kept and made later, it is a move that arrives late.
    pub fn sent_now(&self, seat: Seat, play: Move) -> Move {
        Move::Exactly(self.action(seat, play))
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
            Move::Exactly(action) => action,
        }
    }
}
