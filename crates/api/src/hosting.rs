//! What a host gives the core, besides its store and its platform.

use std::io::{Read, Seek, Write};
use std::num::NonZeroU32;
use std::sync::Arc;

use follow::Copies;
use rules::Millis;
use sha2::{Digest, Sha256};
use story::Code;
use table::Journal;

use crate::backups::Backups;

pub trait Hosting: Copies {
    /// Whether this table is in memory.
    fn is_live(&self, code: Code) -> bool;

    /// Room for one large body. It has no name, and goes when it is dropped.
    fn scratch(&self) -> Box<dyn ScratchFile>;

    /// Where other devices reach this host, for links, if its own page is on localhost.
    fn network_url(&self) -> Option<String> {
        None
    }

    /// Those that it takes by itself, if it does.
    fn backups(&self) -> Option<&dyn Backups> {
        None
    }

    /// False if it is not for a page to stop this host.
    fn stop(&self) -> bool {
        false
    }

    /// Lets the host watch what is stored.
    fn watch(&self, journal: Arc<dyn Journal>) -> Arc<dyn Journal> {
        journal
    }
}

/// What [dice start from](platform::Platform::seed) when a test has chosen a number, on any host.
pub fn chosen_seed(number: u64) -> [u8; 32] {
    Sha256::digest(number.to_le_bytes()).into()
}

pub trait ScratchFile: Read + Write + Seek + Send + Sync {}

impl<T: Read + Write + Seek + Send + Sync> ScratchFile for T {}

#[derive(Clone)]
pub struct Settings {
    /// The address that the operator gives for links, with a final slash.
    pub public_url: Option<String>,
    /// Tables go to the bin after this many days without a move.
    pub keep_days: u32,
    /// A device with no socket for this long is away. A reload takes less.
    pub away: Millis,
    pub tellers: tale::TellerOptions,
    /// Whether the host can turn speech into words.
    pub speech: bool,
    /// Whether it keeps the voices that are recorded.
    pub voices: bool,
    pub limits: Limits,
    /// The secret of whoever looks after the host. With none, nobody may.
    pub operator_key: Option<String>,
}

/// The limits that an operator may change.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub spectators: usize,
    pub live_tables: usize,
    /// From one address, in a minute.
    pub new_tables: NonZeroU32,
    /// From one address, in a minute.
    pub wrong_codes: NonZeroU32,
    /// From one address, in a minute.
    pub wrong_passphrases: NonZeroU32,
    pub shelves: store::Quota,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            public_url: None,
            keep_days: 30,
            away: Millis::seconds(6),
            tellers: tale::TellerOptions::default(),
            speech: false,
            voices: true,
            limits: Limits::DEFAULT,
            operator_key: None,
        }
    }
}

impl Limits {
    pub const DEFAULT: Self = Self {
        spectators: 100,
        live_tables: 20_000,
        new_tables: NonZeroU32::new(120).unwrap(),
        wrong_codes: NonZeroU32::new(60).unwrap(),
        wrong_passphrases: NonZeroU32::new(10).unwrap(),
        shelves: store::Quota {
            shelf: 200_000_000,
            all: 5_000_000_000,
        },
    };
}
