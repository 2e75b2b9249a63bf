//! The backups that a server takes by itself, in a folder of their own.

mod folder;
mod live;
mod names;

pub use folder::BackupFolder;
pub(crate) use live::LiveBackups;
