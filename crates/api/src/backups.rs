//! The backups that a host takes by itself, as the core sees them.

use std::sync::Arc;

use follow::{Copies, LiveTables};
use platform::{BoxFuture, Platform};
use serde::Serialize;
use shelf::Shelves;
use store::{Quota, Store};
use story::Code;
use ts_rs::TS;

use crate::problem::Problem;
use crate::upgrade::upgrade;

pub trait Backups: Send + Sync {
    /// Where they are kept, for the operator to read.
    fn place(&self) -> String;

    /// The latest first.
    fn list(&self) -> Vec<Backup>;

    /// Why the last could not be taken, if it could not.
    fn trouble(&self) -> Option<Problem>;

    fn take(&self) -> BoxFuture<'_, Result<(), Problem>>;

    /// Everything goes back to what it was then. What there is now is backed up first.
    fn restore(&self, number: u32) -> BoxFuture<'_, Result<(), Problem>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Backup {
    /// They are in this order, whatever their dates say.
    pub number: u32,
    #[ts(type = "number")]
    pub at: i64,
    pub occasion: Occasion,
    #[ts(type = "number")]
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BackupOccasion")]
pub enum Occasion {
    Daily,
    Asked,
    BeforeUpgrade,
    BeforeRestore,
    /// The database was found damaged, and this is all that could be read of it.
    Salvaged,
}

/// Nobody plays at a backup's tables.
struct Asleep;

impl LiveTables for Asleep {
    fn evict(&self, _: Code) -> BoxFuture<'_, Result<(), store::Error>> {
        Box::pin(async { Ok(()) })
    }

    fn are_among_other_versions(&self) -> bool {
        false
    }
}

impl Copies for Asleep {}

/// Brings a backup up to date, and erases from it all that has been erased from `live`.
pub async fn erase_in_backup(
    live: &Store,
    backup: &Store,
    platform: Arc<dyn Platform>,
) -> Result<(), Problem> {
    upgrade(backup, platform.clone()).await?;
    let (store, quota) = (backup.clone(), Quota::NONE);
    let shelves = Arc::new(Shelves {
        store,
        platform,
        quota,
    });
    let erased = match live.all_erased().await {
        // Each erasure was made in the backups at the time, and damage must not stop a restore.
        Err(store::Error::Damaged) => Default::default(),
        erased => erased?,
    };
    Ok(follow::erasure::repeat(&shelves, &Asleep, erased).await?)
}
