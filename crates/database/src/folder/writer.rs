//! The one thread that writes. Whatever arrives during a commit goes into the next one.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::checkpoints::Checkpoints;
use super::queue::Queue;
use crate::Error;

pub(crate) struct Writer {
    jobs: Arc<Queue<Box<dyn Job>>>,
    thread: Option<JoinHandle<()>>,
}

trait Job: Send {
    /// After an error its changes are undone.
    fn run(&mut self, connection: &Connection) -> Result<(), Error>;
    fn answer(self: Box<Self>, commit: &Result<(), Error>);
}

struct Write<T, F> {
    work: Option<F>,
    outcome: Option<Result<T, Error>>,
    reply: oneshot::Sender<Result<T, Error>>,
}

impl<T: Send, F: FnOnce(&Connection) -> Result<T, Error> + Send> Job for Write<T, F> {
    fn run(&mut self, connection: &Connection) -> Result<(), Error> {
        let work = self.work.take().ok_or_else(stopped)?;
        // Every table depends on this thread, so one write's panic must not end it.
        let outcome = catch_unwind(AssertUnwindSafe(|| work(connection)))
            .unwrap_or_else(|_| Err(Error::Failed("a write panicked".into())));
        let outcome = self.outcome.insert(outcome).as_ref();
        outcome.map(drop).map_err(Error::clone)
    }

    fn answer(self: Box<Self>, commit: &Result<(), Error>) {
        let answer = match (self.outcome, commit) {
            (Some(Err(error)), _) => Err(error),
            (_, Err(error)) => Err(error.clone()),
            (outcome, Ok(())) => outcome.unwrap_or_else(|| Err(stopped())),
        };
        // A caller that stopped waiting needs no answer.
        let _ = self.reply.send(answer);
    }
}

impl Writer {
    pub(super) fn start(connection: Connection, mut checkpoints: Checkpoints) -> io::Result<Self> {
        let jobs = Arc::new(Queue::<Box<dyn Job>>::new());
        let queue = jobs.clone();
        let thread = thread::Builder::new().name("store".into()).spawn(move || {
            while let Some(mut batch) = queue.next_batch() {
                let outcome = commit(&connection, &mut batch);
                batch.into_iter().for_each(|job| job.answer(&outcome));
                checkpoints.after_commit(&connection);
            }
            checkpoints.stop();
            // At rest, the database is whole in its one file. If a backup is reading, the journal stays.
            let _ = connection
                .execute_batch("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
        })?;
        Ok(Self {
            jobs,
            thread: Some(thread),
        })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        patience: Duration,
        work: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(Write {
            work: Some(work),
            outcome: None,
            reply,
        });
        self.jobs.push(job, patience);
        answer.await.map_err(|_| stopped())?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs.close();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn commit(connection: &Connection, batch: &mut [Box<dyn Job>]) -> Result<(), Error> {
    let execute = |sql| connection.prepare_cached(sql)?.execute([]);
    // One that began by reading would fail at once during a scrub, rather than wait for it.
    execute("BEGIN IMMEDIATE")?;
    let mut run_all = || {
        if let [only] = batch {
            return only.run(connection);
        }
        for job in &mut *batch {
            execute("SAVEPOINT job")?;
            if let Err(error) = job.run(connection) {
                // After a full disk SQLite may have undone the whole transaction, and so the whole batch.
                if connection.is_autocommit() {
                    return Err(error);
                }
                execute("ROLLBACK TO job")?;
            }
            execute("RELEASE job")?;
        }
        Ok(())
    };
    let outcome = run_all().and_then(|()| Ok(execute("COMMIT").map(drop)?));
    if !connection.is_autocommit() {
        let _ = execute("ROLLBACK");
    }
    outcome
}

fn stopped() -> Error {
    Error::Failed("the writer has stopped".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_write_that_panics_is_undone_and_the_next_one_is_made() {
        let connection = Connection::open_in_memory().unwrap();
        connection.execute("CREATE TABLE t (n)", []).unwrap();
        let idle = Checkpoints::start(Connection::open_in_memory().unwrap()).unwrap();
        let writer = Writer::start(connection, idle).unwrap();
        let faulty = writer.run::<()>(Duration::ZERO, |connection| {
            connection.execute("INSERT INTO t VALUES (1)", [])?;
            panic!("a fault")
        });
        assert!(matches!(faulty.await, Err(Error::Failed(_))));
        let rows = writer.run(Duration::ZERO, |connection| {
            Ok(connection.execute("DELETE FROM t", [])?)
        });
        assert_eq!(rows.await, Ok(0));
    }
}
