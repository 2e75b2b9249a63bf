use rules::{CardId, Part, Seat};

use super::{Actor, Board, Event, Feeling, Game, Phase, Progress, Refusal, Variant};

/// A named feeling is as long as a card's label at most.
const FEELING_LENGTH: usize = 60;

impl Game {
    pub(super) fn try_first(&self, by: &Actor, card: CardId) -> Result<Event, Refusal> {
        let board = self.teller(by)?;
        match self.deal.rules.has(Variant::TwoSolutions) && board.slots.last() == Some(&Some(card))
        {
            true => Ok(Event::SolutionsSwapped { seat: board.seat }),
            false => Err(Refusal::OutOfReach { card }),
        }
    }

    pub(super) fn tick(&self, by: &Actor, card: CardId, used: bool) -> Result<Event, Refusal> {
        let board = self.teller(by)?;
        match board.holds(card) {
            true => Ok(Event::CardTicked {
                seat: board.seat,
                card,
                used,
            }),
            false => Err(Refusal::NotYourCard { card }),
        }
    }

    pub(super) fn tick_part(&self, by: &Actor, part: Part, used: bool) -> Result<Event, Refusal> {
        let board = self.teller(by)?;
        let seat = board.seat;
        match board.parts().any(|stop| stop == (part, None)) {
            true => Ok(Event::PartTicked { seat, part, used }),
            false => Err(Refusal::NotNow),
        }
    }

    pub(super) fn pick_feeling(&self, by: &Actor, card: CardId) -> Result<Event, Refusal> {
        let seat = self.teller(by)?.seat;
        match self.deal.feelings.contains(&card) {
            true => Ok(Event::FeelingChosen {
                seat,
                feeling: Feeling::Picture { card },
            }),
            false => Err(Refusal::OutOfReach { card }),
        }
    }

    pub(super) fn name_feeling(&self, by: &Actor, words: &str) -> Result<Event, Refusal> {
        let seat = self.teller(by)?.seat;
        if words.chars().count() > FEELING_LENGTH {
            return Err(Refusal::FeelingTooLong {
                max: FEELING_LENGTH,
            });
        }
        Ok(Event::FeelingChosen {
            seat,
            feeling: Feeling::Named {
                words: words.to_owned(),
            },
        })
    }

    pub(super) fn end_story(&self, by: &Actor) -> Result<Event, Refusal> {
        let board = self.teller(by)?;
        if board.feeling.is_none() && !board.is_unaided() {
            return Err(Refusal::FeelingMissing);
        }
        Ok(Event::StoryEnded { seat: board.seat })
    }

    pub(super) fn skip_story(&self, by: &Actor) -> Result<Event, Refusal> {
        by.must_be_adult()?;
        Ok(Event::StorySkipped {
            seat: self.teller(by)?.seat,
        })
    }

    pub(super) fn choose_teller(&self, by: &Actor, seat: Seat) -> Result<Event, Refusal> {
        by.must_be_adult()?;
        let teller = self.teller(by)?.seat;
        let untold = |board: &Board| board.seat == seat && board.story != Progress::Told;
        match seat != teller && self.state.boards.iter().any(untold) {
            true => Ok(Event::StoryOpened { seat }),
            false => Err(Refusal::NoSuchStory { seat }),
        }
    }

    pub(super) fn teller(&self, by: &Actor) -> Result<&Board, Refusal> {
        let Phase::Tell { seat } = self.state.phase else {
            return Err(Refusal::NotNow);
        };
        by.must_play(seat)?;
        Ok(self.state.board(seat))
    }
}
