//! Three nodes behind nginx, on one PostgreSQL, while things go wrong under 24 tables of both games.
//! With `RECOVERY_MS`, no device may go longer than that without play. With `UPGRADE_FROM`, the nodes
//! begin as that older binary.

use std::env;
use std::time::Duration;

use testkit::fuzz::setting;

use crate::crowd::Crowd;
use crate::fleet::Fleet;
use crate::nginx::Nginx;
use crate::support::BINARY;

#[test]
fn play_goes_on_with_one_history_when_nodes_die_or_freeze_and_the_database_restarts() {
    let (rounds, seed) = (setting("FAILOVER_ROUNDS", 1), setting("KILL_SEED", 1));
    let allowed = Duration::from_millis(setting("RECOVERY_MS", u64::MAX));
    let mut fleet = Fleet::of(&env::var("UPGRADE_FROM").unwrap_or(BINARY.into()), &[]);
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

        fleet.binary = BINARY.into();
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
