//! The tables in memory, and the way to them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{Notify, mpsc, oneshot};

use super::attendance::SocketId;
use super::task::{self, Mail};
use crate::app::App;
use crate::code::Code;
use crate::mutex::lock;
use crate::problem::{Problem, require};
use crate::protocol::Command;
use crate::tale::Gesture;
use crate::token::TokenHash;

/// Messages that may wait for a socket. A client further behind is dropped, and catches up by reconnecting.
const OUTBOX: usize = 128;
const MAILBOX: usize = 32;
/// A table may be leaving memory just as someone arrives. One that keeps vanishing panics as it loads.
const TRIES: usize = 3;

#[derive(Default)]
pub(crate) struct Tables(Mutex<HashMap<Code, Running>>);

struct Running {
    mailbox: mpsc::Sender<Mail>,
    stop: Arc<Notify>,
}

/// One socket's line to its table.
pub(crate) struct Connection {
    socket: SocketId,
    table: mpsc::Sender<Mail>,
    /// Closes when the table drops the socket.
    pub messages: mpsc::Receiver<Utf8Bytes>,
}

/// Takes a table off the list however its task ends, by a panic too.
struct Listed(Arc<App>, Code);

impl Drop for Listed {
    fn drop(&mut self) {
        let (Self(app, code), metrics) = (&*self, &self.0.config.metrics);
        lock(&app.tables.0).remove(code);
        metrics.tables_live.dec();
        if std::thread::panicking() {
            metrics.table_panics.inc();
            tracing::error!(table = code.as_str(), "a table was stopped by a panic");
        }
    }
}

impl Tables {
    pub fn is_live(&self, code: Code) -> bool {
        lock(&self.0).contains_key(&code)
    }

    /// Drops a table from memory as it stands. Its clients reconnect, and it is read from its log.
    pub fn stop(&self, code: Code) {
        if let Some(table) = lock(&self.0).get(&code) {
            table.stop.notify_one();
        }
    }

    pub fn stop_all(&self) {
        lock(&self.0)
            .values()
            .for_each(|table| table.stop.notify_one());
    }

    pub async fn connect(
        app: &Arc<App>,
        code: Code,
        token: Option<TokenHash>,
    ) -> Result<Connection, Problem> {
        for _ in 0..TRIES {
            let table = Self::wake(app, code)?;
            let ((outbox, messages), (reply, answer)) = (mpsc::channel(OUTBOX), oneshot::channel());
            if table
                .send(Mail::Arrive {
                    token,
                    outbox,
                    reply,
                })
                .await
                .is_ok()
                && let Ok(admitted) = answer.await
            {
                return Ok(Connection {
                    socket: admitted?,
                    table,
                    messages,
                });
            }
        }
        // Among several nodes, another may have taken it.
        Err(if *app.stopping.borrow() || app.cluster.is_some() {
            Problem::StorageFailed
        } else {
            Problem::TableDamaged
        })
    }

    /// Whether this device has played or asked anything at the table.
    pub async fn knows(app: &Arc<App>, code: Code, token: TokenHash) -> bool {
        let (reply, answer) = oneshot::channel();
        if let Ok(table) = Self::wake(app, code) {
            let _ = table.send(Mail::Recognise(token, reply)).await;
            return answer.await.unwrap_or(false);
        }
        false
    }

    fn wake(app: &Arc<App>, code: Code) -> Result<mpsc::Sender<Mail>, Problem> {
        let mut tables = lock(&app.tables.0);
        if let Some(table) = tables.get(&code) {
            return Ok(table.mailbox.clone());
        }
        let max = app.config.limits.live_tables;
        require(tables.len() < max, Problem::TooManyTables { max })?;
        let (table, mailbox) = mpsc::channel(MAILBOX);
        let stop = Arc::new(Notify::new());
        let running = Running {
            mailbox: table.clone(),
            stop: stop.clone(),
        };
        tables.insert(code, running);
        app.config.metrics.tables_live.inc();
        let app = app.clone();
        tokio::spawn(async move {
            // Dropped in reverse order: whoever finds the mailbox closed no longer finds it listed.
            let mut mailbox = mailbox;
            let _listed = Listed(app.clone(), code);
            let run = async {
                tokio::select! {
                    biased;
                    () = stop.notified() => {}
                    () = task::run(app.clone(), code, &mut mailbox) => {}
                }
            };
            match &app.cluster {
                None => run.await,
                Some(cluster) => {
                    if let Some(id) = cluster.claim(code).await {
                        run.await;
                        cluster.release(code, &id).await;
                    }
                }
            }
        });
        Ok(table)
    }
}

impl Connection {
    pub async fn command(&self, id: String, command: Command) {
        // If the table is gone, `messages` closes and the client sends this again.
        let _ = self
            .table
            .send(Mail::Command {
                socket: self.socket,
                id,
                command: Box::new(command),
            })
            .await;
    }

    pub async fn gesture(&self, gesture: Gesture) {
        let _ = self.table.send(Mail::Gesture(self.socket, gesture)).await;
    }

    pub async fn audio(&self, audio: crate::listening::Audio) {
        let _ = self.table.send(Mail::Audio(self.socket, audio)).await;
    }

    pub async fn close(self) {
        let _ = self.table.send(Mail::Depart(self.socket)).await;
    }
}
