use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use platform::Platform;
use rules::Millis;

const MINUTE: Millis = Millis::seconds(60);

/// Counts what each address does in a minute.
///
/// Unlike a rate limiter it can be asked without counting: someone who has used up their wrong
/// guesses must be refused before learning whether the next one is right.
pub(crate) struct Throttle {
    pub per_minute: u32,
    platform: Arc<dyn Platform>,
    minutes: Mutex<Minutes>,
}

struct Minutes {
    /// When each address's minute began, and its count since.
    counts: HashMap<IpAddr, (Millis, u32)>,
    swept: Millis,
}

impl Throttle {
    pub fn per_minute(limit: NonZeroU32, platform: &Arc<dyn Platform>) -> Self {
        Self {
            per_minute: limit.get(),
            minutes: Mutex::new(Minutes {
                counts: HashMap::new(),
                swept: platform.now(),
            }),
            platform: platform.clone(),
        }
    }

    pub fn allows(&self, address: IpAddr) -> bool {
        self.minutes()
            .counts
            .get(&household(address))
            .is_none_or(|&(began, count)| count < self.per_minute || self.since(began) >= MINUTE)
    }

    /// Counts one, and returns whether it is within the limit.
    pub fn count(&self, address: IpAddr) -> bool {
        let (mut minutes, fresh) = (self.minutes(), (self.platform.now(), 0));
        let minute = minutes.counts.entry(household(address)).or_insert(fresh);
        if self.since(minute.0) >= MINUTE {
            *minute = fresh;
        }
        minute.1 = minute.1.saturating_add(1);
        minute.1 <= self.per_minute
    }

    fn since(&self, moment: Millis) -> Millis {
        self.platform.now() - moment
    }

    /// Forgets quiet addresses as it goes.
    fn minutes(&self) -> MutexGuard<'_, Minutes> {
        let mut minutes = self.minutes.lock().unwrap_or_else(PoisonError::into_inner);
        if self.since(minutes.swept) >= MINUTE {
            minutes.swept = self.platform.now();
            minutes
                .counts
                .retain(|_, &mut (began, _)| self.since(began) < MINUTE);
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
    use std::sync::atomic::{AtomicU64, Ordering};

    use platform::{BoxFuture, Overload, Weight, Work};

    use super::*;

    struct Clock(AtomicU64);

    impl Platform for Clock {
        fn now(&self) -> Millis {
            Millis(self.0.load(Ordering::Relaxed))
        }

        fn date(&self) -> i64 {
            unreachable!()
        }

        fn random(&self) -> [u8; 32] {
            unreachable!()
        }

        fn run(&self, _: Weight, _: Work) -> BoxFuture<'_, Result<(), Overload>> {
            unreachable!()
        }
    }

    #[test]
    fn an_address_starts_afresh_after_a_minute_and_a_quiet_one_is_forgotten() {
        let clock = Arc::new(Clock(AtomicU64::new(0)));
        let throttle = Throttle::per_minute(NonZeroU32::MIN, &(clock.clone() as _));
        let [busy, quiet] = [1, 2].map(|host| IpAddr::from([192, 0, 2, host]));
        assert!(throttle.count(quiet) && throttle.count(busy));
        assert!(!throttle.allows(busy) && !throttle.count(busy));

        clock.0.store(MINUTE.0, Ordering::Relaxed);
        assert!(throttle.allows(busy) && throttle.count(busy) && !throttle.count(busy));
        assert_eq!(Vec::from_iter(throttle.minutes().counts.keys()), [&busy]);
    }
}
