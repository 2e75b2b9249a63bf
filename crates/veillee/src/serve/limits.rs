//! The flags that change a limit.

use std::num::NonZeroU32;

use clap::Args;
use server::Limits;

const MEGABYTE: u64 = 1_000_000;

#[derive(Args)]
pub struct LimitOptions {
    /// Spectators at one table
    #[arg(long, env = "VEILLEE_MAX_SPECTATORS", value_name = "N", default_value_t = Limits::DEFAULT.spectators)]
    max_spectators: usize,
    /// Tables in play at once
    #[arg(long, env = "VEILLEE_MAX_TABLES", value_name = "N", default_value_t = Limits::DEFAULT.live_tables)]
    max_tables: usize,
    /// New tables from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_NEW_TABLES", value_name = "N", default_value_t = Limits::DEFAULT.new_tables)]
    max_new_tables: NonZeroU32,
    /// Wrong codes from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_WRONG_CODES", value_name = "N", default_value_t = Limits::DEFAULT.wrong_codes)]
    max_wrong_codes: NonZeroU32,
    /// Wrong passphrases from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_WRONG_PASSPHRASES", value_name = "N", default_value_t = Limits::DEFAULT.wrong_passphrases)]
    max_wrong_passphrases: NonZeroU32,
    /// Megabytes on one shelf
    #[arg(long, env = "VEILLEE_MAX_SHELF_MB", value_name = "N", default_value_t = Limits::DEFAULT.shelves.shelf / MEGABYTE)]
    max_shelf_mb: u64,
    /// Megabytes on all shelves together
    #[arg(long, env = "VEILLEE_MAX_SHELVES_MB", value_name = "N", default_value_t = Limits::DEFAULT.shelves.all / MEGABYTE)]
    max_shelves_mb: u64,
}

impl LimitOptions {
    pub fn config(&self) -> Limits {
        Limits {
            spectators: self.max_spectators,
            live_tables: self.max_tables,
            new_tables: self.max_new_tables,
            wrong_codes: self.max_wrong_codes,
            wrong_passphrases: self.max_wrong_passphrases,
            shelves: store::Quota {
                shelf: self.max_shelf_mb.saturating_mul(MEGABYTE),
                all: self.max_shelves_mb.saturating_mul(MEGABYTE),
            },
        }
    }
}
