//! Computer tellers: seating them, and what they are shown.

use std::sync::Arc;

use language::Lang;
use rules::tale::{Hand, MAX_PLAYERS, View};
use rules::{Millis, Seat};
use tellers::{Persona, Strength};

use super::lobby::Medium;
use super::page::Keys;
use super::{Gesture, TaleTable};
use crate::packs::Pack;
use crate::problem::{Problem, require};
use crate::room::{Computer, Room, RoomEvent, Sitter};
use crate::table::Event;

/// What a seat's screen would show.
pub(crate) struct Screen {
    pub view: View,
    pub hand: Hand,
    pub text: String,
}

impl TaleTable {
    pub(super) fn add_teller(
        &self,
        room: &Room,
        strength: Strength,
    ) -> Result<Vec<Event>, Problem> {
        self.require_lobby()?;
        require(
            self.setup.medium == Medium::Typed,
            Problem::TellersNeedTyping,
        )?;
        let free = |persona: &Persona| room.computers().all(|(_, other)| other.persona != *persona);
        let max = Persona::ALL.len();
        let start = rand::random_range(0..max);
        let mut round = Persona::ALL.into_iter().cycle().skip(start).take(max);
        let persona = round.find(free).ok_or(Problem::TooManyTellers { max })?;
        let sitter = room.seat_computer(Computer { persona, strength }, MAX_PLAYERS)?;
        Ok(vec![Event::Room(RoomEvent::Sat { sitter })])
    }

    pub(super) fn set_strength(
        &self,
        room: &Room,
        seat: Seat,
        strength: Strength,
    ) -> Result<Vec<Event>, Problem> {
        self.require_lobby()?;
        let sitter = room.sitter(seat)?.clone();
        let computer = sitter.computer.ok_or(Problem::NoSuchSeat)?;
        let computer = Some(Computer {
            strength,
            ..computer
        });
        let sitter = Sitter { computer, ..sitter };
        Ok(vec![Event::Room(RoomEvent::SeatChanged { sitter })])
    }

    /// The number, cards and language of the typed game in hand, while its clocks run. They stop
    /// when no person is there (T30).
    pub fn game_for_tellers(&self) -> Option<(u32, &[Arc<Pack>], Lang)> {
        self.running().filter(|game| !game.is_halted())?;
        let round = self.round.as_ref()?;
        Some((self.games_dealt, &round.packs, round.page.as_ref()?.lang()))
    }

    pub fn screen(&self, seat: Seat, now: Millis) -> Option<Screen> {
        let (game, page) = (self.running()?, self.page()?);
        let settled = page.pieces().iter().map(|piece| piece.text.as_str());
        Some(Screen {
            view: game.view(now),
            hand: game.hand(seat)?,
            text: settled.chain([page.open()]).collect(),
        })
    }

    /// The keystrokes that add `letters` to the end of the page.
    pub fn keystrokes(&self, seat: Seat, letters: String) -> Option<Gesture> {
        Some(Gesture::Write(Keys {
            seat,
            floor: self.page()?.floor(),
            from: u32::MAX,
            text: letters,
        }))
    }
}
