//! Real nginx, set up with the very example of docs/several-servers.md.

use std::fs::{self, Permissions};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::{TempDir, tempdir};
use testkit::{Site, eventually, free_port};

use crate::support::Running;

const PAGE: &str = include_str!("../../../../docs/several-servers.md");

pub struct Nginx {
    pub site: Site,
    _process: Running,
    _folder: TempDir,
}

impl Nginx {
    pub fn before(ports: [u16; 3]) -> Self {
        let (folder, site) = (
            tempdir().unwrap(),
            Site(([127, 0, 0, 1], free_port()).into()),
        );
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        let example = PAGE
            .split("```nginx")
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap();
        let mut example = example.replace("listen 80", &format!("listen {}", site.0));
        for (node, port) in (1..).zip(ports) {
            example = example.replace(&format!("10.0.0.{node}:7373"), &format!("127.0.0.1:{port}"));
        }
        assert!(!example.contains("10.0.0."), "the test stays on loopback");
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        // In one process, so that killing it leaves no worker behind.
        let settings = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ access_log off; {temporary} {example} }}"
        );
        fs::write(folder.path().join("nginx.conf"), settings).unwrap();
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
        let mut command = Command::new("nginx");
        command
            .env("PATH", path)
            .args(["-c", "nginx.conf", "-e", "stderr", "-p"]);
        let mut process = Running::spawn(command.arg(folder.path()));
        eventually(|| {
            assert_eq!(process.child.try_wait().unwrap(), None, "{}", process.log());
            TcpStream::connect(site.0).is_ok()
        });
        Self {
            site,
            _process: process,
            _folder: folder,
        }
    }
}
