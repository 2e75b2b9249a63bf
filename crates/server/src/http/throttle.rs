use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::packs::lock;

const MINUTE: Duration = Duration::from_secs(60);

/// Counts what each address does in a minute.
///
/// Unlike a rate limiter it can be asked without counting: someone who has used up their wrong
/// guesses must be refused before learning whether the next one is right.
pub(crate) struct Throttle {
    pub per_minute: u32,
    /// When each address's minute began, and its count since.
    minutes: Mutex<HashMap<IpAddr, (Instant, u32)>>,
}

impl Throttle {
    pub fn per_minute(limit: NonZeroU32) -> Self {
        Self {
            per_minute: limit.get(),
            minutes: Mutex::default(),
        }
    }

    pub fn allows(&self, address: IpAddr) -> bool {
        lock(&self.minutes)
            .get(&address)
            .is_none_or(|&(began, count)| count < self.per_minute || began.elapsed() >= MINUTE)
    }

    /// Counts one, and returns whether it is within the limit.
    pub fn count(&self, address: IpAddr) -> bool {
        let mut minutes = lock(&self.minutes);
        let (began, count) = minutes.entry(address).or_insert((Instant::now(), 0));
        if began.elapsed() >= MINUTE {
            (*began, *count) = (Instant::now(), 0);
        }
        *count = count.saturating_add(1);
        *count <= self.per_minute
    }

    pub fn forget_quiet(&self) {
        lock(&self.minutes).retain(|_, (began, _)| began.elapsed() < MINUTE);
    }
}
