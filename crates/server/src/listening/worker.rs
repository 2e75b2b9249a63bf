//! The one thread that holds the model. It runs only when nothing else wants the processor.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{future, thread};

use language::Lang;
use speech::{Model, ModelError};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::Fault;
use super::library::Library;

/// Tables that are listened to at once. Each has one job at most, so this bounds the queue too.
const MOST_TABLES: usize = 32;
/// An unused model leaves memory after this long.
const KEPT_FOR: Duration = Duration::from_secs(900);

type Words = Result<String, Fault>;

pub(super) struct Worker {
    jobs: mpsc::Sender<Job>,
    places: Arc<Semaphore>,
    unanswered: Arc<AtomicUsize>,
}

struct Job {
    /// With none, the model is only loaded.
    samples: Vec<f32>,
    lang: Lang,
    reply: oneshot::Sender<Words>,
    _place: Arc<OwnedSemaphorePermit>,
}

/// Names a job, so that an answer that nobody waits for any more is known for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

/// A table's way to the worker. It carries one job at a time, so tables take turns.
pub(crate) struct Line {
    jobs: mpsc::Sender<Job>,
    place: Arc<OwnedSemaphorePermit>,
    unanswered: Arc<AtomicUsize>,
    last: Ticket,
    awaited: Option<oneshot::Receiver<Words>>,
}

impl Worker {
    /// The thread ends with the last line to it.
    pub fn start(library: Arc<Library>) -> Self {
        let (jobs, queue) = mpsc::channel();
        let unanswered = Arc::<AtomicUsize>::default();
        let count = unanswered.clone();
        let thread = thread::Builder::new().name("speech".into());
        if let Err(error) = thread.spawn(move || work(&library, &queue, &count)) {
            tracing::error!(%error, "the speech thread could not start");
        }
        Self {
            jobs,
            places: Arc::new(Semaphore::new(MOST_TABLES)),
            unanswered,
        }
    }

    /// Its first job loads the model, so that a fault shows before anyone has spoken.
    pub fn line(&self) -> Result<Line, Fault> {
        let place = self.places.clone().try_acquire_owned();
        let mut line = Line {
            jobs: self.jobs.clone(),
            place: Arc::new(place.map_err(|_| Fault::Busy)?),
            unanswered: self.unanswered.clone(),
            last: Ticket(0),
            awaited: None,
        };
        line.ask(Vec::new(), Lang::default());
        Ok(line)
    }
}

impl Line {
    pub fn is_free(&self) -> bool {
        self.awaited.is_none()
    }

    /// Whether no table at all is waiting for words.
    pub fn worker_is_idle(&self) -> bool {
        self.unanswered.load(Ordering::Relaxed) == 0
    }

    /// Only when the line is free.
    pub fn ask(&mut self, samples: Vec<f32>, lang: Lang) -> Ticket {
        let (reply, awaited) = oneshot::channel();
        self.unanswered.fetch_add(1, Ordering::Relaxed);
        // Without a thread the job is dropped, which `answer` reports.
        let _ = self.jobs.send(Job {
            samples,
            lang,
            reply,
            _place: self.place.clone(),
        });
        (self.last, self.awaited) = (Ticket(self.last.0 + 1), Some(awaited));
        self.last
    }

    /// Waits for ever on a free line. Cancelling it loses nothing.
    pub async fn answer(&mut self) -> Result<(Ticket, String), Fault> {
        let Some(awaited) = &mut self.awaited else {
            return future::pending().await;
        };
        let words = awaited.await.unwrap_or(Err(Fault::ModelDamaged));
        self.awaited = None;
        Ok((self.last, words?))
    }
}

fn work(library: &Library, queue: &mpsc::Receiver<Job>, unanswered: &AtomicUsize) {
    give_way();
    let mut loaded = None;
    loop {
        let job = match queue.recv_timeout(KEPT_FOR) {
            Ok(job) => job,
            Err(RecvTimeoutError::Timeout) => {
                loaded = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let words = catch_unwind(AssertUnwindSafe(|| {
            if job.reply.is_closed() {
                return Ok(String::new());
            }
            let model = load(library, &mut loaded)?;
            Ok(match job.samples.as_slice() {
                [] => String::new(),
                samples => language::tidy_line(&model.transcribe(samples, job.lang)),
            })
        }));
        unanswered.fetch_sub(1, Ordering::Relaxed);
        // A panic costs one utterance its words.
        let _ = job.reply.send(words.unwrap_or_else(|_| Ok(String::new())));
    }
}

fn load<'a>(
    library: &Library,
    loaded: &'a mut Option<(PathBuf, Model)>,
) -> Result<&'a Model, Fault> {
    let folder = library.folder().ok_or(Fault::ModelMissing)?;
    // Another model is dropped first, so that two are never in memory.
    let kept = loaded.take().filter(|(from, _)| *from == folder);
    let model = match kept {
        Some((_, model)) => model,
        None => {
            let model = Model::load(&folder).map_err(|error| {
                tracing::warn!(%error, "the speech model could not be loaded");
                match error {
                    ModelError::Missing => Fault::ModelMissing,
                    ModelError::Damaged => Fault::ModelDamaged,
                }
            });
            library.note_load(model.as_ref().err().copied());
            model?
        }
    };
    Ok(&loaded.insert((folder, model)).1)
}

/// Where the system refuses, the thread runs like any other.
fn give_way() {
    use thread_priority::ThreadPriority::Min;
    // On Linux even the weakest ordinary thread may finish its slice while a move waits.
    #[cfg(target_os = "linux")]
    let lowered = thread_priority::set_thread_priority_and_policy(
        thread_priority::thread_native_id(),
        Min,
        thread_priority::ThreadSchedulePolicy::Normal(
            thread_priority::NormalThreadSchedulePolicy::Idle,
        ),
    );
    #[cfg(not(target_os = "linux"))]
    let lowered = thread_priority::set_current_thread_priority(Min);
    if let Err(error) = lowered {
        tracing::debug!(?error, "the speech thread keeps its priority");
    }
}
