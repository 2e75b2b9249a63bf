//! The children at a table. Each is a seat of the room, with an animal for those who cannot read.

use std::collections::BTreeMap;

use builder_rules::{MAX_BOARDS, SetupError};
use decks::art::ANIMALS;
use room::{Actor, Event, Presence, Refusal, Room, RoomCommand, RoomEvent, Sitter};
use rules::Seat;
use story::{ChildId, require};

use crate::event::{BuilderEvent, Events};
use crate::{Error, Pointing};

#[derive(Debug, Default)]
pub(crate) struct Children {
    animals: BTreeMap<Seat, String>,
    followed: BTreeMap<Seat, ChildId>,
    pointing: BTreeMap<Seat, Pointing>,
}

impl Children {
    /// An animal that is taken, or unknown, gives way to the first that is free.
    pub fn add(
        &self,
        room: &Room,
        actor: Actor,
        name: String,
        animal: Option<&str>,
    ) -> Result<Events, Error> {
        let (boards, max) = (room.seats.len() + 1, MAX_BOARDS);
        require(boards <= max, SetupError::Boards { boards, max })?;
        let mut animals = animal.into_iter().chain(ANIMALS.iter().copied());
        let animal = animals.find(|animal| self.is_free(room, animal));
        let mut events = ask_room(room, actor, RoomCommand::Sit { name })?;
        if let (Some(Event::Room(RoomEvent::Sat { sitter })), Some(animal)) =
            (events.first(), animal)
        {
            let (seat, animal) = (sitter.seat, animal.to_owned());
            events.push(BuilderEvent::AnimalChosen { seat, animal }.into());
        }
        Ok(events)
    }

    pub fn choose_animal(&self, room: &Room, seat: Seat, animal: String) -> Result<Events, Error> {
        room.sitter(seat)?;
        require(self.is_free(room, &animal), Error::AnimalTaken)?;
        Ok(vec![BuilderEvent::AnimalChosen { seat, animal }.into()])
    }

    pub fn apply(&mut self, event: &BuilderEvent) {
        match event {
            BuilderEvent::AnimalChosen { seat, animal } => {
                _ = self.animals.insert(*seat, animal.clone())
            }
            BuilderEvent::Followed { seat, child } => {
                _ = self.followed.insert(*seat, child.clone())
            }
            BuilderEvent::PointingSet { seat, pointing } => match pointing {
                Some(pointing) => _ = self.pointing.insert(*seat, *pointing),
                None => _ = self.pointing.remove(seat),
            },
            _ => {}
        }
    }

    pub fn followed(&self, seat: Seat) -> Option<&ChildId> {
        self.followed.get(&seat)
    }

    pub fn followed_seats(&self) -> Vec<Seat> {
        self.followed.keys().copied().collect()
    }

    pub fn pointing(&self, room: &Room) -> Vec<(Seat, Pointing)> {
        let of = |sitter: &Sitter| Some((sitter.seat, *self.pointing.get(&sitter.seat)?));
        room.seats.iter().filter_map(of).collect()
    }

    pub fn with_animal(&self, wanted: &str) -> impl Iterator<Item = Seat> {
        let seats = self.animals.iter();
        seats.filter_map(move |(seat, animal)| (animal == wanted).then_some(*seat))
    }

    /// Those who have left may still be shown in the gallery.
    pub fn animals(&self, room: &Room) -> Vec<(Seat, String)> {
        let animal = |sitter: &Sitter| Some((sitter.seat, self.animals.get(&sitter.seat)?.clone()));
        room.seats
            .iter()
            .chain(&room.former)
            .filter_map(animal)
            .collect()
    }

    fn is_free(&self, room: &Room, animal: &str) -> bool {
        let mut taken = (room.seats.iter()).filter_map(|sitter| self.animals.get(&sitter.seat));
        ANIMALS.contains(&animal) && taken.all(|taken| taken != animal)
    }
}

/// For a device that has been found to lead.
pub(crate) fn ask_room(room: &Room, actor: Actor, command: RoomCommand) -> Result<Events, Refusal> {
    let leader = Actor {
        host: true,
        owner: true,
        ..actor
    };
    let presence = Presence {
        hosted: true,
        away: Vec::new(),
    };
    let events = room
        .decide(leader, command, &presence, MAX_BOARDS)?
        .into_iter();
    // Only the door moves the adult's role, or sends a device away.
    let is_of_seats = |event: &RoomEvent| {
        !matches!(
            event,
            RoomEvent::HostChanged { .. } | RoomEvent::Removed { .. }
        )
    };
    Ok(events.filter(is_of_seats).map(Event::Room).collect())
}
