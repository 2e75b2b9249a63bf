//! The worker's clocks, random numbers and only thread, as the core asks for them.

use futures_util::FutureExt;
use platform::{BoxFuture, Overload, Platform, Weight, Work};
use rules::Millis;

use crate::worker;

pub(crate) struct Thread {
    pub seed: Option<u32>,
}

/// The store is in memory and work is done on the spot, so the core never has to wait.
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    work.now_or_never().expect("it waits for nothing")
}

impl Platform for Thread {
    fn now(&self) -> Millis {
        Millis(worker::now() as u64)
    }

    fn date(&self) -> i64 {
        worker::date() as i64
    }

    fn random(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        worker::random(&mut bytes);
        bytes
    }

    fn seed(&self) -> [u8; 32] {
        (self.seed.map(u64::from)).map_or_else(|| self.random(), api::chosen_seed)
    }

    fn run(&self, _: Weight, work: Work) -> BoxFuture<'_, Result<(), Overload>> {
        at_once(work());
        Box::pin(async { Ok(()) })
    }
}
