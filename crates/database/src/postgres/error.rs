//! PostgreSQL's errors, as ours.

use deadpool_postgres::{HookError, PoolError};
use tokio_postgres::error::{Severity, SqlState};

use crate::Error;

impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        // A session that is ended may have committed first.
        let refusal = error.as_db_error();
        let Some(refusal) = refusal.filter(|said| said.parsed_severity() == Some(Severity::Error))
        else {
            return Self::Unreachable(with_causes(&error));
        };
        match *refusal.code() {
            SqlState::UNIQUE_VIOLATION => Self::Conflict,
            SqlState::DISK_FULL => Self::Full,
            SqlState::DATA_CORRUPTED | SqlState::INDEX_CORRUPTED => Self::Damaged,
            // Not its detail, which may quote a row: the log holds no story and no name.
            _ => Self::Failed(refusal.message().into()),
        }
    }
}

impl From<PoolError> for Error {
    fn from(error: PoolError) -> Self {
        Self::Unreachable(match error {
            PoolError::Backend(error) | PoolError::PostCreateHook(HookError::Backend(error)) => {
                with_causes(&error)
            }
            _ => "it did not answer in time".into(),
        })
    }
}

/// The client's errors keep what went wrong in their source.
pub(super) fn with_causes(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), std::error::Error::source(error)) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}
