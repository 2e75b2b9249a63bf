//! The backups of a server that is running: each day's, erasing in them, and putting one back.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use api::{Backup, Backups, Occasion, Problem};
use platform::{BoxFuture, Fault, Platform, Weight};
use store::{CopyError, DAY, Store};
use tokio::sync::Mutex;

use super::folder::BackupFolder;
use crate::mutex::lock;

#[derive(Clone)]
pub(crate) struct LiveBackups {
    folder: BackupFolder,
    store: Store,
    platform: Arc<dyn Platform>,
    drop_tables: Arc<dyn Fn() + Send + Sync>,
    /// One thing is done to the folder at a time.
    turn: Arc<Mutex<()>>,
    trouble: Arc<std::sync::Mutex<Option<Problem>>>,
}

fn problem(error: CopyError) -> Problem {
    tracing::warn!(%error, "a backup could not be taken or read");
    match error {
        CopyError::Damaged => Problem::BackupDamaged,
        CopyError::Database(store::Error::Full) => Fault::DiskFull.into(),
        CopyError::File(error) => error.into(),
        _ => Fault::StorageFailed.into(),
    }
}

impl LiveBackups {
    pub fn new(
        folder: BackupFolder,
        store: Store,
        platform: Arc<dyn Platform>,
        drop_tables: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            folder,
            store,
            platform,
            drop_tables: Arc::new(drop_tables),
            turn: Arc::default(),
            trouble: Arc::default(),
        }
    }

    /// Takes today's, unless it has been or there is nothing to keep.
    pub async fn take_daily(&self) {
        let (today, latest) = (
            self.platform.date() / DAY,
            self.folder.list().first().copied(),
        );
        // After a salvaged one it looks again, since the damage is known only to whoever found it.
        let is_done = latest.is_some_and(|backup| {
            backup.at / DAY == today
                && (backup.occasion != Occasion::Salvaged || self.store.has_met_damage())
        });
        if !is_done && self.store.is_blank().await != Ok(true) {
            let _ = self
                .in_turn(async |this| this.take_and_tidy(Occasion::Daily).await)
                .await;
        }
    }

    /// A backup that cannot be cleared is deleted, which also makes room for the next to be.
    pub async fn erase(&self) -> Result<(), Problem> {
        self.in_turn(async |this| {
            this.folder.remove_partial_copies()?;
            let erased = this.store.all_erased().await?;
            let ids: Vec<&str> = erased.values().flat_map(store::Erased::ids).collect();
            for backup in this.folder.list().iter().rev().filter(|_| !ids.is_empty()) {
                let file = this.folder.path(backup);
                let known = Store::erased_from_copy(&file);
                if !ids.iter().all(|id| known.contains(*id))
                    && this.replace_cleared(&file).await.is_err()
                {
                    tracing::warn!(
                        number = backup.number,
                        "a backup is deleted, to erase what it holds"
                    );
                    this.folder.remove(backup)?;
                }
            }
            Ok(())
        })
        .await
    }

    /// The copy takes the backup's place only once all is erased from it, so a crash leaves no doubt.
    async fn replace_cleared(&self, file: &Path) -> Result<(), Problem> {
        let copy = store::partial::beside(file)?;
        drop(self.cleared_copy(file, copy.path()).await?);
        Ok(store::partial::settle(copy, file)?)
    }

    async fn cleared_copy(&self, file: &Path, to: &Path) -> Result<Store, Problem> {
        fs::copy(file, to)?;
        let copy = Store::open_copy(to).map_err(|_| Problem::BackupDamaged)?;
        api::erase_in_backup(&self.store, &copy, self.platform.clone()).await?;
        Ok(copy)
    }

    async fn take_now(&self, occasion: Occasion) -> Result<(), Problem> {
        let remote_bytes = match self.store.postgres() {
            Some(postgres) => postgres.size().await?,
            None => 0,
        };
        let taken = self
            .folder
            .take(occasion, remote_bytes)
            .await
            .map_err(problem);
        *lock(&self.trouble) = taken.clone().err();
        if taken? == Occasion::Salvaged {
            tracing::error!(
                "the database is damaged: a backup can be put back from the operator's page"
            );
            self.store.note_damage();
        }
        Ok(())
    }

    async fn take_and_tidy(&self, occasion: Occasion) -> Result<(), Problem> {
        self.take_now(occasion).await?;
        Ok(self.folder.remove_old()?)
    }

    async fn put_back(&self, number: u32) -> Result<(), Problem> {
        let backup = self
            .folder
            .list()
            .into_iter()
            .find(|backup| backup.number == number);
        let file = self.folder.path(&backup.ok_or(Fault::NotFound)?);
        self.take_now(Occasion::BeforeRestore).await?;
        let scratch = store::partial::beside(&file)?;
        let copy = self.cleared_copy(&file, scratch.path()).await?;
        self.store.prepare_return(&copy).await?;
        drop(copy);
        self.store
            .replace_with(scratch.path())
            .await
            .map_err(problem)?;
        (self.drop_tables)();
        Ok(())
    }

    /// Runs `work` where it may block.
    async fn in_turn(
        &self,
        work: impl AsyncFnOnce(&Self) -> Result<(), Problem> + Send + 'static,
    ) -> Result<(), Problem> {
        let (this, turn) = (self.clone(), self.turn.clone().lock_owned().await);
        let working = async move || {
            let _turn = turn;
            work(&this).await
        };
        self.platform.aside(Weight::Light, working).await?
    }
}

impl Backups for LiveBackups {
    fn place(&self) -> String {
        self.folder.folder().display().to_string()
    }

    fn list(&self) -> Vec<Backup> {
        self.folder.list()
    }

    fn trouble(&self) -> Option<Problem> {
        lock(&self.trouble).clone()
    }

    fn take(&self) -> BoxFuture<'_, Result<(), Problem>> {
        Box::pin(self.in_turn(async |this| this.take_and_tidy(Occasion::Asked).await))
    }

    fn restore(&self, number: u32) -> BoxFuture<'_, Result<(), Problem>> {
        Box::pin(self.in_turn(async move |this| this.put_back(number).await))
    }
}
