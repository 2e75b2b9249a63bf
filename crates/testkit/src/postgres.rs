//! A real PostgreSQL of a test's own, on loopback, with TLS.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    pub port: u16,
    folder: TempDir,
    databases: AtomicU32,
}

impl Postgres {
    /// One that the tests running at this moment share. None of them may stop it.
    pub fn shared() -> Arc<Self> {
        static SHARED: Mutex<Weak<Postgres>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let postgres = shared.upgrade().unwrap_or_else(|| Arc::new(Self::new()));
        *shared = Arc::downgrade(&postgres);
        postgres
    }

    #[expect(clippy::new_without_default, reason = "it starts a server")]
    pub fn new() -> Self {
        let this = Self {
            port: free_port(),
            folder: TempDir::new().unwrap(),
            databases: AtomicU32::new(0),
        };
        if this.folder.path().metadata().unwrap().uid() == 0 {
            chown(this.folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        this.run(
            "initdb",
            "-D data -U veillee -A trust -E UTF8 --locale=C --no-sync",
        );
        let key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
        this.run(
            "openssl",
            &format!("{key} -subj /CN=authority -keyout authority.key -out authority.crt"),
        );
        this.run(
            "openssl",
            &format!(
                "{key} -subj /CN=localhost -keyout data/server.key -out data/server.crt \
             -CA authority.crt -CAkey authority.key \
             -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE"
            ),
        );
        let settings = format!(
            "port = {}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nssl = on\n",
            this.port
        );
        fs::write(this.data().join("postgresql.auto.conf"), settings).unwrap();
        this.start();
        this
    }

    /// The address of a new, empty database.
    pub fn database(&self) -> String {
        let name = format!("test{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let server = format!("postgres://veillee@127.0.0.1:{}", self.port);
        self.query(
            &format!("{server}/postgres"),
            &format!("CREATE DATABASE {name}"),
        );
        format!("{server}/{name}")
    }

    /// A line for each row, asked behind the server's back.
    pub fn query(&self, url: &str, statement: &str) -> Vec<String> {
        let mut psql = self.command("psql");
        let rows = output(psql.args(["-XAtq", url, "-c", statement]));
        rows.lines().map(Into::into).collect()
    }

    pub fn psql_connects(&self, url: &str) -> bool {
        let asked = self.command("psql").args(["-X", url, "-c", ""]).output();
        asked.unwrap().status.success()
    }

    /// `script` is run in its data folder.
    pub fn restart_after(&self, script: &str) {
        output((self.command("sh").current_dir(self.data())).args(["-c", script]));
        self.stop("fast");
        self.start();
    }

    /// PgBouncer in session mode, as it is by default, and the address of `url`'s database through it.
    pub fn behind_pgbouncer(&self, url: &str) -> (Bouncer, String) {
        let (port, folder) = (free_port(), self.folder.path());
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={} user=veillee\n[pgbouncer]\n\
            listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n",
            self.port
        );
        let file = folder.join(format!("{port}.ini"));
        fs::write(&file, settings).unwrap();
        let bouncer = self.command("pgbouncer").arg("-q").arg(file).spawn();
        let bouncer = Bouncer(bouncer.expect("scripts/install-test-tools installs PgBouncer"));
        let pooled = url.replace(&format!(":{}/", self.port), &format!(":{port}/"));
        crate::eventually(|| self.psql_connects(&pooled));
        (bouncer, pooled)
    }

    /// Somebody else's transaction, which has read and goes on seeing the database as it is now.
    pub fn hold_snapshot(&self, url: &str) -> OldReader {
        let mut psql = self.command("psql");
        let psql = psql.args(["-XAtq", url]).stdin(Stdio::piped());
        let mut psql = psql.stdout(Stdio::piped()).spawn().unwrap();
        let begin = b"BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1;\n";
        psql.stdin.as_mut().unwrap().write_all(begin).unwrap();
        let mut answers = BufReader::new(psql.stdout.as_mut().unwrap());
        answers.read_line(&mut String::new()).unwrap();
        OldReader(psql)
    }

    /// The certificate that signed the server's, which is for `localhost`.
    pub fn authority(&self) -> PathBuf {
        self.folder.path().join("authority.crt")
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn start(&self) {
        self.run("pg_ctl", "start -w -D data -l log");
    }

    /// `fast` is an operator's stop, and `immediate` a crash.
    pub fn stop(&self, mode: &str) {
        self.run("pg_ctl", &format!("stop -w -D data -m {mode}"));
    }

    fn run(&self, program: &str, arguments: &str) {
        output(self.command(program).args(arguments.split_whitespace()));
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(find(program));
        let folder = self.folder.path();
        command.current_dir(folder).env("HOME", folder);
        if folder.metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let stop = ["stop", "-D", "data", "-m", "immediate"];
        let _ = self.command("pg_ctl").args(stop).output();
    }
}

pub struct Bouncer(Child);

impl Drop for Bouncer {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct OldReader(Child);

impl Drop for OldReader {
    /// Waiting closes its input, at which it ends.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// Debian keeps PostgreSQL's programs and PgBouncer off the path.
fn find(program: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .flatten();
    let places = versions.map(|version| version.path().join("bin").join(program));
    let places = places.chain([Path::new("/usr/sbin").join(program)]);
    let found = places.filter(|place| place.exists()).max();
    found.unwrap_or_else(|| Path::new(program).into())
}

#[track_caller]
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| {
        panic!("{command:?}: {error}. scripts/install-test-tools installs PostgreSQL.")
    });
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// For a server that stops and comes back. It is below the ports that the system hands out, so no
/// other test is given it meanwhile.
pub fn free_port() -> u16 {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    loop {
        let offset =
            std::process::id().wrapping_mul(61) % 20_000 + TRIED.fetch_add(1, Ordering::Relaxed);
        let port = 10_000 + (offset % 20_000) as u16;
        if TcpListener::bind(("127.0.0.1", port)).is_ok() {
            return port;
        }
    }
}
