//! The tables in memory, each with its task, and the way to them.

mod outbox;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use api::{Core, Problem, Welcome};
use platform::Fault;
use story::{Code, TokenHash, require};
use table::SocketId;
use tokio::sync::{Notify, mpsc, oneshot, watch};
use tungstenite::Utf8Bytes;

use self::outbox::Guest;
use self::task::Mail;
use crate::Config;
use crate::cluster::Cluster;
use crate::line::Line;
use crate::listening::{Audio, Listener};
use crate::mutex::lock;
use crate::threads::Threads;

const MAILBOX: usize = 32;
/// A table may be leaving memory just as someone arrives. One that keeps vanishing panics as it loads.
const TRIES: usize = 3;

/// Its places are made in advance, so each is kept small.
type Mailbox = mpsc::Sender<Box<Mail>>;

pub(crate) struct Tables {
    running: Mutex<HashMap<Code, Running>>,
    /// Where other servers can share the store.
    pub cluster: Option<Cluster>,
    pub listener: Listener,
    config: Arc<Config>,
    platform: Arc<Threads>,
    stopping: watch::Sender<bool>,
}

struct Running {
    mailbox: Mailbox,
    stop: Arc<Notify>,
}

/// One socket's way to its table.
pub(crate) struct Connection {
    socket: SocketId,
    table: Mailbox,
}

/// Takes a table off the list however its task ends, by a panic too.
struct Listed(Arc<Tables>, Code);

impl Drop for Listed {
    fn drop(&mut self) {
        let (Self(tables, code), metrics) = (&*self, &self.0.config.metrics);
        lock(&tables.running).remove(code);
        metrics.tables_live.dec();
        if std::thread::panicking() {
            metrics.table_panics.inc();
            tracing::error!(table = code.as_str(), "a table was stopped by a panic");
        }
    }
}

impl Tables {
    pub fn new(
        config: Arc<Config>,
        cluster: Option<Cluster>,
        platform: Arc<Threads>,
        stopping: watch::Sender<bool>,
    ) -> Self {
        Self {
            running: Mutex::default(),
            listener: Listener::new(config.listening.clone()),
            cluster,
            config,
            platform,
            stopping,
        }
    }

    pub fn is_live(&self, code: Code) -> bool {
        lock(&self.running).contains_key(&code)
    }

    /// Drops a table from memory as it stands. Its clients reconnect, and it is read from its log.
    pub fn stop(&self, code: Code) {
        if let Some(table) = lock(&self.running).get(&code) {
            table.stop.notify_one();
        }
    }

    pub fn stop_all(&self) {
        lock(&self.running)
            .values()
            .for_each(|table| table.stop.notify_one());
    }

    pub async fn connect(
        self: &Arc<Self>,
        core: &Arc<Core>,
        code: Code,
        token: Option<TokenHash>,
        line: &Line,
    ) -> Result<Connection, Problem> {
        for _ in 0..TRIES {
            let table = self.wake(core, code)?;
            let (reply, answer) = oneshot::channel();
            let guest = Guest {
                line: line.clone(),
                welcome: Some(Welcome::of(core)),
            };
            let arrival = Mail::Arrive {
                token,
                guest,
                reply,
            };
            if table.send(arrival.into()).await.is_ok()
                && let Ok(admitted) = answer.await
            {
                return Ok(Connection {
                    socket: admitted?,
                    table,
                });
            }
        }
        // Among several nodes, another may have taken it.
        Err(if *self.stopping.borrow() || self.cluster.is_some() {
            Fault::StorageFailed.into()
        } else {
            Fault::TableDamaged.into()
        })
    }

    /// Whether this device has played or asked anything at the table.
    pub async fn knows(self: &Arc<Self>, core: &Arc<Core>, code: Code, token: TokenHash) -> bool {
        let (reply, answer) = oneshot::channel();
        if let Ok(table) = self.wake(core, code) {
            let _ = table.send(Mail::Recognise(token, reply).into()).await;
            return answer.await.unwrap_or(false);
        }
        false
    }

    fn wake(self: &Arc<Self>, core: &Arc<Core>, code: Code) -> Result<Mailbox, Problem> {
        let mut tables = lock(&self.running);
        if let Some(table) = tables.get(&code) {
            return Ok(table.mailbox.clone());
        }
        let max = self.config.limits.live_tables;
        require(tables.len() < max, Problem::TooManyTables { max })?;
        let (table, mailbox) = mpsc::channel(MAILBOX);
        let stop = Arc::new(Notify::new());
        let running = Running {
            mailbox: table.clone(),
            stop: stop.clone(),
        };
        tables.insert(code, running);
        self.config.metrics.tables_live.inc();
        let (this, core) = (self.clone(), core.clone());
        tokio::spawn(async move {
            // Dropped in reverse order: whoever finds the mailbox closed no longer finds it listed.
            let mut mailbox = mailbox;
            let _listed = Listed(this.clone(), code);
            let run = async {
                tokio::select! {
                    biased;
                    () = stop.notified() => {}
                    () = task::run(&this, &core, code, &mut mailbox) => {}
                }
            };
            match &this.cluster {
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
    /// If the table is gone, the line is cut, and the client sends its commands again.
    pub async fn message(&self, text: Utf8Bytes) {
        let _ = self
            .table
            .send(Mail::Message(self.socket, text).into())
            .await;
    }

    pub async fn audio(&self, audio: Audio) {
        let _ = self
            .table
            .send(Mail::Audio(self.socket, audio).into())
            .await;
    }

    pub async fn close(self) {
        let _ = self.table.send(Mail::Depart(self.socket).into()).await;
    }
}
