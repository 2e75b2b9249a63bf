#![allow(clippy::disallowed_methods, reason = "the host's side")]

use crate::Error;

/// Runs `work` where it may block.
pub(crate) async fn blocking<T: Send + 'static, E: From<Error> + Send + 'static>(
    work: impl FnOnce() -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    let outcome = tokio::task::spawn_blocking(work).await;
    outcome.map_err(|error| Error::Failed(error.to_string()))?
}
