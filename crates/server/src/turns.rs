//! When work that was set aside may start. Each weight has a lane of its own, so small work never
//! queues behind large or slow work, and all that runs at once fits in 512 MB.

use std::sync::Arc;
use std::time::Duration;

use platform::{Overload, Weight};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time;

const AT_ONCE: usize = 2;
const MEGABYTE: u64 = 1_000_000;
/// For all [`Weight::Large`] work together. A piece that needs more has it to itself.
const MEGABYTES: u64 = 340;
/// Up to this, it is an everyday photo or deck.
const ORDINARY: u64 = 80 * MEGABYTE;
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(crate) struct Turns {
    /// Brief, long, ordinary and larger work, then pieces of transfers.
    lanes: [Arc<Semaphore>; 5],
    memory: Arc<Semaphore>,
}

/// Dropping it lets another start.
pub(crate) type Turn = Option<[OwnedSemaphorePermit; 2]>;

impl Turns {
    pub fn new() -> Self {
        Self {
            lanes: [AT_ONCE; 5].map(Semaphore::new).map(Arc::new),
            memory: Arc::new(Semaphore::new(MEGABYTES as usize)),
        }
    }

    pub async fn take(&self, weight: Weight) -> Result<Turn, Overload> {
        let (lane, bytes) = match weight {
            Weight::Light => return Ok(None),
            Weight::Brief => (0, 0),
            Weight::Long => (1, 0),
            Weight::Large(bytes @ ..=ORDINARY) => (2, bytes),
            Weight::Large(bytes) => (3, bytes),
            Weight::Piece => (4, 0),
        };
        let megabytes = (bytes / MEGABYTE).min(MEGABYTES) as u32;
        let both = async {
            let place = self.lanes[lane].clone().acquire_owned().await.ok()?;
            let memory = self.memory.clone().acquire_many_owned(megabytes);
            Some([place, memory.await.ok()?])
        };
        let turn = time::timeout(LONGEST_WAIT, both).await.ok().flatten();
        turn.map(Some).ok_or(Overload::Busy)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn at_once(turns: &Turns, weight: Weight) -> Option<Turn> {
        turns.take(weight).now_or_never().map(Result::unwrap)
    }

    #[tokio::test]
    async fn work_waits_only_for_its_own_kind() {
        let (turns, mut running) = (Turns::new(), Vec::new());
        let [large, ordinary] = [120, 40].map(|size| Weight::Large(size * MEGABYTE));
        for weight in [large, Weight::Long, ordinary, Weight::Brief, Weight::Piece] {
            running.extend([(); AT_ONCE].map(|()| at_once(&turns, weight).unwrap()));
            assert!(at_once(&turns, weight).is_none(), "{weight:?}");
        }
        assert!(at_once(&turns, Weight::Light).is_some());
    }

    #[tokio::test]
    async fn the_largest_work_runs_alone_but_for_what_takes_little_memory() {
        let (turns, largest) = (Turns::new(), Weight::Large(370 * MEGABYTE));
        let first = at_once(&turns, largest).unwrap();
        let mut second = Box::pin(turns.take(largest));
        assert!((&mut second).now_or_never().is_none());
        assert!(at_once(&turns, Weight::Brief).is_some());
        drop(first);
        assert!(second.await.is_ok());
    }
}
