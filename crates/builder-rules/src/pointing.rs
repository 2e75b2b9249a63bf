//! Telling by pointing (B24).

use super::{Actor, Event, Game, Picture, Refusal};

/// Twenty pages of a book, and hours of work with one switch.
pub const LONGEST_LINE: usize = 120;

impl Game {
    pub(super) fn point(&self, by: &Actor, picture: &Picture) -> Result<Event, Refusal> {
        let board = self.teller(by)?;
        match *picture {
            Picture::Card(card) if !board.holds(card) => Err(Refusal::NotYourCard { card }),
            _ if board.line.len() >= LONGEST_LINE => Err(Refusal::LineFull { max: LONGEST_LINE }),
            _ => Ok(Event::PictureLaid {
                seat: board.seat,
                picture: picture.clone(),
            }),
        }
    }

    pub(super) fn take_back(&self, by: &Actor) -> Result<Event, Refusal> {
        let board = self.teller(by)?;
        match board.line.is_empty() {
            true => Err(Refusal::NothingToUndo),
            false => Ok(Event::PictureTakenBack { seat: board.seat }),
        }
    }
}
