//! What a socket sends, and how it is answered.

use bytes::Bytes;
use room::{Event, Game, MOST_DEVICES, RoomCommand};
use serde::Serialize;
use serde::de::DeserializeOwned;
use story::{BadInput, require};

use super::Table;
use crate::attendance::SocketId;
use crate::record::{Keyed, Record, Stamp};
use crate::wire::{Notice, Request, encode, refuse, type_of};
use crate::{Refusal, recording, showing};

const MAX_ID_BYTES: usize = 64;

#[derive(Serialize)]
#[serde(untagged)]
enum Problem<E> {
    Table(Refusal),
    Game(E),
}

impl<E, R: Into<Refusal>> From<R> for Problem<E> {
    fn from(refusal: R) -> Self {
        Self::Table(refusal.into())
    }
}

pub(super) async fn receive<G: Game>(table: &mut Table<G>, socket: SocketId, message: &str) {
    let answer = answer(table, socket, message).await;
    let answer = answer.unwrap_or_else(|problem| Some(refuse(message, problem)));
    // A move that may have been stored can be neither acknowledged nor refused.
    if let Some(answer) = answer.filter(|_| !table.lost) {
        table.attendance.send_to(socket, answer);
    }
}

async fn answer<G: Game>(
    table: &mut Table<G>,
    socket: SocketId,
    message: &str,
) -> Result<Option<Bytes>, Problem<G::Error>> {
    let Some(device) = table.attendance.socket(socket).map(|socket| socket.device) else {
        return Ok(None);
    };
    let notice: Notice = match &*type_of(message)? {
        "ping" => Notice::Pong,
        "hello" => return Err(BadInput::malformed("one hello is enough").into()),
        "recording" | "media_changed" => {
            recording::receive(&mut table.attendance, socket, parse(message)?);
            return Ok(None);
        }
        "show_book" => {
            showing::receive(
                &table.state.room,
                &mut table.attendance,
                socket,
                parse(message)?,
            );
            return Ok(None);
        }
        "command" => {
            let Request { id, command } = parse(message)?;
            let fits = (1..=MAX_ID_BYTES).contains(&id.len());
            require(fits, BadInput::malformed("an id has 1 to 64 bytes"))?;
            obey(table, socket, &id, command).await?;
            let done: Notice = Notice::Ack { id: &id };
            return Ok(Some(encode(&done)));
        }
        _ => {
            let (game, context, _) = table.asking();
            let outcome = game.signal(context, device, parse(message)?).await;
            table
                .follow(outcome.map_err(Problem::Game)?, Some(socket))
                .await?;
            return Ok(None);
        }
    };
    Ok(Some(encode(&notice)))
}

async fn obey<G: Game>(
    table: &mut Table<G>,
    socket: SocketId,
    id: &str,
    command: Keyed<G, RoomCommand, G::Command>,
) -> Result<(), Problem<G::Error>> {
    let (room, socket) = (&table.state.room, table.attendance.socket(socket));
    let token = socket
        .and_then(|socket| socket.token)
        .ok_or(BadInput::BadToken)?;
    let known = socket.and_then(|socket| socket.device);
    let (device, arrival) = match known {
        Some(device) if table.state.has_done(device, id) => return Ok(()),
        Some(device) => (device, None),
        None => {
            let place = room.place_for(token, |device| table.state.game.needs(device));
            let (device, event) = place.ok_or(Refusal::TooManySpectators { max: MOST_DEVICES })?;
            (device, Some(Event::Room(event)))
        }
    };
    let (game, context, attendance) = table.asking();
    let actor = attendance.actor(context.room, G::SEATING, device);
    let events = match command {
        Keyed::Room(command) => {
            let presence = attendance.presence(context.room, G::SEATING);
            game.decide_for_room(context, actor, command, presence)
        }
        Keyed::Game(command) => game.decide(context, actor, command).await,
        Keyed::Opened(_) => return Err(BadInput::malformed("the table is open").into()),
    };
    let mut events = events.map_err(Problem::Game)?;
    if events.is_empty() {
        return Ok(());
    }
    events.splice(..0, arrival);
    let by = Some(Stamp {
        device,
        id: id.to_owned(),
    });
    Ok(table
        .make(Record {
            by,
            ..Record::new(events)
        })
        .await?)
}

fn parse<T: DeserializeOwned>(message: &str) -> Result<T, BadInput> {
    serde_json::from_str(message).map_err(BadInput::malformed)
}
