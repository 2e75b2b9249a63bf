use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::{TempDir, tempdir};
use testkit::{Site, eventually};

use crate::support::{Running, failure, output, veillee};

/// A desktop whose browser only notes the addresses that it is given.
struct Desktop(TempDir);

impl Desktop {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        let browser = folder.path().join("xdg-open");
        fs::write(&browser, "#!/bin/sh\necho \"$1\" >> \"$PATH/opened\"\n").unwrap();
        fs::set_permissions(browser, Permissions::from_mode(0o755)).unwrap();
        Self(folder)
    }

    fn start(&self, arguments: &[&str], listen: &str) -> Command {
        let mut command = veillee(arguments);
        command
            .env("DISPLAY", "none")
            .env("PATH", self.0.path())
            .env("VEILLEE_DATA", self.0.path().join("data"))
            .env("VEILLEE_LISTEN", listen);
        command
    }

    fn opened(&self) -> String {
        fs::read_to_string(self.0.path().join("opened")).unwrap_or_default()
    }
}

#[test]
fn a_double_click_opens_the_browser_and_so_does_a_second() {
    let (desktop, any_port) = (Desktop::new(), "127.0.0.1:0");
    for (arguments, variable, value) in [
        (&["serve"][..], "DISPLAY", "none"),
        (&[], "DISPLAY", ""),
        (&[], "SSH_CONNECTION", "from afar"),
    ] {
        let mut unattended = desktop.start(arguments, any_port);
        let (_server, site) = Running::server(unattended.env(variable, value));
        assert_eq!(site.get("/healthz").status, 200);
    }

    let (_server, site) = Running::server(&mut desktop.start(&[], any_port));
    let page = format!("http://localhost:{}/#/operator/", site.0.port());
    let pages = || {
        let is_home = |url: &&str| url.starts_with(&page) && url.ends_with("/running");
        desktop.opened().lines().filter(is_home).count()
    };
    eventually(|| pages() == 1);
    let second = output(&mut desktop.start(&[], &site.0.to_string()));
    assert!(second.contains("already running"), "{second}");
    eventually(|| pages() == 2);
}

#[test]
fn the_operators_page_stops_it_only_if_a_double_click_started_it() {
    let desktop = Desktop::new();
    let stop = |site: Site, key: &str| {
        let headers = [("operator-key", key)];
        site.request("POST", "/api/operator/stop", &headers, &[])
            .status
    };
    let (server, site) = Running::server(&mut desktop.start(&["serve"], "127.0.0.1:0"));
    let key = fs::read_to_string(desktop.0.path().join("data/operator.key")).unwrap();
    assert_eq!(stop(site, key.trim()), 404);
    drop(server);

    let (mut server, site) = Running::server(&mut desktop.start(&[], "127.0.0.1:0"));
    assert_eq!([stop(site, "guess"), stop(site, key.trim())], [403, 200]);
    assert!(server.wait().success());
}

#[test]
fn another_program_on_the_port_is_not_taken_for_veillee() {
    let (desktop, taken) = (Desktop::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    assert!(failure(&mut desktop.start(&[], &address)).contains("already in use"));
    assert_eq!(desktop.opened(), "");
}
