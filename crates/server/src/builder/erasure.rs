//! Taking a child, or some of their stories, out of a table's events. The moves stay, so that the
//! others' game goes on.

use rules::Seat;
use rules::builder::{self, Feeling};

use super::BuilderEvent;
use super::followed::Pupil;
use super::story::Splice;
use crate::room::RoomEvent;
use crate::table::Event;

const NOBODY: &str = "…";
const NO_ANIMAL: &str = "paw-prints";

/// Goes through a log's records in order.
pub(crate) struct Eraser {
    pupils: Vec<Pupil>,
    /// The seats of the children who are deleted.
    gone: Vec<Seat>,
    stories: Vec<String>,
    game: u32,
    /// The seats whose story in this game is deleted.
    withdrawn: Vec<Seat>,
    /// Whether anyone else ever sat at the table.
    pub has_others: bool,
}

impl Eraser {
    pub fn new<'a>(
        events: impl Iterator<Item = &'a Event>,
        children: &[String],
        stories: &[String],
    ) -> Self {
        let (mut pupils, mut seats) = (Vec::new(), 0);
        for event in events {
            match event {
                Event::Builder(BuilderEvent::Followed(pupil)) => pupils.push(pupil.clone()),
                Event::Room(RoomEvent::Sat { .. }) => seats += 1,
                _ => {}
            }
        }
        let gone = pupils
            .iter()
            .filter(|pupil| children.contains(&pupil.child));
        let gone: Vec<Seat> = gone.map(|pupil| pupil.seat).collect();
        Self {
            has_others: gone.is_empty() || seats > gone.len(),
            pupils,
            gone,
            stories: stories.to_vec(),
            game: 0,
            withdrawn: Vec::new(),
        }
    }

    pub fn erase(&mut self, events: &mut Vec<Event>) {
        let mut dealt = false;
        events.retain_mut(|event| match event {
            Event::Builder(event) => {
                dealt |= matches!(event, BuilderEvent::Dealt { .. });
                self.keeps(event)
            }
            Event::Room(RoomEvent::Sat { sitter } | RoomEvent::SeatChanged { sitter }) => {
                if self.gone.contains(&sitter.seat) {
                    (sitter.name, sitter.namesake) = (NOBODY.into(), 1);
                }
                true
            }
            _ => true,
        });
        if dealt {
            let withdrawn = self.withdrawn.iter();
            events.extend(withdrawn.map(|&seat| Event::from(BuilderEvent::Withdrawn { seat })));
        }
    }

    /// It names every kind of event, so that a new one cannot be forgotten here.
    fn keeps(&mut self, event: &mut BuilderEvent) -> bool {
        match event {
            BuilderEvent::Followed(pupil) => return !self.gone.contains(&pupil.seat),
            // It is added again at the end of the record.
            BuilderEvent::Withdrawn { seat } => return !self.withdrawn.contains(seat),
            BuilderEvent::Dealt { .. } => {
                self.game += 1;
                let is_withdrawn = |pupil: &&Pupil| {
                    self.gone.contains(&pupil.seat)
                        || self.stories.contains(&pupil.story_id(self.game))
                };
                let withdrawn = self.pupils.iter().filter(is_withdrawn);
                self.withdrawn = withdrawn.map(|pupil| pupil.seat).collect();
            }
            BuilderEvent::AnimalChosen { seat, animal } => {
                if self.gone.contains(seat) {
                    *animal = NO_ANIMAL.into();
                }
            }
            BuilderEvent::Written { seat, splice } => {
                if self.withdrawn.contains(seat) {
                    *splice = Splice::default();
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
            | BuilderEvent::SetUp { .. }
            | BuilderEvent::StandingChanged { .. }
            | BuilderEvent::Abandoned => {}
        }
        true
    }
}
