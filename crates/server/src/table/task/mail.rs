//! What sockets send to a table's task, and how it answers.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot};

use super::Live;
use crate::listening::Audio;
use crate::problem::{Problem, require};
use crate::protocol::{Command, ServerMessage};
use crate::room::{Actor, RoomEvent};
use crate::table::attendance::{SocketId, is_player};
use crate::table::broadcast::Occasion;
use crate::table::ear::Ear;
use crate::table::record::{Record, Stamp};
use crate::table::{Context, Event, relay};
use crate::tale::Gesture;
use crate::token::TokenHash;

pub(in crate::table) enum Mail {
    Arrive {
        token: Option<TokenHash>,
        outbox: mpsc::Sender<Utf8Bytes>,
        reply: oneshot::Sender<Result<SocketId, Problem>>,
    },
    Depart(SocketId),
    Recognise(TokenHash, oneshot::Sender<bool>),
    Command {
        socket: SocketId,
        id: String,
        /// Boxed, since every table keeps room for 32 pieces of mail.
        command: Box<Command>,
    },
    Gesture(SocketId, Gesture),
    Audio(SocketId, Audio),
}

impl Live {
    pub(super) async fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Arrive {
                token,
                outbox,
                reply,
            } => {
                if let Err(Ok(socket)) = reply.send(self.admit(token, outbox)) {
                    self.attendance.remove(socket);
                }
            }
            Mail::Depart(socket) => self.attendance.remove(socket),
            Mail::Recognise(token, reply) => {
                let _ = reply.send(self.table.room.device(token).is_some());
            }
            Mail::Command {
                socket,
                id,
                command,
            } => {
                let answer = match self.obey(socket, &id, *command).await {
                    Ok(()) => ServerMessage::Ack { id: &id },
                    Err(problem) => ServerMessage::Refused { id: &id, problem },
                };
                self.attendance.send_to(socket, answer.text());
            }
            Mail::Audio(socket, audio) => {
                let ear = self.ear.get_or_insert_with(|| Box::new(Ear::new()));
                let (table, attendance) = (&mut self.table, &mut self.attendance);
                ear.receive(&self.app, table, attendance, socket, audio);
            }
            Mail::Gesture(socket, gesture) => {
                if let Err(problem) = self.take_gesture(socket, gesture).await {
                    let error = ServerMessage::Error {
                        problem,
                        fatal: false,
                    };
                    self.attendance.send_to(socket, error.text());
                }
            }
        }
    }

    fn admit(
        &mut self,
        token: Option<TokenHash>,
        outbox: mpsc::Sender<Utf8Bytes>,
    ) -> Result<SocketId, Problem> {
        let (room, max) = (&self.table.room, self.app.config.limits.spectators);
        let player = is_player(room, token.and_then(|token| room.device(token)));
        require(
            player || self.attendance.spectators(room) < max,
            Problem::TooManySpectators { max },
        )?;
        let socket = self.attendance.add(token, outbox);
        self.ear.iter_mut().for_each(|ear| ear.repeat());
        let came_back = self.attendance.refresh(room);
        relay::whole_page(&self.table, &mut self.attendance, socket);
        self.tell(if came_back {
            Occasion::Presence
        } else {
            Occasion::Arrival(socket)
        });
        Ok(socket)
    }

    async fn obey(&mut self, socket: SocketId, id: &str, command: Command) -> Result<(), Problem> {
        let socket = self.attendance.socket(socket).ok_or(Problem::NotSeated)?;
        let token = socket.token.ok_or(Problem::BadToken)?;
        let room = &self.table.room;
        let device = socket.device.unwrap_or_else(|| room.next_device());
        if self.table.has_done(device, id) {
            return Ok(());
        }
        let newcomer = socket
            .device
            .is_none()
            .then_some(Event::Room(RoomEvent::DeviceAdded { token }));
        let actor = Actor {
            device,
            host: self.attendance.host(&self.table) == Some(device),
        };
        let events = self
            .table
            .hosted
            .decide(
                Context {
                    app: &self.app,
                    room,
                },
                actor,
                command,
            )
            .await?;
        if events.is_empty() {
            return Ok(());
        }
        let events = newcomer.into_iter().chain(events).collect();
        self.make(Record {
            by: Some(Stamp {
                device,
                id: id.to_owned(),
            }),
            events,
        })
        .await
    }

    async fn take_gesture(&mut self, socket: SocketId, gesture: Gesture) -> Result<(), Problem> {
        let device = self
            .attendance
            .socket(socket)
            .and_then(|socket| socket.device);
        let sitter = self.table.room.sitter(gesture.seat())?;
        require(device == Some(sitter.device), Problem::NotYourSeat)?;
        self.gesture(gesture).await
    }
}
