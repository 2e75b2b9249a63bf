//! For someone who starts Veillée with a double click.

use std::env;
use std::io::{self, IsTerminal, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;

use crate::operator;
use crate::output::said;

const PATIENCE: Duration = Duration::from_secs(2);

/// Whether it was started with no arguments, by someone who is in front of this machine's screen.
pub fn is_attended() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    env::args_os().len() <= 1 && has_screen && !is_set("SSH_CONNECTION")
}

/// On `localhost` where it can: that never changes, and has a microphone without HTTPS.
pub fn own_url(listening: SocketAddr) -> String {
    if listening.ip().is_unspecified() || listening.ip() == Ipv4Addr::LOCALHOST {
        format!("http://localhost:{}/", listening.port())
    } else {
        crate::address::url(&listening)
    }
}

/// At the page that says that it is running, with the operator's rights. Other users can read a command line, so its pass soon ends.
pub fn open_browser(listening: SocketAddr, operator_key: Option<&str>) {
    let url = own_url(listening);
    let url = match operator_key {
        Some(key) => operator::link(&url, key, Duration::from_secs(120)) + "/running",
        None => url,
    };
    if let Err(error) = open::that_detached(url) {
        tracing::info!(%error, "no browser could be opened");
    }
}

/// The address of the Veillée that holds this port, if that is what holds it.
pub fn already_running(listen: &str) -> Option<SocketAddr> {
    let mut address: SocketAddr = listen.parse().ok()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut socket = TcpStream::connect_timeout(&address, PATIENCE).ok()?;
    socket.set_read_timeout(Some(PATIENCE)).ok()?;
    socket.write_all(b"GET / HTTP/1.0\r\n\r\n").ok()?;
    let mut page = String::new();
    socket.take(1 << 16).read_to_string(&mut page).ok()?;
    page.contains("<title>Veillée</title>").then_some(address)
}

/// Windows closes the console of a program that ends, and its last words with it.
pub fn let_failure_be_read() {
    if cfg!(windows) && is_attended() && io::stdin().is_terminal() {
        let prompt = said("Appuyez sur Entrée pour fermer.", "Press Enter to close.");
        eprintln!("{prompt}");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
