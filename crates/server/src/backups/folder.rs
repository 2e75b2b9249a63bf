//! Taking backups, and letting old ones go. They are counted and never dated, so a wrong date deletes none.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use api::{Backup, Occasion};
use store::{CopyError, Location};

use super::names;

const DAILY_KEPT: usize = 7;
/// For each other occasion.
const OTHERS_KEPT: usize = 2;
/// One that is this many backups old, restores apart, goes whatever its occasion.
const LONGEST_KEPT: u32 = 30;
/// Past this, the oldest go, down to the last two.
const MOST_BYTES: u64 = 5_000_000_000;
/// What a backup leaves free, for the games.
const MARGIN: u64 = 50_000_000;

#[derive(Clone, Debug)]
pub struct BackupFolder {
    data: Location,
    folder: PathBuf,
}

impl BackupFolder {
    pub fn new(data: Location, folder: PathBuf) -> Self {
        Self { data, folder }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The latest first.
    pub(super) fn list(&self) -> Vec<Backup> {
        let read = |entry: fs::DirEntry| {
            names::read(entry.file_name().to_str()?, entry.metadata().ok()?.len())
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut backups: Vec<Backup> = entries.filter_map(read).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
        backups
    }

    pub(super) fn path(&self, backup: &Backup) -> PathBuf {
        self.folder.join(names::name(backup))
    }

    /// The file of the latest.
    pub fn latest(&self) -> Option<PathBuf> {
        Some(self.path(self.list().first()?))
    }

    /// Backs up data that is about to be migrated, and does nothing to any other. It blocks.
    pub async fn take_before_upgrade(&self) -> Result<(), CopyError> {
        if self.data.is_outdated().await {
            self.take(Occasion::BeforeUpgrade, 0).await?;
        }
        Ok(())
    }

    /// `remote_bytes` is the size of data that is in no file here. Gives `Salvaged` if it is damaged.
    pub(super) async fn take(
        &self,
        occasion: Occasion,
        remote_bytes: u64,
    ) -> Result<Occasion, CopyError> {
        store::make_private(&self.folder)?;
        self.remove_partial_copies()?;
        let file = self.data.file().and_then(|file| fs::metadata(file).ok());
        if store::free_space(&self.folder)? < file.map_or(remote_bytes, |file| file.len()) + MARGIN
        {
            return Err(store::Error::Full.into());
        }
        let since = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut backup = Backup {
            number: self.list().first().map_or(1, |latest| latest.number + 1),
            at: since.as_millis() as i64,
            occasion,
            bytes: 0,
        };
        // Under this name, a crash cannot leave a salvaged copy to pass for a whole one.
        let unnamed = self.folder.join("next.partial");
        match self.data.backup(&unnamed, false).await {
            Err(CopyError::Salvaged(_)) => backup.occasion = Occasion::Salvaged,
            outcome => outcome?,
        }
        fs::rename(unnamed, self.path(&backup))?;
        Ok(backup.occasion)
    }

    /// Those that a crash left, which no erasure would reach.
    pub(super) fn remove_partial_copies(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().contains(".partial") {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    pub(super) fn remove(&self, backup: &Backup) -> io::Result<()> {
        let file = self.path(backup);
        // It is there only if an erasure was cut short.
        let _ = fs::remove_file(file.with_extension("db-journal"));
        fs::remove_file(file)
    }

    pub(super) fn remove_old(&self) -> io::Result<()> {
        surplus(&self.list())
            .into_iter()
            .try_for_each(|backup| self.remove(backup))
    }
}

/// Salvaged copies push out no whole one.
fn surplus(backups: &[Backup]) -> Vec<&Backup> {
    let (mut kept, mut surplus) = (Vec::<&Backup>::new(), Vec::new());
    for backup in backups {
        let alike = kept
            .iter()
            .filter(|other| other.occasion == backup.occasion)
            .count();
        let whole: Vec<_> = kept
            .iter()
            .filter(|other| other.occasion != Occasion::Salvaged)
            .collect();
        let most = match backup.occasion {
            Occasion::Daily => DAILY_KEPT,
            // Of several restores in a row, the first set aside the latest work.
            Occasion::BeforeRestore => usize::MAX,
            _ => OTHERS_KEPT,
        };
        let bytes = backup.bytes + whole.iter().map(|other| other.bytes).sum::<u64>();
        let restores = (whole.iter()).filter(|other| other.occasion == Occasion::BeforeRestore);
        let age = |latest: &Backup| latest.number - backup.number - restores.count() as u32;
        let is_old = whole.len() >= 2 && (bytes > MOST_BYTES || age(whole[0]) > LONGEST_KEPT);
        match alike >= most || is_old {
            true => surplus.push(backup),
            false => kept.push(backup),
        }
    }
    surplus
}

#[cfg(test)]
mod tests {
    use super::*;
    use Occasion::*;

    /// The numbers of those that go. They are given oldest first, from 1.
    fn gone(occasions: &[Occasion], bytes: u64) -> Vec<u32> {
        let backup = |(number, &occasion)| Backup {
            number,
            at: 0,
            occasion,
            bytes,
        };
        let mut backups: Vec<_> = (1..).zip(occasions).map(backup).collect();
        backups.reverse();
        surplus(&backups)
            .iter()
            .map(|backup| backup.number)
            .collect()
    }

    #[test]
    fn a_week_of_daily_backups_is_kept_with_the_one_before_an_upgrade() {
        assert_eq!(
            gone(&[&[BeforeUpgrade][..], &[Daily; 9]].concat(), 1),
            [3, 2]
        );
        assert!(gone(&[&[BeforeUpgrade][..], &[Daily; 31]].concat(), 1).contains(&1));
    }

    #[test]
    fn trying_one_backup_after_another_loses_none() {
        let tries = [&[Daily; 3][..], &[BeforeRestore; 40]].concat();
        assert_eq!(gone(&tries, 1), [0; 0]);
        assert!(gone(&[&tries[..], &[Daily; 31]].concat(), 1).contains(&43));
    }

    #[test]
    fn months_of_damage_push_out_no_whole_backup() {
        let gone = gone(&[&[Daily; 3][..], &[Salvaged; 60]].concat(), 1);
        assert_eq!(gone, Vec::from_iter((4..=61).rev()));
    }

    #[test]
    fn large_backups_are_fewer_but_never_under_two() {
        assert_eq!(gone(&[Daily; 4], MOST_BYTES), [2, 1]);
    }
}
