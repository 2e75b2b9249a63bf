use rules::Seat;

use super::card::FACES;
use super::turn::Play;
use super::{Actor, Event, Face, Game, Phase, Refusal};

impl Game {
    /// The seats whose roll the game is waiting for.
    pub(super) fn rollers(&self) -> &[Seat] {
        match &self.state.phase {
            Phase::Roll { seat } => std::slice::from_ref(seat),
            Phase::RollOff { waiting } => waiting,
            _ => &[],
        }
    }

    pub(super) fn roll(&self, by: &Actor, seat: Seat) -> Result<Vec<Seat>, Refusal> {
        if !self.rollers().contains(&seat) {
            return Err(Refusal::NoRollDue { seat });
        }
        by.must_play(seat)?;
        Ok(vec![seat])
    }

    pub(super) fn roll_all(&self, by: &Actor) -> Result<Vec<Seat>, Refusal> {
        let Phase::RollOff { waiting } = &self.state.phase else {
            return Err(Refusal::NotNow);
        };
        let seats: Vec<Seat> = waiting
            .iter()
            .copied()
            .filter(|&seat| by.plays(seat))
            .collect();
        if seats.is_empty() {
            Err(Refusal::NotNow)
        } else {
            Ok(seats)
        }
    }

    pub(super) fn enter_roll(&self, by: &Actor, seat: Seat, face: Face) -> Result<Event, Refusal> {
        by.must_be_adult()?;
        if !FACES.contains(&face) {
            return Err(Refusal::NoSuchFace { face });
        }
        let has_die = self
            .state
            .dice
            .iter()
            .any(|die| die.seat == seat && !die.out);
        let still_in_play = match self.state.phase {
            Phase::RollOff { .. } => true,
            Phase::Choose { .. } => self.state.round == 0,
            _ => false,
        };
        if self.rollers().contains(&seat) || (has_die && still_in_play) {
            Ok(Event::RollEntered { seat, face })
        } else {
            Err(Refusal::NoRollDue { seat })
        }
    }
}

impl Play<'_> {
    pub fn after_roll(&mut self, seat: Seat, face: Face) {
        match &self.state.phase {
            Phase::RollOff { waiting } if waiting.is_empty() => self.settle_roll_off(),
            Phase::RollOff { .. } => {}
            _ => {
                // A 6 is no pile's number. Nor are 1 and 2, on a board of three parts.
                let mut piles = self.deal.rules.parts.categories().iter().copied();
                let category = piles.find(|category| category.number() == face);
                self.emit(Event::ChoiceOpened { seat, category });
            }
        }
    }

    pub fn settle_roll_off(&mut self) {
        let running = || self.state.dice.iter().filter(|die| !die.out);
        let highest = running().map(|die| die.face).max();
        let mut seats = self.state.seats();
        seats.retain(|&seat| running().any(|die| die.seat == seat && Some(die.face) == highest));
        if let [seat] = seats[..] {
            self.emit(Event::RollOffWon { seat });
            self.open_choice(seat);
        } else {
            self.emit(Event::RollOffOpened { seats });
        }
    }
}
