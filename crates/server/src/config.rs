use std::sync::Arc;
use std::time::Duration;

use api::{Limits, Settings};
use ipnet::IpNet;
use tokio::sync::Notify;

use crate::Metrics;
use crate::backups::BackupFolder;

pub(crate) const MISSED_HEARTBEATS: u32 = 3;

/// A file of the web client: its path, and its bytes. `PATH.gz` and `PATH.br` are its compressed forms.
pub type Asset = (&'static str, &'static [u8]);

#[derive(Clone, Debug)]
pub struct Config {
    pub client: &'static [Asset],
    /// The address that the operator gives for links, with a final slash.
    pub public_url: Option<String>,
    /// The addresses for links when the host's own page is on localhost.
    pub network: crate::Network,
    pub https: Option<crate::Https>,
    /// Where other servers on the same database reach this one, if not where it listens.
    pub node_address: Option<String>,
    /// Tables go to the bin after this many days without a move.
    pub keep_days: u32,
    /// Letters that a computer teller types in a second.
    pub teller_pace: u16,
    pub model: Option<crate::ModelConfig>,
    /// `None` switches listening off.
    pub listening: Option<crate::ListeningConfig>,
    pub limits: Limits,
    pub timings: Timings,
    /// The peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    pub metrics: Metrics,
    /// Where it backs its data up by itself.
    pub backups: Option<BackupFolder>,
    /// The secret of whoever looks after it.
    pub operator_key: Option<String>,
    /// Told when the operator's page asks the server to stop. With none, it cannot.
    pub stop_button: Option<Arc<Notify>>,
    /// Fixes what every table shuffles and rolls, for tests.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Timings {
    /// A socket that is silent for this long is pinged, and for three times as long, dropped.
    pub heartbeat: Duration,
    /// A device with no socket for this long is away. A reload takes less.
    pub away: Duration,
    /// A table with no socket for this long leaves memory.
    pub idle: Duration,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            client: &[],
            public_url: None,
            network: crate::Network::default(),
            https: None,
            node_address: None,
            keep_days: Settings::default().keep_days,
            teller_pace: tellers::Pace::default().letters_a_second,
            model: None,
            listening: None,
            limits: Limits::DEFAULT,
            timings: Timings::DEFAULT,
            trusted_proxies: Vec::new(),
            metrics: Metrics::default(),
            backups: None,
            operator_key: None,
            stop_button: None,
            seed: None,
        }
    }
}

impl Timings {
    pub const DEFAULT: Self = Self {
        heartbeat: Duration::from_secs(5),
        away: Duration::from_secs(6),
        idle: Duration::from_secs(60),
    };

    /// How long a peer may take over a request or a greeting, or leave a message unread.
    pub(crate) fn patience(self) -> Duration {
        self.heartbeat * MISSED_HEARTBEATS
    }
}
