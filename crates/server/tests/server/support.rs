use std::net::SocketAddr;
use std::time::Duration;

use server::{BackupFolder, Config, Timings};
use store::{Location, OpenError, Store};
use tempfile::TempDir;
use testkit::{Reply, Site, Value, eventually};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

pub const OPERATOR_KEY: &str = "0perator";

/// A server on a runtime of its own, so that stopping it ends every task at once, as a crash would.
pub struct Server {
    /// It changes at each restart.
    pub site: Site,
    pub config: Config,
    runtime: Option<Runtime>,
    pub data: TempDir,
}

impl Server {
    pub fn start() -> Self {
        Self::with(|_| {})
    }

    /// A device is away, and an empty table leaves memory, within a moment.
    pub fn impatient() -> Self {
        Self::with(|config| {
            config.timings.away = Duration::from_millis(100);
            config.timings.idle = Duration::from_millis(100);
        })
    }

    /// Unless `change` says so, nobody is dropped or away during a test, however slow the machine, and
    /// every run has the same deals.
    pub fn with(change: impl FnOnce(&mut Config)) -> Self {
        let long = Duration::from_secs(600);
        let mut config = Config {
            timings: Timings {
                heartbeat: long,
                away: long,
                idle: long,
            },
            seed: Some(1),
            operator_key: Some(OPERATOR_KEY.into()),
            ..Config::default()
        };
        change(&mut config);
        let mut server = Self {
            site: Site(SocketAddr::from(([127, 0, 0, 1], 0))),
            config,
            runtime: None,
            data: TempDir::new().unwrap(),
        };
        server.restart();
        server
    }

    /// From now on it takes its own backups, the first of them at once unless it is blank.
    pub fn restart_with_backups(&mut self) {
        let data = self.data.path();
        let folder = BackupFolder::new(Location::Folder(data.into()), data.join("backups"));
        self.config.backups = Some(folder);
        self.restart();
    }

    /// A request of the operator's. `path` is under `api/operator`.
    pub fn operate(&self, method: &str, path: &str) -> Reply {
        let (path, key) = (
            format!("/api/operator{path}"),
            ("operator-key", OPERATOR_KEY),
        );
        self.site.request(method, &path, &[key], &[])
    }

    #[track_caller]
    pub fn must_operate(&self, method: &str, path: &str) -> Value {
        let reply = self.operate(method, path);
        assert_eq!(reply.status, 200, "{}", reply.text());
        reply.json()
    }

    /// Restarts with all that is stored this many days older, which is what a date that has jumped
    /// looks like. If the days have `really` passed, the server was used on none that says otherwise.
    pub fn restart_after(&mut self, days: i64, really: bool) {
        self.stop();
        let database = self.database();
        let dates = [
            ("log", "at"),
            ("follow", "at"),
            ("bin", "since"),
            ("spared", "since"),
            ("days", "seen"),
        ];
        for (table, column) in dates {
            let age = format!("UPDATE {table} SET {column} = {column} - ?");
            database.execute(&age, [days * store::DAY]).unwrap();
        }
        if really {
            database.execute("DELETE FROM days", []).unwrap();
        }
        // The last step of a sweep deletes it.
        let mark = "INSERT INTO written_packs VALUES ('swept', 0)";
        database.execute(mark, []).unwrap();
        self.restart();
        eventually(|| {
            !database
                .prepare("SELECT 1 FROM written_packs WHERE at = 0")
                .unwrap()
                .exists([])
                .unwrap()
        });
    }

    pub fn stop(&mut self) {
        self.runtime = None;
    }

    pub fn restart(&mut self) {
        self.stop();
        let mut opened = Err(OpenError::InUse);
        eventually(|| {
            opened = Store::open(self.data.path());
            !matches!(opened, Err(OpenError::InUse))
        });
        let mut runtime = Builder::new_multi_thread();
        let runtime = runtime.worker_threads(2).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        self.site = Site(listener.local_addr().unwrap());
        let (config, never) = (self.config.clone(), std::future::pending());
        runtime.spawn(server::serve(listener, opened.unwrap(), config, never));
        self.runtime = Some(runtime);
    }

    /// Restarts once every table is too old to keep, and waits for this one to be deleted for good.
    pub fn outlive(&mut self, code: &str) {
        self.restart_after(31, true);
        assert_eq!(self.site.get(&format!("/api/tables/{code}")).status, 404);
        self.restart_after(31, true);
    }

    /// To look at what is stored, or to age or damage it.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data.path().join("veillee.db")).unwrap()
    }
}
