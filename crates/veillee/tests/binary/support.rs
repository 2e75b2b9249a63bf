use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;
use testkit::{Site, eventually};

pub const BINARY: &str = env!("CARGO_BIN_EXE_veillee");

/// The binary, in English, with none of the caller's variables.
pub fn veillee(arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .env_clear()
        .env("LANG", "en_GB.UTF-8")
        .args(arguments);
    command
}

/// `serve`, on a free port of loopback, with the same deals at every run.
pub fn serve(data: &Path) -> Command {
    let mut command = veillee(&["serve", "--listen", "127.0.0.1:0", "--data"]);
    command.arg(data).env("VEILLEE_SEED", "1");
    command
}

/// What a command that must succeed prints.
#[track_caller]
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// What a command that must fail says: on standard error alone, and with status 2.
#[track_caller]
pub fn failure(command: &mut Command) -> String {
    let said = NamedTempFile::new().unwrap();
    let mut running = Running::spawn(command.stdout(said.reopen().unwrap()));
    assert_eq!(running.wait().code(), Some(2), "{}", running.log());
    assert_eq!(fs::read_to_string(said).unwrap(), "");
    running.log()
}

/// A process that is killed when this is dropped.
pub struct Running {
    pub child: Child,
    log: NamedTempFile,
}

impl Running {
    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let errors = File::options().append(true).open(&log).unwrap();
        let child = command.stdin(Stdio::null()).stderr(errors).spawn().unwrap();
        Self { child, log }
    }

    /// Starts a server, and waits for the address that it prints.
    #[track_caller]
    pub fn server(command: &mut Command) -> (Self, Site) {
        let mut running = Self::spawn(command.stdout(Stdio::piped()));
        let lines = BufReader::new(running.child.stdout.as_mut().unwrap()).lines();
        let address = lines.map_while(Result::ok).find_map(|line| {
            let address = line.trim().strip_prefix("http://")?;
            address.trim_end_matches('/').parse().ok()
        });
        let address = address.unwrap_or_else(|| panic!("no address: {}", running.log()));
        (running, Site(address))
    }

    /// Its standard error so far.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        output(Command::new("sh").args(["-c", &kill]));
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn database(data: &Path) -> PathBuf {
    data.join("veillee.db")
}
