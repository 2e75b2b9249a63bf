//! Taking a child, or some stories, out of a table's events. The moves stay, so that the others'
//! game goes on. A story's words were never there.

use room::{Event, RoomEvent};
use rules::Seat;
use rules::builder::{self, Feeling};
use story::{ChildId, StoryId};

use crate::event::{BuilderEvent, Events};

const NOBODY: &str = "…";
const NO_ANIMAL: &str = "paw-prints";

/// Goes through a log's moves in order.
pub struct Eraser<'a> {
    stories: &'a [StoryId],
    /// The seats of the children who are erased.
    gone: Vec<Seat>,
    /// The seats whose story in this game is erased.
    withdrawn: Vec<Seat>,
    /// Whether anyone else ever sat at the table.
    pub has_others: bool,
}

impl<'a> Eraser<'a> {
    pub fn new<'e>(
        events: impl Iterator<Item = &'e Event<BuilderEvent>>,
        children: &[ChildId],
        stories: &'a [StoryId],
    ) -> Self {
        let (mut gone, mut seats) = (Vec::new(), 0);
        for event in events {
            match event {
                Event::Game(BuilderEvent::Followed { seat, child }) if children.contains(child) => {
                    gone.push(*seat);
                }
                Event::Room(RoomEvent::Sat { .. }) => seats += 1,
                _ => {}
            }
        }
        Self {
            has_others: gone.is_empty() || seats > gone.len(),
            stories,
            gone,
            withdrawn: Vec::new(),
        }
    }

    pub fn erase(&mut self, events: &mut Events) {
        events.retain_mut(|event| match event {
            Event::Game(event) => self.keeps(event),
            Event::Room(RoomEvent::Sat { sitter } | RoomEvent::SeatChanged { sitter }) => {
                if self.gone.contains(&sitter.seat) {
                    (sitter.name, sitter.namesake) = (NOBODY.into(), 1);
                }
                true
            }
            Event::Room(_) => true,
        });
    }

    /// It names every kind of event, so that a new one cannot be forgotten here.
    fn keeps(&mut self, event: &mut BuilderEvent) -> bool {
        match event {
            BuilderEvent::Followed { seat, .. } => return !self.gone.contains(seat),
            BuilderEvent::Dealt { deal, stories, .. } => {
                self.withdrawn.clear();
                for (seat, story) in deal.seats.iter().zip(stories) {
                    story.take_if(|id| self.gone.contains(seat) || self.stories.contains(id));
                    self.withdrawn.extend(story.is_none().then_some(seat));
                }
            }
            BuilderEvent::AnimalChosen { seat, animal } => {
                if self.gone.contains(seat) {
                    *animal = NO_ANIMAL.into();
                }
            }
            BuilderEvent::Game(builder::Event::FeelingChosen {
                seat,
                feeling: Feeling::Named { words },
            }) => {
                if self.withdrawn.contains(seat) {
                    words.clear();
                }
            }
            BuilderEvent::Resting { cards } => {
                if !self.gone.is_empty() {
                    cards.clear();
                }
            }
            BuilderEvent::Game(_)
            | BuilderEvent::Written { .. }
            | BuilderEvent::SetUp { .. }
            | BuilderEvent::StandingChanged { .. }
            | BuilderEvent::Abandoned => {}
        }
        true
    }
}
