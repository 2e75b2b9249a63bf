//! Players who come and go (T30).

use rand::Rng;

use super::decide::Draft;
use super::game::Seated;
use super::refusal::require;
use super::{Game, MAX_PLAYERS, News, Phase, Pile, Player, Presence, Refusal, Secret, Verdict};
use crate::Seat;

impl Game {
    pub(super) fn playing(&self, seat: Seat) -> Result<&Seated, Refusal> {
        self.seated(seat)
            .filter(|seated| seated.presence != Presence::Left)
            .ok_or(Refusal::NotPlaying)
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn join(&mut self, player: Player) -> Result<(), Refusal> {
        let game = &self.game;
        require(game.seated(player.seat).is_none(), Refusal::AlreadyPlaying)?;
        require(
            game.still_seated().count() < MAX_PLAYERS,
            Refusal::TableFull { max: MAX_PLAYERS },
        )?;
        let (endings, stock) = (player.endings(&game.settings), game.stock(Pile::Endings));
        let mut spare = stock.pile.iter().chain(&stock.discards);
        require(
            endings == 0 || spare.any(|&card| player.may_hold(game.card(card))),
            Refusal::NoEndingLeft,
        )?;
        self.emit(News::Joined { player });
        self.draw(
            player.seat,
            Pile::Story,
            player.hand_size(self.game.hand_size),
        );
        self.draw(player.seat, Pile::Endings, endings);
        Ok(())
    }

    pub fn mark(&mut self, seat: Seat, presence: Presence) -> Result<(), Refusal> {
        if self.game.playing(seat)?.presence != presence {
            self.emit(if presence == Presence::Away {
                News::WentAway { seat }
            } else {
                News::CameBack { seat }
            });
        }
        Ok(())
    }

    pub fn leave(&mut self, seat: Seat) -> Result<(), Refusal> {
        for card in self.game.playing(seat)?.hand.clone() {
            self.emit(Secret::Discarded { seat, card });
        }
        self.end_discard(seat);
        self.emit(News::Left { seat });
        if seat == self.game.teller {
            self.drop_dispute(seat);
        }
        Ok(())
    }

    /// What a teller had put before the table leaves with them.
    fn drop_dispute(&mut self, seat: Seat) {
        if let Some(motion) = self.game.vote.as_ref().map(|vote| vote.motion) {
            self.emit(News::VoteEnded {
                against: seat,
                motion,
                overturned: true,
                verdict: Verdict::GaveIn,
            });
        }
        match self.game.phase {
            Phase::Interrupt { .. } => self.overturn_interrupt(),
            Phase::Ending { .. } if self.game.shared_ending.is_some() => self.accept_ending(),
            Phase::Ending { card } => self.emit(News::EndingRefused { seat, card }),
            Phase::Telling | Phase::Won { .. } | Phase::Told { .. } | Phase::Stopped => {}
        }
    }
}
