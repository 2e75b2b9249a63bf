use std::any::Any;

use bytes::Bytes;
use platform::BoxFuture;
use room::{DeviceId, Room, Sight};
use rules::Millis;
use story::TokenHash;

use crate::{MediaRights, Outbox, Refusal, SocketId};

/// A table of any game, as its host drives it. After each call, the host makes every
/// [move that is due](Self::make_due_move), lets a [computer play](Self::play_computer), and waits
/// for the next message or the [deadline](Self::deadline).
pub trait AnyTable: Any + MediaRights + Send + Sync {
    /// Without a token, the socket only watches.
    fn arrive(
        &mut self,
        token: Option<TokenHash>,
        outbox: Box<dyn Outbox>,
    ) -> Result<SocketId, Refusal>;

    fn depart(&mut self, socket: SocketId);

    /// Whatever it says, it is answered on that socket.
    fn receive<'a>(&'a mut self, socket: SocketId, message: &'a str) -> BoxFuture<'a, ()>;

    /// Makes the next move that time or absence calls for. False if there was none.
    fn make_due_move(&mut self) -> BoxFuture<'_, bool>;

    /// One step at a time, so that people's moves get their turn in between.
    fn play_computer(&mut self) -> BoxFuture<'_, ()>;

    fn deadline(&self) -> Option<Millis>;

    /// Whether its log may hold a move that it does not know of. It must then be dropped: its
    /// clients send their commands again, to a table that has read the log afresh.
    fn is_lost(&self) -> bool;

    fn is_empty(&self) -> bool;

    fn room(&self) -> &Room;

    /// `None` if the socket is gone, and `Some(None)` if it only watches.
    fn device_at(&self, socket: SocketId) -> Option<Option<DeviceId>>;

    /// For what its host has to say about the table, such as who has a microphone.
    fn send_to(&mut self, socket: SocketId, message: Bytes);

    /// The same, to each socket that sees anything of the table.
    fn show(&mut self, message: &mut dyn FnMut(SocketId, Sight) -> Bytes);

    /// It changes whenever someone may have come to see the table.
    fn audience(&self) -> u64;
}
