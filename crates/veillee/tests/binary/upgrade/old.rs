//! The fixture, restored, as its operator sees it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use rusqlite::Connection;
use rusqlite::types::Value as Column;
use tempfile::{TempDir, tempdir};
use testkit::{Postgres, Value, eventually};

use super::served::Served;
use crate::support::{Running, database, output, serve, veillee};

pub fn fixture(file: &str) -> PathBuf {
    Path::new("tests/schema-5").join(file)
}

pub fn recorded(file: &str) -> Value {
    serde_json::from_slice(&fs::read(fixture(file)).unwrap()).unwrap()
}

pub struct Old {
    folder: TempDir,
    postgres: Option<(Arc<Postgres>, String)>,
}

impl Old {
    pub fn in_a_folder() -> Self {
        Self::restored(None)
    }

    pub fn in_a_database() -> Self {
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
        Self::restored(Some((postgres, url)))
    }

    fn restored(postgres: Option<(Arc<Postgres>, String)>) -> Self {
        let folder = tempdir().unwrap();
        let old = Self { folder, postgres };
        old.copy("restore", &fixture("backup.sqlite"));
        old
    }

    fn copy(&self, verb: &str, file: &Path) {
        let mut command = veillee(&[verb]);
        match &self.postgres {
            Some((_, url)) => command.args(["--database", url]),
            None => command.arg("--data").arg(self.folder.path()),
        };
        output(command.arg(file));
    }

    pub fn command(&self) -> Command {
        let mut command = serve(self.folder.path());
        command.args(["--keep-days", "100000"]);
        command.args(
            self.postgres
                .iter()
                .flat_map(|(_, url)| ["--database", url]),
        );
        command
    }

    /// Waits for the first sweep too, which has an erasure to finish.
    pub fn serve(&self) -> Served {
        let (server, site) = Running::server(&mut self.command());
        eventually(|| {
            self.ask("SELECT id FROM follow WHERE kind = 'erasure'")
                .is_empty()
        });
        Served::new(server, site)
    }

    /// The first column of each row, which is text, asked behind the server's back.
    pub fn ask(&self, statement: &str) -> Vec<String> {
        if let Some((postgres, url)) = &self.postgres {
            return postgres.query(url, statement);
        }
        let connection = Connection::open(database(self.folder.path())).unwrap();
        let mut statement = connection.prepare(statement).unwrap();
        let rows = statement.query_map([], |row| row.get(0)).unwrap();
        rows.map(Result::unwrap).collect()
    }

    /// Every row of every table, sorted. The days of use are left out, as any start may add one.
    pub fn rows(&self) -> Vec<String> {
        let folder = tempdir().unwrap();
        let file = folder.path().join("backup");
        self.copy("backup", &file);
        let backup = Connection::open(file).unwrap();
        let mut tables = backup
            .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'days'")
            .unwrap();
        let mut all = Vec::new();
        for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap() {
            let mut select = backup
                .prepare(&format!("SELECT * FROM {}", table.unwrap()))
                .unwrap();
            let columns = 0..select.column_count();
            let rows = select.query_map([], |row| {
                let columns = columns
                    .clone()
                    .map(|column| row.get_unwrap::<_, Column>(column));
                Ok(format!("{:?}", Vec::from_iter(columns)))
            });
            all.extend(rows.unwrap().map(Result::unwrap));
        }
        all.sort();
        all
    }

    /// Those of `words` that are in SQLite's files, or in those of PostgreSQL's tables.
    pub fn traces<'a>(&self, words: &[&'a str]) -> Vec<&'a str> {
        let folder = match &self.postgres {
            None => self.folder.path().into(),
            Some((postgres, _)) => {
                self.ask("CHECKPOINT");
                let oid =
                    self.ask("SELECT oid FROM pg_database WHERE datname = current_database()");
                postgres.data().join("base").join(&oid[0])
            }
        };
        let files = fs::read_dir(folder)
            .unwrap()
            .map(|file| file.unwrap().path());
        let bytes: Vec<_> = files.filter_map(|file| fs::read(file).ok()).collect();
        let text = String::from_utf8_lossy(&bytes.concat()).into_owned();
        words
            .iter()
            .copied()
            .filter(|word| text.contains(word))
            .collect()
    }
}
