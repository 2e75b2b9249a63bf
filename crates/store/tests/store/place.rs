use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use store::{Location, OpenError, Store};
use tempfile::TempDir;
use testkit::Postgres;

/// An empty place for a store.
pub struct Place {
    location: Location,
    pub folder: TempDir,
    postgres: Option<(Arc<Postgres>, String)>,
    /// Whether the test opens the folder's database itself, as a host would.
    inline: bool,
}

impl Place {
    pub fn folder() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            location: Location::Folder(folder.path().join("data")),
            folder,
            postgres: None,
            inline: false,
        }
    }

    pub fn connection() -> Self {
        let place = Self {
            inline: true,
            ..Self::folder()
        };
        fs::create_dir(place.folder.path().join("data")).unwrap();
        place
    }

    pub fn database() -> Self {
        Self::on(Postgres::shared())
    }

    /// For a test of what a scrub leaves. PostgreSQL keeps deleted rows while an older transaction
    /// runs in any of its databases.
    pub fn alone(self) -> Self {
        match self.postgres {
            Some(_) => Self::on(Arc::new(Postgres::new())),
            None => self,
        }
    }

    fn on(postgres: Arc<Postgres>) -> Self {
        let url = postgres.database();
        Self {
            location: Location::Database(Box::new(url.parse().unwrap())),
            folder: TempDir::new().unwrap(),
            postgres: Some((postgres, url)),
            inline: false,
        }
    }

    pub async fn open(&self) -> Result<Store, OpenError> {
        if !self.inline {
            return self.location.open().await;
        }
        let connection = self.sqlite();
        // This journal keeps what was deleted, so a scrub has something to clear.
        connection.pragma_update(None, "journal_mode", "WAL")?;
        Store::within(connection)
    }

    pub async fn store(&self) -> Store {
        self.open().await.unwrap()
    }

    pub fn behind_its_back(&self, statement: &str) {
        match &self.postgres {
            Some((postgres, url)) => drop(postgres.query(url, statement)),
            None => self.sqlite().execute_batch(statement).unwrap(),
        }
    }

    /// A transaction that has read, and lasts as long as this does.
    pub fn old_reader(&self) -> impl Drop + use<> {
        let (postgres, url) = self.postgres.as_ref().unwrap();
        postgres.hold_snapshot(url)
    }

    fn sqlite(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("data/veillee.db")).unwrap()
    }

    pub fn set_version(&self, version: u32) {
        self.behind_its_back(&match self.postgres {
            Some(_) => format!("UPDATE veillee_schema SET version = {version}"),
            None => format!("PRAGMA user_version = {version}"),
        });
    }

    pub fn go_back_to_schema_5(&self) {
        self.behind_its_back(
            "DROP TABLE stories, episodes, chapters, readers, table_shelves, outdated;
            DROP TABLE erased, bin, spared, days, lock_codes, tickets;
            DROP TABLE media, media_bytes, story_media, media_keepers, withdrawn;
            ALTER TABLE shelves DROP binned, DROP named_at;
            CREATE TABLE follow_books ()",
        );
        self.set_version(5);
    }

    /// Whether these bytes are in SQLite's files, or in those of PostgreSQL's tables.
    pub fn holds(&self, text: &str) -> bool {
        let folder = match &self.postgres {
            None => self.folder.path().join("data"),
            Some((postgres, url)) => {
                postgres.query(url, "CHECKPOINT");
                let select = "SELECT oid FROM pg_database WHERE datname = current_database()";
                postgres
                    .data()
                    .join("base")
                    .join(&postgres.query(url, select)[0])
            }
        };
        let holds = |file: &Path| {
            String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).contains(text)
        };
        let mut files = fs::read_dir(folder).unwrap();
        files.any(|file| holds(&file.unwrap().path()))
    }
}

impl Deref for Place {
    type Target = Location;

    fn deref(&self) -> &Location {
        &self.location
    }
}
