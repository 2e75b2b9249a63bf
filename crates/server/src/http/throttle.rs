use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use tokio::time::Instant;

use crate::mutex::lock;

const MINUTE: Duration = Duration::from_secs(60);

/// Counts what each address does in a minute.
///
/// Unlike a rate limiter it can be asked without counting: someone who has used up their wrong
/// guesses must be refused before learning whether the next one is right.
pub(crate) struct Throttle {
    pub per_minute: u32,
    minutes: Mutex<Minutes>,
}

struct Minutes {
    /// When each address's minute began, and its count since.
    counts: HashMap<IpAddr, (Instant, u32)>,
    swept: Instant,
}

impl Throttle {
    pub fn per_minute(limit: NonZeroU32) -> Self {
        Self {
            per_minute: limit.get(),
            minutes: Mutex::new(Minutes {
                counts: HashMap::new(),
                swept: Instant::now(),
            }),
        }
    }

    pub fn allows(&self, address: IpAddr) -> bool {
        self.minutes()
            .counts
            .get(&household(address))
            .is_none_or(|&(began, count)| count < self.per_minute || began.elapsed() >= MINUTE)
    }

    /// Counts one, and returns whether it is within the limit.
    pub fn count(&self, address: IpAddr) -> bool {
        let (mut minutes, fresh) = (self.minutes(), (Instant::now(), 0));
        let minute = minutes.counts.entry(household(address)).or_insert(fresh);
        if minute.0.elapsed() >= MINUTE {
            *minute = fresh;
        }
        minute.1 = minute.1.saturating_add(1);
        minute.1 <= self.per_minute
    }

    /// Forgets quiet addresses as it goes.
    fn minutes(&self) -> MutexGuard<'_, Minutes> {
        let mut minutes = lock(&self.minutes);
        if minutes.swept.elapsed() >= MINUTE {
            minutes.swept = Instant::now();
            minutes
                .counts
                .retain(|_, (began, _)| began.elapsed() < MINUTE);
        }
        minutes
    }
}

/// With IPv6, one machine may use any address of its network.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_starts_afresh_after_a_minute_and_a_quiet_one_is_forgotten() {
        let throttle = Throttle::per_minute(NonZeroU32::MIN);
        let [busy, quiet] = [1, 2].map(|host| IpAddr::from([192, 0, 2, host]));
        assert!(throttle.count(quiet) && throttle.count(busy));
        assert!(!throttle.allows(busy) && !throttle.count(busy));

        for (began, _) in lock(&throttle.minutes).counts.values_mut() {
            *began -= MINUTE;
        }
        assert!(throttle.allows(busy) && throttle.count(busy) && !throttle.count(busy));
        lock(&throttle.minutes).swept -= MINUTE;
        assert_eq!(Vec::from_iter(throttle.minutes().counts.keys()), [&busy]);
    }
}
