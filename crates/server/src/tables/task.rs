//! The task that owns a table, so that its moves have one order and need no lock.

use std::pin::pin;

use api::{Core, Problem};
use platform::Platform;
use rules::Millis;
use story::{Code, TokenHash};
use table::{AnyTable, SocketId};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{self, Instant};
use tungstenite::Utf8Bytes;

use super::Tables;
use super::outbox::Guest;
use crate::listening::{Audio, TableListener};

pub(super) enum Mail {
    Arrive {
        token: Option<TokenHash>,
        guest: Guest,
        reply: oneshot::Sender<Result<SocketId, Problem>>,
    },
    Depart(SocketId),
    Recognise(TokenHash, oneshot::Sender<bool>),
    Message(SocketId, Utf8Bytes),
    Audio(SocketId, Audio),
}

struct Task<'a> {
    tables: &'a Tables,
    table: Box<dyn AnyTable>,
    listener: Option<Box<TableListener>>,
}

/// Runs until the table has been empty for a while, or the server stops.
pub(super) async fn run(
    tables: &Tables,
    core: &Core,
    code: Code,
    mailbox: &mut mpsc::Receiver<Box<Mail>>,
) {
    let mut stopping = tables.stopping.subscribe();
    let table = match Box::pin(core.load(code)).await {
        Ok(table) => table,
        Err(problem) => {
            if let Some(Mail::Arrive { reply, .. }) = mailbox.recv().await.map(|mail| *mail) {
                let _ = reply.send(Err(problem));
            }
            return;
        }
    };
    let (mut task, mut leave_at) = (
        Task {
            tables,
            table,
            listener: None,
        },
        None,
    );
    let mut stop = pin!(async { drop(stopping.wait_for(|stopping| *stopping).await) });
    loop {
        task.catch_up().await;
        task.table.play_computer().await;
        if task.table.is_lost() {
            return tracing::warn!(table = code.as_str(), "a table is reopened");
        }
        let in_a_while = || Instant::now() + tables.config.timings.idle;
        leave_at = task
            .table
            .is_empty()
            .then(|| leave_at.unwrap_or_else(in_a_while));
        if leave_at.is_some_and(|moment| moment <= Instant::now()) {
            return;
        }
        let wake_at = task.deadline().into_iter().chain(leave_at).min();
        let mail = tokio::select! {
            biased;
            () = &mut stop => return,
            () = time::sleep_until(wake_at.unwrap_or_else(Instant::now)), if wake_at.is_some() => None,
            words = TableListener::answer(task.listener.as_deref_mut()) => {
                if let Some(listener) = &mut task.listener {
                    listener.take(words, &mut *task.table);
                }
                None
            }
            mail = mailbox.recv() => mail,
        };
        if let Some(mail) = mail {
            task.read(*mail).await;
        }
    }
}

impl Task<'_> {
    async fn read(&mut self, mail: Mail) {
        let table = &mut *self.table;
        match mail {
            Mail::Arrive {
                token,
                guest,
                reply,
            } => {
                let admitted = table.arrive(token, Box::new(guest)).map_err(Problem::from);
                if let Err(Ok(socket)) = reply.send(admitted) {
                    table.depart(socket);
                }
            }
            Mail::Depart(socket) => table.depart(socket),
            Mail::Recognise(token, reply) => _ = reply.send(table.room().device(token).is_some()),
            Mail::Message(socket, text) => table.receive(socket, &text).await,
            Mail::Audio(socket, audio) => {
                let listener = self
                    .listener
                    .get_or_insert_with(|| Box::new(TableListener::new(table)));
                listener.receive(
                    &self.tables.listener,
                    table,
                    socket,
                    audio,
                    self.tables.platform.now(),
                );
            }
        }
    }

    /// Makes the moves that time, absence and late words call for.
    async fn catch_up(&mut self) {
        let (table, platform) = (&mut *self.table, &self.tables.platform);
        while !table.is_lost() {
            if let Some(listener) = &mut self.listener {
                listener.attend(table, platform.now());
            }
            let listener = self.listener.as_deref_mut();
            if !table.make_due_move().await && !TableListener::write(listener, table).await {
                self.listener
                    .take_if(|listener| !listener.report(table, platform.now()));
                return;
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let platform = &self.tables.platform;
        let listening = self
            .listener
            .as_ref()
            .and_then(|listener| listener.deadline(platform.now()));
        let moment = self.table.deadline().into_iter().chain(listening).min();
        moment.map(|moment| platform.instant(on_the_beat(moment, platform.now())))
    }
}

/// Clocks that run out at about the same time do so together, and share a wake-up and a commit. A
/// computer teller's keys come too close together to wait.
fn on_the_beat(moment: Millis, now: Millis) -> Millis {
    const BEAT: u64 = 25;
    match moment.0 > now.0 + 4 * BEAT {
        true => Millis(moment.0.next_multiple_of(BEAT)),
        false => moment,
    }
}
