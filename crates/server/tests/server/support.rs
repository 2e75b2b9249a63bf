use std::net::SocketAddr;
use std::time::Duration;

use server::{Config, Timings};
use store::{OpenError, Store};
use tempfile::TempDir;
use testkit::{Site, eventually};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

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

    /// Restarts once every table is too old to keep, and waits for this one to be deleted.
    pub fn outlive(&mut self, code: &str) {
        self.stop();
        self.database()
            .execute("UPDATE log SET at = 1000", [])
            .unwrap();
        self.restart();
        eventually(|| self.site.get(&format!("/api/tables/{code}")).status == 404);
    }

    /// To look at what is stored, or to age or damage it.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data.path().join("veillee.db")).unwrap()
    }
}
