//! The stories of a table's games. Those of the last game are in memory too; an earlier one is read
//! when late words come for it.

mod open;

use builder_rules::Deal;
use language::Lang;
use platform::Fault;
use room::{Library, Refusal, Room};
use rules::Seat;
use serde::Serialize;
use story::{Change, Head, Opening, Stage, Story, StoryId, require};
use ts_rs::TS;

use self::open::OpenStory;
use crate::Error;
use crate::children::Children;
use crate::event::{BuilderEvent, Edit};
use crate::round::Round;
use crate::splice::Splice;

#[derive(Debug, Default)]
pub(crate) struct Stories {
    /// By game, then by board.
    slots: Vec<Vec<Slot>>,
    /// Those of the last game, by board.
    open: Vec<OpenStory>,
    /// To earlier games' stories.
    late: Vec<Change>,
}

#[derive(Debug)]
struct Slot {
    seat: Seat,
    /// `None` once it has been erased.
    id: Option<StoryId>,
    /// How many splices made its text.
    revision: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BuilderText")]
pub struct Text {
    /// `None` once it has been erased.
    id: Option<StoryId>,
    seat: Seat,
    /// The name under which it was told. The seat may have another since.
    teller: String,
    /// Exactly as typed, so that the field being typed in never has to be rewritten.
    text: String,
    revision: u32,
}

impl Stories {
    /// How many games have been dealt.
    pub fn games(&self) -> u32 {
        self.slots.len() as u32
    }

    /// The seats that were dealt a board in the last game.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.last_slots().map(|slot| slot.seat)
    }

    /// Those of them whose story is gone, for good or for now.
    pub fn seats_without_story(&self) -> impl Iterator<Item = Seat> {
        (self.last_slots().filter(|slot| slot.id.is_none())).map(|slot| slot.seat)
    }

    /// In any game.
    pub fn teller_of(&self, story: &StoryId) -> Option<Seat> {
        let mut slots = self.slots.iter().flatten();
        Some(slots.find(|slot| slot.id.as_ref() == Some(story))?.seat)
    }

    /// Those of the game in hand.
    pub fn texts(&self, round: &Round, room: &Room) -> Vec<Text> {
        let text = |(slot, open): (&Slot, &OpenStory)| Text {
            id: slot.id.clone(),
            seat: slot.seat,
            teller: open.teller(room),
            text: open.text.clone(),
            revision: slot.revision,
        };
        self.last_slots()
            .zip(&self.open)
            .filter(|(slot, _)| round.board(slot.seat).is_some())
            .map(text)
            .collect()
    }

    /// A story's text and its revision, in any game.
    pub async fn read(
        &self,
        library: &dyn Library,
        at: (u32, Seat),
    ) -> Result<(String, u32), Error> {
        let (place, slot) = self.slot(at)?;
        let text = match self.earlier(library, at.0, slot).await? {
            Some(story) => typed(&story).to_owned(),
            None => self.open[place].text.clone(),
        };
        Ok((text, slot.revision))
    }

    pub async fn write(
        &self,
        library: &dyn Library,
        (game, seat): (u32, Seat),
        revision: u32,
        splice: Splice,
    ) -> Result<BuilderEvent, Error> {
        let (place, slot) = self.slot((game, seat))?;
        let earlier = self.earlier(library, game, slot).await?;
        require(slot.revision == revision, Error::StoryChanged)?;
        splice.check(
            earlier
                .as_ref()
                .map_or_else(|| &*self.open[place].text, typed),
        )?;
        let edit = Edit {
            earlier: earlier.map(|story| late_change(story, &splice)),
            revision: revision + 1,
            splice,
        };
        let edit = Some(Box::new(edit));
        Ok(BuilderEvent::Written { game, seat, edit })
    }

    pub fn deal(&mut self, deal: &Deal, ids: &[Option<StoryId>], lang: Lang) {
        let slot = |(&seat, id): (&Seat, &Option<StoryId>)| Slot {
            seat,
            id: id.clone(),
            revision: 0,
        };
        self.slots
            .push(deal.seats.iter().zip(ids).map(slot).collect());
        self.open = deal
            .seats
            .iter()
            .map(|&seat| OpenStory::new(seat, lang))
            .collect();
    }

