//! The one thread that writes. Whatever arrives during a commit goes into the next one.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::{io, iter};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::Error;

/// Bounds how long the first write of a batch waits for the last.
const LARGEST_BATCH: usize = 1024;

pub(crate) struct Writer {
    jobs: Option<mpsc::Sender<Box<dyn Job>>>,
    thread: Option<JoinHandle<()>>,
}

trait Job: Send {
    /// Returns whether its changes are to be kept.
    fn run(&mut self, connection: &Connection) -> bool;
    fn answer(self: Box<Self>, commit: &Result<(), Error>);
}

struct Write<T, F> {
    work: Option<F>,
    outcome: Option<Result<T, Error>>,
    reply: oneshot::Sender<Result<T, Error>>,
}

impl<T: Send, F: FnOnce(&Connection) -> Result<T, Error> + Send> Job for Write<T, F> {
    fn run(&mut self, connection: &Connection) -> bool {
        self.outcome = self.work.take().map(|work| work(connection));
        matches!(self.outcome, Some(Ok(_)))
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
    pub fn start(connection: Connection) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Box<dyn Job>>();
        let thread = thread::Builder::new().name("store".into()).spawn(move || {
            while let Ok(first) = queue.recv() {
                let mut batch: Vec<_> = iter::once(first)
                    .chain(queue.try_iter())
                    .take(LARGEST_BATCH)
                    .collect();
                let outcome = commit(&connection, &mut batch);
                batch.into_iter().for_each(|job| job.answer(&outcome));
            }
        })?;
        Ok(Self {
            jobs: Some(jobs),
            thread: Some(thread),
        })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(Write {
            work: Some(work),
            outcome: None,
            reply,
        });
        self.jobs
            .as_ref()
            .and_then(|jobs| jobs.send(job).ok())
            .ok_or_else(stopped)?;
        answer.await.map_err(|_| stopped())?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn commit(connection: &Connection, batch: &mut [Box<dyn Job>]) -> Result<(), Error> {
    let execute = |sql| connection.prepare_cached(sql)?.execute([]);
    let transaction = connection.unchecked_transaction()?;
    for job in batch {
        execute("SAVEPOINT job")?;
        if !job.run(connection) {
            // After a full disk SQLite may have undone the whole transaction: this then fails the batch.
            execute("ROLLBACK TO job")?;
        }
        execute("RELEASE job")?;
    }
    Ok(transaction.commit()?)
}

fn stopped() -> Error {
    Error::Failed("the writer has stopped".into())
}
