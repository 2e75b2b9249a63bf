//! Copies the journal into the database on a thread of its own, so that no commit waits for that.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;

/// Of the journal, before a copy begins. A page that changed many times meanwhile is copied once.
const PAGES: i64 = 2000;
/// So few that the writer hardly notices them.
const FEW: i64 = 30;
const MOST_PASSES: usize = 6;
/// Asking for the journal's length takes as long as storing a move.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

pub(super) struct Checkpoints {
    ask: Sender<()>,
    done: Receiver<()>,
    is_copying: bool,
    looked: Instant,
    thread: JoinHandle<()>,
}

/// The pages that the journal holds. With `PASSIVE`, it copies those that nobody is reading.
fn checkpoint(connection: &Connection, statement: &str) -> i64 {
    let statement = connection.prepare_cached(statement);
    let pages = statement.and_then(|mut statement| statement.query_row([], |row| row.get(1)));
    pages.unwrap_or_default()
}

const COPY: &str = "PRAGMA wal_checkpoint(PASSIVE)";
const MEASURE: &str = "PRAGMA wal_checkpoint(NOOP)";

impl Checkpoints {
    pub fn start(connection: Connection) -> io::Result<Self> {
        let ((ask, asked), (tell, done)) = (mpsc::channel(), mpsc::channel());
        let copy = move || {
            for () in asked {
                // Each pass has only what was written during the last.
                let mut copied = 0;
                for _ in 0..MOST_PASSES {
                    let pages = checkpoint(&connection, COPY);
                    if pages - std::mem::replace(&mut copied, pages) <= FEW {
                        break;
                    }
                }
                let _ = tell.send(());
            }
        };
        Ok(Self {
            ask,
            done,
            is_copying: false,
            looked: Instant::now(),
            thread: thread::Builder::new().name("copy".into()).spawn(copy)?,
        })
    }

    /// For the writer, between two commits. SQLite starts the journal afresh only if all of it has
    /// been copied at such a moment, so the last few pages are the writer's.
    pub fn after_commit(&mut self, writer: &Connection) {
        if self.is_copying {
            if self.done.try_recv().is_ok() {
                checkpoint(writer, COPY);
                self.is_copying = false;
            }
        } else if self.looked.elapsed() > BETWEEN_LOOKS {
            self.looked = Instant::now();
            let pages = checkpoint(writer, MEASURE);
            self.is_copying = pages >= PAGES && self.ask.send(()).is_ok();
        }
    }

    pub fn stop(self) {
        drop(self.ask);
        let _ = self.thread.join();
    }
}
