//! Taking a child, or some stories, out of a table's events. The moves of the cards stay, under no
//! name, since the others' boards come of them. A story's words were never there.
//!
//! The table gives the nameless seat up when it is next read, before anyone sees it.

use std::collections::BTreeMap;

use room::{Event, Room, RoomEvent};
use rules::Seat;
use story::{ChildId, StoryId};

use crate::children::Children;
use crate::event::{BuilderEvent, Events};
use crate::round::Round;

const NOBODY: &str = "…";
/// No child can choose it.
const NO_ANIMAL: &str = "paw-prints";

/// The move that takes the next erased child's seat out of the room and the game, if there is one.
pub(crate) fn give_up_seat(children: &Children, round: Option<&Round>, room: &Room) -> Events {
    let has_board = |seat| round.is_some_and(|round| round.board(seat).is_some());
    let is_left = |&seat: &Seat| match room.known_sitter(seat) {
        Some(sitter) => sitter.name == NOBODY,
        None => has_board(seat),
    };
    let Some(seat) = children.with_animal(NO_ANIMAL).find(is_left) else {
        return Vec::new();
    };
    let in_game = match round.and_then(|round| round.game.without(seat)) {
        Some(events) => events.into_iter().map(BuilderEvent::Game).collect(),
        None => Vec::from_iter(has_board(seat).then_some(BuilderEvent::Abandoned)),
    };
    let erased = Event::Room(RoomEvent::SeatErased { seat });
    in_game
        .into_iter()
        .map(Event::Game)
        .chain([erased])
        .collect()
}

/// Goes through a log's moves in order.
pub struct Eraser<'a> {
    stories: &'a [StoryId],
    /// The seats of the children who are erased.
    gone: Vec<Seat>,
    /// The seats whose story in this game is erased.
    withdrawn: Vec<Seat>,
    /// Whether anyone ever sat at the table who is not erased, now or before.
    pub has_others: bool,
}

impl<'a> Eraser<'a> {
    pub fn new<'e>(
        events: impl Iterator<Item = &'e Event<BuilderEvent>>,
        children: &[ChildId],
        stories: &'a [StoryId],
    ) -> Self {
        let (mut gone, mut names, mut animals) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        for event in events {
            match event {
                Event::Game(BuilderEvent::Followed { seat, child }) if children.contains(child) => {
                    gone.push(*seat);
                }
                Event::Game(BuilderEvent::AnimalChosen { seat, animal }) => {
                    animals.insert(*seat, animal.as_str());
                }
                Event::Room(RoomEvent::Sat { sitter } | RoomEvent::SeatChanged { sitter }) => {
                    names.insert(sitter.seat, sitter.name.as_str());
                }
                _ => {}
            }
        }
        let is_erased = |(seat, &name)| {
            gone.contains(seat) || (name == NOBODY && animals.get(seat) == Some(&NO_ANIMAL))
        };
        Self {
            has_others: gone.is_empty() || !names.iter().all(is_erased),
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
            BuilderEvent::Followed { seat, .. } | BuilderEvent::PointingSet { seat, .. } => {
                return !self.gone.contains(seat);
            }
            BuilderEvent::Dealt { deal, stories, .. } => {
                self.withdrawn.clear();
                for (seat, story) in deal.seats.iter().zip(stories) {
                    story.take_if(|id| self.gone.contains(seat) || self.stories.contains(id));
                    self.withdrawn.extend(story.is_none().then_some(seat));
                }
            }
            BuilderEvent::Joined { seat, story } => {
                story.take_if(|id| self.gone.contains(seat) || self.stories.contains(id));
                self.withdrawn.extend(story.is_none().then_some(*seat));
            }
            BuilderEvent::AnimalChosen { seat, animal } => {
                if self.gone.contains(seat) {
                    *animal = NO_ANIMAL.into();
                }
            }
            BuilderEvent::Game(
                builder_rules::Event::FeelingChosen { seat, .. }
                | builder_rules::Event::PartTicked { seat, .. }
                | builder_rules::Event::CardTicked { seat, .. }
                | builder_rules::Event::PictureLaid { seat, .. }
                | builder_rules::Event::PictureTakenBack { seat },
            ) => return !self.withdrawn.contains(seat),
            BuilderEvent::Resting { cards } => {
                if !self.gone.is_empty() {
                    cards.clear();
                }
            }
            BuilderEvent::Game(_)
            | BuilderEvent::Written { .. }
            | BuilderEvent::Taught { .. }
            | BuilderEvent::Lesson(_)
            | BuilderEvent::SetUp { .. }
            | BuilderEvent::StoriesBegun
            | BuilderEvent::Numbered { .. }
            | BuilderEvent::StandingChanged { .. }
            | BuilderEvent::Abandoned => {}
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use builder_rules::Event::{PictureLaid, PictureTakenBack};
    use builder_rules::Picture;

    use super::*;
    use crate::Pointing;

    #[test]
    fn an_erased_childs_line_and_way_of_pointing_leave_the_log() {
        let of = |seat| {
            let picture = Picture::Word("cries".into());
            let pointing = Some(Pointing { scan: Some(2000) });
            [
                BuilderEvent::PointingSet { seat, pointing },
                BuilderEvent::Game(PictureLaid { seat, picture }),
                BuilderEvent::Game(PictureTakenBack { seat }),
            ]
        };
        let mut eraser = Eraser::new([].iter(), &[], &[]);
        (eraser.gone, eraser.withdrawn) = (vec![Seat(0)], vec![Seat(0)]);
        let mut kept = |seat| of(seat).map(|mut event| eraser.keeps(&mut event));
        assert_eq!([kept(Seat(0)), kept(Seat(1))], [[false; 3], [true; 3]]);
    }
}
