//! This machine's clocks, random numbers and threads, as the core asks for them.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use platform::{BoxFuture, Overload, Platform, Weight, Work};
use rules::Millis;
use tokio::runtime::Handle;
use tokio::task;
use tokio::time::Instant;

use crate::turns::Turns;

pub(crate) struct Threads {
    started: Instant,
    seed: Option<u64>,
    turns: Turns,
}

impl Threads {
    pub fn new(seed: Option<u64>) -> Arc<Self> {
        Arc::new(Self {
            started: Instant::now(),
            seed,
            turns: Turns::new(),
        })
    }

    pub fn instant(&self, moment: Millis) -> Instant {
        self.started + Duration::from_millis(moment.0)
    }
}

impl Platform for Threads {
    fn now(&self) -> Millis {
        Millis(self.started.elapsed().as_millis() as u64)
    }

    fn date(&self) -> i64 {
        (SystemTime::UNIX_EPOCH.elapsed()).map_or(0, |since| since.as_millis() as i64)
    }

    fn random(&self) -> [u8; 32] {
        rand::random()
    }

    fn seed(&self) -> [u8; 32] {
        (self.seed).map_or_else(|| self.random(), api::chosen_seed)
    }

    fn run(&self, weight: Weight, work: Work) -> BoxFuture<'_, Result<(), Overload>> {
        Box::pin(async move {
            let turn = self.turns.take(weight).await?;
            let done = task::spawn_blocking(move || {
                let _turn = turn;
                Handle::current().block_on(work());
            });
            done.await.map_err(|_| Overload::Failed)
        })
    }
}
