use std::sync::{Mutex, MutexGuard, PoisonError};

/// The maps behind these locks are whole at every step, so a panic elsewhere leaves them usable.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
