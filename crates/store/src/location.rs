//! Where a server keeps its data.

use std::fmt;
use std::path::{Path, PathBuf};

#[cfg(feature = "postgres")]
use database::postgres::{self, DatabaseUrl};
use database::{Database, folder};

use crate::{CopyError, OpenError, Store};

#[derive(Clone, Debug)]
pub enum Location {
    Folder(PathBuf),
    #[cfg(feature = "postgres")]
    Database(Box<DatabaseUrl>),
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(formatter),
            #[cfg(feature = "postgres")]
            Self::Database(url) => url.fmt(formatter),
        }
    }
}

impl Location {
    /// The database, if it is a file of this machine's.
    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Folder(folder) => Some(folder.join(folder::DATABASE)),
            #[cfg(feature = "postgres")]
            Self::Database(_) => None,
        }
    }

    pub async fn open(&self) -> Result<Store, OpenError> {
        match self {
            Self::Folder(folder) => Store::open(folder),
            #[cfg(feature = "postgres")]
            Self::Database(url) => Database::connect(url).await.map(Store),
        }
    }

    /// Whether opening it would start a new database in a folder.
    pub fn is_new_folder(&self) -> bool {
        matches!(self, Self::Folder(folder) if folder::is_new(folder))
    }

    /// Whether opening it would migrate it. One that cannot be opened will say why then.
    pub async fn is_outdated(&self) -> bool {
        match self {
            Self::Folder(folder) => folder::is_outdated(folder),
            #[cfg(feature = "postgres")]
            Self::Database(url) => postgres::is_outdated(url).await.unwrap_or(false),
        }
    }

    /// Opens data that a server may be using.
    pub async fn visit(&self) -> Result<Store, OpenError> {
        match self {
            Self::Folder(folder) => Database::visit(folder).map(Store),
            #[cfg(feature = "postgres")]
            Self::Database(_) => self.open().await,
        }
    }

    /// Copies everything, as it is at one instant, to one SQLite file. Servers may be running.
    pub async fn backup(&self, file: &Path, replace: bool) -> Result<(), CopyError> {
        match self {
            Self::Folder(folder) => folder::backup(folder, file, replace),
            #[cfg(feature = "postgres")]
            Self::Database(url) => postgres::backup(url, file, replace).await,
        }
    }

    /// Makes a backup the whole content. A failure changes nothing.
    pub async fn restore(&self, file: &Path, replace: bool) -> Result<(), CopyError> {
        match self {
            Self::Folder(folder) => folder::restore(file, folder, replace),
            #[cfg(feature = "postgres")]
            Self::Database(url) => postgres::restore(file, url, replace).await,
        }
    }
}
