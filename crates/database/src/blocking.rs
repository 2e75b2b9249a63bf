#![allow(clippy::disallowed_methods, reason = "the host's side")]

use std::time::{Duration, Instant};

use crate::Error;

/// Runs `work` where it may block.
pub(crate) async fn blocking<T: Send + 'static, E: From<Error> + Send + 'static>(
    work: impl FnOnce() -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    let outcome = tokio::task::spawn_blocking(work).await;
    outcome.map_err(|error| Error::Failed(error.to_string()))?
}

/// Keeps work that holds up every table from taking more than a tenth of the time.
#[derive(Default)]
pub(crate) struct Pace(tokio::sync::Mutex<Option<Instant>>);

impl Pace {
    /// Work that is quicker than this may be done as often as it is asked for.
    const UNNOTICED: Duration = Duration::from_secs(10);

    pub async fn run(&self, work: impl Future<Output = Result<(), Error>>) -> Result<(), Error> {
        let mut next = self.0.lock().await;
        let began = Instant::now();
        if next.is_some_and(|next| began < next) {
            return Err(Error::Postponed("the database was written afresh just now"));
        }
        let outcome = work.await;
        let took = began.elapsed();
        *next = (took > Self::UNNOTICED).then(|| began + 10 * took);
        outcome
    }
}
