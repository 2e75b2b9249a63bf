//! A table as its host drives it.

use bytes::Bytes;
use platform::BoxFuture;
use room::{DeviceId, Game, Room, Seating, Sight};
use rules::{Millis, Seat};
use story::{StoryId, TokenHash, require};

use super::{Table, messages};
use crate::broadcast::{Occasion, show, tell};
use crate::wire::Audience;
use crate::{AnyTable, MediaRights, Outbox, Refusal, SocketId, recording};

impl<G: Game> AnyTable for Table<G> {
    fn arrive(
        &mut self,
        token: Option<TokenHash>,
        outbox: Box<dyn Outbox>,
    ) -> Result<SocketId, Refusal> {
        let (room, max, now) = (&self.state.room, self.around.most_spectators, self.now());
        let device = token.and_then(|token| room.device(token));
        let has_room = room.is_inside(device) || self.attendance.spectators(room) < max;
        require(has_room, Refusal::TooManySpectators { max })?;
        let socket = self.attendance.add(token, outbox);
        self.audience += 1;
        let occasion = match self.attendance.refresh(room, now) {
            true => Occasion::Presence,
            false => Occasion::Arrival(socket),
        };
        tell(&self.state, &mut self.attendance, occasion, now);
        Ok(socket)
    }

    fn depart(&mut self, socket: SocketId) {
        self.attendance.remove(socket);
    }

    fn receive<'a>(&'a mut self, socket: SocketId, message: &'a str) -> BoxFuture<'a, ()> {
        Box::pin(messages::receive(self, socket, message))
    }

    fn make_due_move(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async {
            let now = self.now();
            if !self.lost && self.attendance.refresh(&self.state.room, now) {
                tell(&self.state, &mut self.attendance, Occasion::Presence, now);
            }
            let sockets = (self.audience, self.attendance.sockets.len());
            let has_changed = std::mem::replace(&mut self.counted, sockets) != sockets;
            // A host who gives out the seats lets every device in through the game.
            if has_changed && !self.lost && G::SEATING != Seating::ByHost {
                Audience::tell(&self.state.room, &mut self.attendance);
            }
            recording::tell(&self.state, &mut self.attendance);
            if !self.is_ready() {
                return false;
            }
            self.retry_at = None;
            let (game, context, attendance) = self.asking();
            let events = game.due(context, |device| attendance.is_present(device));
            self.make_unasked(events).await
        })
    }

    fn play_computer(&mut self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            if self.is_ready() {
                let (game, context, _) = self.asking();
                let outcome = game.play_computer(context).await;
                let failed = self.follow(outcome, None).await.is_err();
                self.retry_at = failed.then(|| self.now() + super::RETRY_AFTER);
            }
        })
    }

    fn deadline(&self) -> Option<Millis> {
        let game = &self.state.game;
        // A computer that is always ready must leave its host a moment to read messages.
        let computer = (game.computer_deadline()).map(|moment| moment.max(self.now() + Millis(1)));
        let own = self
            .retry_at
            .or(game.deadline().into_iter().chain(computer).min());
        own.into_iter().chain(self.attendance.deadline()).min()
    }

    fn is_lost(&self) -> bool {
        self.lost
    }

    fn is_empty(&self) -> bool {
        self.attendance.sockets.is_empty()
    }

    fn room(&self) -> &Room {
        &self.state.room
    }

    fn device_at(&self, socket: SocketId) -> Option<Option<DeviceId>> {
        self.attendance.socket(socket).map(|socket| socket.device)
    }

    fn send_to(&mut self, socket: SocketId, message: Bytes) {
        self.attendance.send_to(socket, message);
    }

    fn show(&mut self, message: &mut dyn FnMut(SocketId, Sight) -> Bytes) {
        show(&mut self.attendance, message);
    }

    fn audience(&self) -> u64 {
        self.audience
    }
}

impl<G: Game> MediaRights for Table<G> {
    fn sight(&self, device: DeviceId) -> Sight {
        self.state.game.sight(&self.state.room, Some(device))
    }

    fn may_record(&self, device: DeviceId) -> bool {
        self.state.game.may_record(&self.state.room, device)
    }

    fn may_add_to(&self, device: DeviceId, story: &StoryId, seat: Option<Seat>) -> bool {
        self.state
            .game
            .may_add_to(&self.state.room, device, story, seat)
    }

    fn speaks_for(&self, device: DeviceId, seat: Seat) -> bool {
        self.state.game.speaks_for(&self.state.room, device, seat)
    }
}
