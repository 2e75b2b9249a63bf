//! The host holds the floor for a player who has called an interrupt aloud (T33).

use rand::Rng;

use super::decide::Draft;
use super::refusal::require;
use super::{News, Presence, Refusal, Turn};
use crate::Seat;

impl<R: Rng> Draft<'_, R> {
    pub fn hold_floor(&mut self, turn: Turn, seat: Seat) -> Result<(), Refusal> {
        let game = &self.game;
        game.halt().map_or(Ok(()), Err)?;
        require(turn == game.turn, Refusal::TooLate)?;
        game.check_undisputed()?;
        require(seat != game.teller, Refusal::OwnTurn)?;
        let is_there = game
            .present()
            .any(|player| player.seat == seat && !player.computer);
        require(is_there, Refusal::NotPlaying)?;
        self.emit(News::FloorHeld { seat });
        Ok(())
    }

    pub fn release_floor(&mut self) {
        if let Some(seat) = self.game.held_for {
            self.emit(News::FloorReleased { seat });
        }
    }

    pub fn release_floor_of_the_absent(&mut self) {
        let is_absent = |seat| self.game.presence(seat) != Some(Presence::Present);
        if self.game.held_for.is_some_and(is_absent) {
            self.release_floor();
        }
    }
}
