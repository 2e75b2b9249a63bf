//! Playing an ending, and the table's answer (T23 to T25).

use rand::Rng;

use super::decide::Draft;
use super::refusal::require;
use super::{Game, News, Phase, Pile, Refusal, Turn};
use crate::{CardId, Seat};

impl Game {
    pub(super) fn check_ending(&self, seat: Seat, turn: Turn, card: CardId) -> Result<(), Refusal> {
        if self.shared_ending.is_some() {
            return self.check_shared_ending(turn, card);
        }
        self.check_floor(seat, turn)?;
        self.check_holds(seat, card, Pile::Endings)?;
        let count = self.story_cards(seat);
        require(count == 0, Refusal::StoryCardsLeft { count })
    }

    pub(super) fn check_applause(&self, seat: Seat, turn: Turn) -> Result<(), Refusal> {
        require(
            turn == self.turn && matches!(self.phase, Phase::Ending { .. }),
            Refusal::TooLate,
        )?;
        require(seat != self.teller, Refusal::OwnTurn)?;
        require(self.vote.is_none(), Refusal::VoteOpen)?;
        require(!self.applause.contains(&seat), Refusal::AlreadyAnswered)
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn play_ending(&mut self, seat: Seat, card: CardId) {
        // All together, anyone tells it.
        if seat != self.game.teller {
            self.emit(News::TurnBegan { seat });
        }
        self.emit(News::EndingPlayed { seat, card });
    }

    pub fn count_applause(&mut self) {
        let game = &self.game;
        let all_applaud = game
            .present()
            .all(|player| player.seat == game.teller || game.applause.contains(&player.seat));
        if game.vote.is_none() && all_applaud {
            self.accept_ending();
        }
    }

    pub fn accept_ending(&mut self) {
        if let Phase::Ending { card } = self.game.phase {
            let seat = self.game.teller;
            self.emit(match self.game.shared_ending {
                Some(_) => News::Told { seat, card },
                None => News::Won { seat, card },
            });
        }
    }

    pub fn refuse_ending(&mut self, card: CardId) {
        let seat = self.game.teller;
        // Drawing first gives another ending wherever one exists; failing that, the same one comes back.
        let drawn = self.draw(seat, Pile::Endings, 1);
        self.emit(News::EndingRefused { seat, card });
        self.draw(seat, Pile::Endings, 1 - drawn);
        self.lose_turn();
    }
}