    /// A latecomer's, in the last game.
    pub fn join(&mut self, seat: Seat, id: Option<StoryId>, lang: Lang) {
        if let Some(slots) = self.slots.last_mut() {
            slots.push(Slot {
                seat,
                id,
                revision: 0,
            });
            self.open.push(OpenStory::new(seat, lang));
        }
    }

    pub fn apply_writing(&mut self, (game, seat): (u32, Seat), edit: Option<&Edit>, room: &Room) {
        let Ok((place, _)) = self.slot((game, seat)) else {
            return;
        };
        self.slots[game as usize - 1][place].revision += 1;
        if game == self.games() {
            self.open[place].write(edit.map(|edit| &edit.splice), room);
        }
        self.late.extend(edit.and_then(|edit| edit.earlier.clone()));
    }

    /// After each move of the game.
    pub fn follow(&mut self, round: &Round, room: &Room) {
        (self.open.iter_mut()).for_each(|open| open.follow(round, room));
    }

    /// Takes back the words of the last game, which the log does not have.
    pub async fn resume(&mut self, library: &dyn Library) -> Result<(), Fault> {
        for (slot, open) in self
            .slots
            .last_mut()
            .into_iter()
            .flatten()
            .zip(&mut self.open)
        {
            let Some(id) = &slot.id else { continue };
            match library.story(id).await? {
                Some(story) => open.resume(typed(&story).to_owned(), story),
                None => slot.id = None,
            }
        }
        Ok(())
    }

    /// `round` is `None` once the last game has been abandoned.
    pub fn changes(
        &mut self,
        round: Option<&Round>,
        children: &Children,
        room: &Room,
    ) -> Vec<Change> {
        let (mut changes, game) = (std::mem::take(&mut self.late), self.games());
        let stories = self.slots.last().into_iter().flatten().zip(&mut self.open);
        for (place, (slot, open)) in stories.enumerate() {
            let Some(id) = &slot.id else { continue };
            let opening = || Opening {
                game,
                place,
                child: children.followed(slot.seat).cloned(),
            };
            let board = round.and_then(|round| Some((round, round.board(slot.seat)?)));
            changes.extend(open.change(id, opening, board, room));
        }
        changes
    }

    fn last_slots(&self) -> impl Iterator<Item = &Slot> {
        self.slots.last().into_iter().flatten()
    }

    fn slot(&self, (game, seat): (u32, Seat)) -> Result<(usize, &Slot), Refusal> {
        let slots = (game as usize)
            .checked_sub(1)
            .and_then(|at| self.slots.get(at));
        let mut slots = slots.ok_or(Refusal::NoGame)?.iter().enumerate();
        slots
            .find(|(_, slot)| slot.seat == seat)
            .ok_or(Refusal::NoSuchSeat)
    }

    /// `None` for a story of the last game.
    async fn earlier(
        &self,
        library: &dyn Library,
        game: u32,
        slot: &Slot,
    ) -> Result<Option<Story>, Error> {
        let id = slot.id.as_ref().ok_or(Refusal::NoSuchSeat)?;
        if game == self.games() {
            return Ok(None);
        }
        Ok(Some(library.story(id).await?.ok_or(Refusal::NoSuchSeat)?))
    }
}

/// Each card is an episode, and the last holds what was typed for the whole board.
fn typed(story: &Story) -> &str {
    story.episodes.last().map_or("", |episode| &episode.words)
}

fn late_change(mut story: Story, splice: &Splice) -> Change {
    let mut last = story.episodes.pop().unwrap_or_default();
    splice.apply(&mut last.words);
    let begins = story.head.stage != Stage::Told && !last.words.trim().is_empty();
    Change {
        story: story.id,
        opening: None,
        head: begins.then_some(Head {
            stage: Stage::Told,
            ..story.head
        }),
        episodes: Some((story.episodes.len(), vec![last])),
    }
}
