//! Three nodes on a PostgreSQL of their own.

use std::process::Command;

use tempfile::{TempDir, tempdir};
use testkit::{Postgres, Site, eventually, free_port};

use crate::support::{BINARY, Running};

pub struct Fleet {
    pub binary: String,
    flags: Vec<String>,
    pub ports: [u16; 3],
    pub nodes: Vec<Running>,
    folder: TempDir,
    pub url: String,
    pub postgres: Postgres,
}

impl Fleet {
    pub fn start() -> Self {
        Self::of(BINARY, &[])
    }

    pub fn of(binary: &str, flags: &[&str]) -> Self {
        let postgres = Postgres::new();
        let mut fleet = Self {
            binary: binary.into(),
            flags: flags.iter().map(|&flag| flag.into()).collect(),
            ports: [(); 3].map(|()| free_port()),
            nodes: Vec::new(),
            folder: tempdir().unwrap(),
            url: postgres.database(),
            postgres,
        };
        fleet.nodes = (0..3).map(|node| fleet.launch(node)).collect();
        fleet.wait_for_members(3);
        fleet
    }

    pub fn launch(&self, node: usize) -> Running {
        let listen = format!("127.0.0.1:{}", self.ports[node]);
        let mut command = Command::new(&self.binary);
        command
            .env_clear()
            .args(["serve", "--listen", &listen, "--database", &self.url])
            .args(&self.flags);
        let data = self.folder.path().join(node.to_string());
        Running::server(command.arg("--data").arg(data)).0
    }

    pub fn site(&self, node: usize) -> Site {
        Site(([127, 0, 0, 1], self.ports[node]).into())
    }

    pub fn ask(&self, select: &str) -> Vec<String> {
        self.postgres.query(&self.url, select)
    }

    pub fn wait_for_members(&self, count: usize) {
        eventually(|| {
            self.ask("SELECT id FROM nodes WHERE alive_until > now()")
                .len()
                == count
        });
    }

    /// The one that runs the most tables, so that a fault there is felt.
    pub fn busiest(&self) -> usize {
        let select =
            "SELECT address FROM runners JOIN nodes ON id = node GROUP BY 1 ORDER BY count(*) DESC";
        let address = &self.ask(select)[0];
        (0..3)
            .find(|&node| self.site(node).0.to_string() == *address)
            .unwrap()
    }
}
