//! The children at a table. Each is a seat of the room, with an animal for those who cannot read.

use decks::art::ANIMALS;
use rules::Seat;
use rules::builder::{MAX_BOARDS, SetupError};

use super::{BuilderEvent, BuilderTable};
use crate::problem::{Problem, require};
use crate::room::{Actor, Room, RoomCommand, RoomEvent};
use crate::table::Event;

impl BuilderTable {
    /// An animal that is taken, or unknown, gives way to the first that is free.
    pub(super) fn add_child(
        &self,
        room: &Room,
        actor: Actor,
        name: String,
        animal: Option<&str>,
    ) -> Result<Vec<Event>, Problem> {
        self.require_lobby()?;
        let boards = room.seats.len() + 1;
        require(
            boards <= MAX_BOARDS,
            SetupError::Boards {
                boards,
                max: MAX_BOARDS,
            }
            .into(),
        )?;
        let animal = animal
            .into_iter()
            .chain(ANIMALS.iter().copied())
            .find(|animal| self.is_free(room, animal));
        let mut events = self.ask_room(room, actor, RoomCommand::Sit { name })?;
        if let (Some(Event::Room(RoomEvent::Sat { sitter })), Some(animal)) =
            (events.first(), animal)
        {
            events.push(
                BuilderEvent::AnimalChosen {
                    seat: sitter.seat,
                    animal: animal.to_owned(),
                }
                .into(),
            );
        }
        Ok(events)
    }

    pub(super) fn choose_animal(
        &self,
        room: &Room,
        seat: Seat,
        animal: String,
    ) -> Result<Vec<Event>, Problem> {
        room.sitter(seat)?;
        require(self.is_free(room, &animal), Problem::AnimalTaken)?;
        Ok(vec![BuilderEvent::AnimalChosen { seat, animal }.into()])
    }

    /// Seats and the adult's role do not move by the room's commands here, but through the door.
    pub fn decide_for_room(
        &self,
        room: &Room,
        actor: Actor,
        command: RoomCommand,
    ) -> Result<Vec<Event>, Problem> {
        require(self.leads(room, Some(actor.device)), Problem::NotHost)?;
        match command {
            RoomCommand::Sit { name } => return self.add_child(room, actor, name, None),
            RoomCommand::Rename { seat, .. } => {
                require(self.pupil(seat).is_none(), Problem::SeatFollowed)?
            }
            RoomCommand::Leave { .. } | RoomCommand::Order { .. } => self.require_lobby()?,
            RoomCommand::Lock { .. } => actor.require_host()?,
            RoomCommand::SetLanguage { .. } => {
                actor.require_host()?;
                // Even a finished game's stories are filed and counted in the room's language.
                require(self.round.is_none(), Problem::GameRunning)?;
            }
            _ => return Err(Problem::malformed("La Fabrique has no such room command")),
        }
        self.ask_room(room, actor, command)
    }

    /// For a device that has been found to lead.
    fn ask_room(
        &self,
        room: &Room,
        actor: Actor,
        command: RoomCommand,
    ) -> Result<Vec<Event>, Problem> {
        let events = room.decide(
            Actor {
                host: true,
                ..actor
            },
            command,
            MAX_BOARDS,
        )?;
        let keeps_the_adult = |event: &RoomEvent| !matches!(event, RoomEvent::HostChanged { .. });
        Ok(events
            .into_iter()
            .filter(keeps_the_adult)
            .map(Event::Room)
            .collect())
    }

    fn is_free(&self, room: &Room, animal: &str) -> bool {
        let mut taken = room
            .seats
            .iter()
            .filter_map(|sitter| self.animals.get(&sitter.seat));
        ANIMALS.contains(&animal) && taken.all(|taken| taken != animal)
    }
}
