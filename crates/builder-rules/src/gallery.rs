//! Naming a best story, which only happens if the adult asks for it.

use rules::{Seat, Telling};

use super::state::State;
use super::turn::Play;
use super::{Actor, Event, Game, Phase, Progress, Refusal};

impl Game {
    /// The gallery neither shows this story nor lets it be chosen. This is no event: the same game,
    /// played again from its events, has the story back.
    pub fn hide_story(&mut self, seat: Seat) {
        self.state.hidden.push(seat);
    }

    pub(super) fn name_best(&self, by: &Actor, seats: &[Seat]) -> Result<Event, Refusal> {
        self.may_compare(by)?;
        let mut best = self.state.told();
        if let Some(&seat) = seats.iter().find(|seat| !best.contains(seat)) {
            return Err(Refusal::NoSuchStory { seat });
        }
        best.retain(|seat| seats.contains(seat));
        Ok(Event::GalleryOpened { best })
    }

    pub(super) fn open_vote(&self, by: &Actor) -> Result<Event, Refusal> {
        self.may_compare(by).map(|()| Event::VoteOpened)
    }

    pub(super) fn vote(&self, by: &Actor, seat: Seat, best: Seat) -> Result<Event, Refusal> {
        let Phase::Vote { waiting } = &self.state.phase else {
            return Err(Refusal::NotNow);
        };
        if !waiting.contains(&seat) {
            return Err(Refusal::NoVoteDue { seat });
        }
        by.must_play(seat)?;
        if seat == best {
            return Err(Refusal::OwnStory);
        }
        if !self.state.told().contains(&best) {
            return Err(Refusal::NoSuchStory { seat: best });
        }
        Ok(Event::Voted { seat, best })
    }

    pub(super) fn close_vote(&self, by: &Actor) -> Result<Event, Refusal> {
        by.must_be_adult()?;
        match self.state.phase {
            Phase::Vote { .. } => Ok(self.state.count_votes()),
            _ => Err(Refusal::NotNow),
        }
    }

    fn may_compare(&self, by: &Actor) -> Result<(), Refusal> {
        by.must_be_adult()?;
        match self.state.phase {
            Phase::Gallery { .. } if self.state.told().len() < 2 => Err(Refusal::TooFewStories),
            Phase::Gallery { .. } => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }
}

impl Play<'_> {
    pub fn after_vote(&mut self) {
        if self.state.votes.len() == self.state.boards.len() {
            self.emit(self.state.count_votes());
        }
    }
}

impl State {
    pub fn told(&self) -> Vec<Seat> {
        let told = self
            .boards
            .iter()
            .filter(|board| board.story == Progress::Told && !self.hidden.contains(&board.seat));
        let told = told.filter(|board| board.telling != Telling::Model);
        told.map(|board| board.seat).collect()
    }

    fn count_votes(&self) -> Event {
        let score = |seat: &Seat| self.votes.iter().filter(|vote| vote.1 == *seat).count();
        let mut best = self.told();
        let highest = best.iter().map(score).max().filter(|&votes| votes > 0);
        best.retain(|seat| Some(score(seat)) == highest);
        Event::GalleryOpened { best }
    }
}
