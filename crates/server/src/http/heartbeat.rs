//! Times a socket's silence.

use platform::Platform;
use rules::Millis;
use tokio::time::{self, Interval, MissedTickBehavior};

use crate::app::App;
use crate::config::MISSED_HEARTBEATS;

pub(crate) struct Heartbeat {
    beats: Interval,
    unheard: u32,
}

/// What a silence calls for.
pub(crate) enum Beat {
    /// Browsers answer a ping by themselves, even in a tab whose timers they have slowed.
    Ping,
    GiveUp,
}

impl Heartbeat {
    /// Sockets beat in a hundred groups, so that an idle server wakes for a group and not for each.
    pub fn start(app: &App) -> Self {
        let period = app.config.timings.heartbeat;
        let step = (period.as_millis() as u64 / 100).max(1);
        let first = app
            .platform
            .instant(Millis(app.platform.now().0.next_multiple_of(step)))
            + period;
        let mut beats = time::interval_at(first, period);
        beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
        Self { beats, unheard: 0 }
    }

    pub fn hear(&mut self) {
        self.unheard = 0;
    }

    /// It may be dropped and asked again, as in a `select!`.
    pub async fn silence(&mut self) -> Beat {
        loop {
            self.beats.tick().await;
            self.unheard += 1;
            match self.unheard {
                1 => {}
                ..=MISSED_HEARTBEATS => return Beat::Ping,
                _ => return Beat::GiveUp,
            }
        }
    }
}
