//! Three nodes behind nginx, on one PostgreSQL, while things go wrong under 24 tables of both games.
//! With `RECOVERY_MS`, no device may go longer than that without play.

use std::time::Duration;

use tempfile::{TempDir, tempdir};
use testkit::fuzz::setting;
use testkit::{Party, Postgres, Site, eventually, free_port};

use crate::crowd::Crowd;
use crate::nginx::Nginx;
use crate::support::{Running, failure, output, serve, veillee};

struct Fleet {
    ports: [u16; 3],
    nodes: Vec<Running>,
    folder: TempDir,
    url: String,
    postgres: Postgres,
}

impl Fleet {
    fn start() -> Self {
        let postgres = Postgres::new();
        let mut fleet = Self {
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

    fn launch(&self, node: usize) -> Running {
        let listen = format!("127.0.0.1:{}", self.ports[node]);
        let mut command = veillee(&["serve", "--listen", &listen, "--database", &self.url]);
        let data = self.folder.path().join(node.to_string());
        Running::server(command.arg("--data").arg(data)).0
    }

    fn site(&self, node: usize) -> Site {
        Site(([127, 0, 0, 1], self.ports[node]).into())
    }

    fn ask(&self, select: &str) -> Vec<String> {
        self.postgres.query(&self.url, select)
    }

    fn wait_for_members(&self, count: usize) {
        eventually(|| {
            self.ask("SELECT id FROM nodes WHERE alive_until > now()")
                .len()
                == count
        });
    }

    /// The one that runs the most tables, so that a fault there is felt.
    fn busiest(&self) -> usize {
        let select =
            "SELECT address FROM runners JOIN nodes ON id = node GROUP BY 1 ORDER BY count(*) DESC";
        let address = &self.ask(select)[0];
        (0..3)
            .find(|&node| self.site(node).0.to_string() == *address)
            .unwrap()
    }
}

#[test]
fn play_goes_on_with_one_history_when_nodes_die_or_freeze_and_the_database_restarts() {
    let (rounds, seed) = (setting("FAILOVER_ROUNDS", 1), setting("KILL_SEED", 1));
    let allowed = Duration::from_millis(setting("RECOVERY_MS", u64::MAX));
    let mut fleet = Fleet::start();
    let nginx = Nginx::before(fleet.ports);
    let crowd = Crowd::gather(nginx.site, 24, seed).with_a_phone_s_patience();
    let recovers = |fault: &str| {
        let pause = crowd.longest_pause();
        println!("{fault}: every device was playing again within {pause:.1?}");
        assert!(pause <= allowed, "{fault}");
    };
    crowd.longest_pause();
    for _ in 0..rounds {
        let node = fleet.busiest();
        fleet.nodes[node].signal("KILL");
        fleet.wait_for_members(2);
        recovers("a node killed");
        fleet.nodes[node] = fleet.launch(node);
        fleet.wait_for_members(3);

        let node = fleet.busiest();
        fleet.nodes[node].signal("STOP");
        fleet.wait_for_members(2);
        recovers("a node frozen");
        fleet.nodes[node].signal("CONT");
        fleet.wait_for_members(3);
        recovers("that node thawed");

        for (mode, fault) in [
            ("fast", "PostgreSQL restarted"),
            ("immediate", "PostgreSQL crashed"),
        ] {
            fleet.postgres.stop(mode);
            fleet.postgres.start();
            fleet.wait_for_members(3);
            recovers(fault);
        }

        for node in 0..3 {
            fleet.nodes[node].signal("TERM");
            assert!(fleet.nodes[node].wait().success());
            fleet.nodes[node] = fleet.launch(node);
            fleet.wait_for_members(3);
        }
        recovers("each node replaced in turn");
    }
    let tables = crowd.finish();
    let (mut moves, mut resent) = (0, 0);
    for told in &tables {
        let log = fleet.ask(&format!(
            "SELECT record FROM log WHERE code = '{}' ORDER BY seq",
            told.code
        ));
        let log: Vec<_> = log
            .iter()
            .map(|json| serde_json::from_str(json).unwrap())
            .collect();
        told.hold_against(&log);
        (moves, resent) = (moves + told.accepted.len(), resent + told.resent);
    }
    println!("{moves} acknowledged moves, {resent} commands cut short and sent again");
    assert!(resent > 0, "no fault met a move");
}

#[test]
fn a_node_that_only_thinks_it_runs_a_table_adds_nothing_to_its_log() {
    let fleet = Fleet::start();
    let mut stale = Party::playing(fleet.site(0), 2);
    // The first node is not told: its lease is sound, and only the table has changed hands.
    fleet.ask("DELETE FROM runners");
    let mut fresh = stale.again(fleet.site(1));
    fresh[0].play("pass");
    let passed = fresh[0].seq();

    let card = stale[0].offer("play_card").unwrap();
    assert_eq!(stale[0].ask_as("late", &card), Err(testkit::Closed));
    let mut back = stale[0].again(fleet.site(0));
    assert_eq!(back.seq(), passed);
    assert!(back.ask_as("late", &card).unwrap().is_some());
    assert_eq!(
        fleet.ask("SELECT seq FROM log WHERE record LIKE '%\"late\"%'"),
        [""; 0]
    );
}

#[test]
fn a_game_moves_from_a_folder_to_a_database_and_back() {
    let (folder, postgres) = (tempdir().unwrap(), Postgres::shared());
    let [first, last, file] = ["first", "last", "file"].map(|name| folder.path().join(name));
    let url = postgres.database();
    let copy = |verb, place: [&str; 2]| output(veillee(&[verb, "--force"]).args(place).arg(&file));

    let (server, site) = Running::server(&mut serve(&first));
    let party = Party::playing(site, 2);
    copy("backup", ["--data", first.to_str().unwrap()]);
    drop(server);

    copy("restore", ["--database", &url]);
    let (_node, site) = Running::server(serve(&first).args(["--database", &url]));
    let mut party = party.again(site);
    party[0].play("pass");
    copy("backup", ["--database", &url]);
    let refusal = failure(veillee(&["restore", "--force", "--database", &url]).arg(&file));
    assert!(refusal.contains("Stop them all"), "{refusal}");

    copy("restore", ["--data", last.to_str().unwrap()]);
    let (_server, site) = Running::server(&mut serve(&last));
    let back = party[0].again(site);
    assert_eq!((back.seq(), back.hand()), (party[0].seq(), party[0].hand()));
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let (data, closed) = (tempdir().unwrap(), free_port());
    for (url, cause) in [
        (
            format!("postgres://ana:sesame@127.0.0.1:{closed}/contes"),
            "Connection refused",
        ),
        (
            "postgres://ana:sesame@127.0.0.1/contes?sslmode=yes".into(),
            "sslmode is",
        ),
        ("mysql://ana:sesame@127.0.0.1/contes".into(), "postgres://"),
    ] {
        let said = failure(serve(data.path()).args(["--database", &url]));
        assert!(said.contains(cause) && !said.contains("sesame"), "{said}");
    }
}
