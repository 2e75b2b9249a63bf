//! Writes that wait for a commit. One that can wait a moment does not wake the writer by itself,
//! so on a busy server it shares the commit of another.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Bounds how long the first write of a batch waits for the last.
const LARGEST_BATCH: usize = 1024;

pub(crate) struct Queue<T> {
    waiting: Mutex<Waiting<T>>,
    sooner: Condvar,
}

struct Waiting<T> {
    jobs: VecDeque<T>,
    /// When the least patient of them must start.
    due: Option<Instant>,
    closed: bool,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self {
            waiting: Mutex::new(Waiting {
                jobs: VecDeque::new(),
                due: None,
                closed: false,
            }),
            sooner: Condvar::new(),
        }
    }

    pub fn push(&self, job: T, patience: Duration) {
        let (mut waiting, due) = (self.lock(), Instant::now() + patience);
        waiting.jobs.push_back(job);
        if waiting.due.is_none_or(|others| due < others) {
            waiting.due = Some(due);
            drop(waiting);
            self.sooner.notify_one();
        }
    }

    pub fn close(&self) {
        self.lock().closed = true;
        self.sooner.notify_one();
    }

    /// Waits until a job is due, and takes the others with it. `None` once closed and empty.
    pub fn next_batch(&self) -> Option<Vec<T>> {
        let mut waiting = self.lock();
        while !waiting.closed {
            let left = waiting
                .due
                .map(|due| due.saturating_duration_since(Instant::now()));
            waiting = match left {
                Some(Duration::ZERO) => break,
                Some(left) => {
                    self.sooner
                        .wait_timeout(waiting, left)
                        .unwrap_or_else(PoisonError::into_inner)
                        .0
                }
                None => self
                    .sooner
                    .wait(waiting)
                    .unwrap_or_else(PoisonError::into_inner),
            };
        }
        let size = waiting.jobs.len().min(LARGEST_BATCH);
        let batch = waiting.jobs.drain(..size).collect();
        if waiting.jobs.is_empty() {
            waiting.due = None;
        }
        (size > 0).then_some(batch)
    }

    fn lock(&self) -> MutexGuard<'_, Waiting<T>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    const AGES: Duration = Duration::from_secs(3600);

    #[test]
    fn a_patient_job_goes_with_the_next_urgent_one() {
        let queue = Queue::new();
        thread::scope(|scope| {
            let batch = scope.spawn(|| queue.next_batch());
            queue.push("patient", AGES);
            queue.push("urgent", Duration::ZERO);
            assert_eq!(batch.join().unwrap(), Some(vec!["patient", "urgent"]));
        });
    }

    #[test]
    fn a_patient_job_goes_alone_when_its_time_is_up() {
        let queue = Queue::new();
        queue.push("patient", Duration::from_millis(1));
        assert_eq!(queue.next_batch(), Some(vec!["patient"]));
    }

    #[test]
    fn closing_loses_no_job() {
        let queue = Queue::new();
        (0..=LARGEST_BATCH).for_each(|job| queue.push(job, AGES));
        queue.close();
        assert_eq!(queue.next_batch().unwrap().len(), LARGEST_BATCH);
        assert_eq!(queue.next_batch(), Some(vec![LARGEST_BATCH]));
        assert_eq!(queue.next_batch(), None);
    }
}
