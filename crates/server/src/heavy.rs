//! Work that takes much time or memory: pictures, PDFs, zips and passphrases. It runs off the async
//! threads, a few at a time, so that it delays no move and its memory has a ceiling.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::{task, time};

use crate::problem::Problem;
use crate::shelf::ShelfRefusal;

const WORKERS: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// Each may have a temporary file.
const TRANSFERS: usize = 32;

pub(crate) struct Heavy {
    workers: Arc<Semaphore>,
    transfers: Arc<Semaphore>,
}

impl Default for Heavy {
    fn default() -> Self {
        Self {
            workers: Arc::new(Semaphore::new(WORKERS)),
            transfers: Arc::new(Semaphore::new(TRANSFERS)),
        }
    }
}

impl Heavy {
    /// `work` may wait for the store with [`wait`]. It goes on if its caller stops waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = take(&self.workers).await?;
        let done = task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        done.await.map_err(|_| ShelfRefusal::WorkFailed)?
    }

    /// Leave to receive or send one large body.
    pub async fn transfer(&self) -> Result<OwnedSemaphorePermit, Problem> {
        take(&self.transfers).await
    }
}

/// Only within [`Heavy::run`].
pub(crate) fn wait<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Handle::current().block_on(future)
}

async fn take(permits: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Problem> {
    match time::timeout(LONGEST_WAIT, permits.clone().acquire_owned()).await {
        Ok(Ok(permit)) => Ok(permit),
        _ => Err(ShelfRefusal::Busy.into()),
    }
}
