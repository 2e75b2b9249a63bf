//! `kill -9` at random moments, under 50 tables of both games. `KILL_ROUNDS` and `KILL_SEED` change the run.

use std::process::Stdio;
use std::thread;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::tempdir;
use testkit::fuzz::setting;
use testkit::stored_log;

use crate::crowd::Crowd;
use crate::support::{Running, serve};
use crate::told::Told;

#[test]
fn no_acknowledged_move_is_lost_or_doubled_and_every_game_can_be_finished() {
    let (rounds, seed) = (setting("KILL_ROUNDS", 20), setting("KILL_SEED", 1));
    let (data, mut rng) = (tempdir().unwrap(), ChaCha8Rng::seed_from_u64(seed));
    let serve = |data| {
        let mut command = serve(data);
        command.env("VEILLEE_SEED", seed.to_string());
        command
    };
    let (mut server, site) = Running::server(&mut serve(data.path()));
    let crowd = Crowd::gather(site, 50, seed);
    for _ in 0..rounds {
        // Few moves put the kill among the reconnections, and many in full play.
        crowd.wait_for(rng.random_range(0..300));
        thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
        crowd.send_to(None);
        drop(server);
        if rng.random_ratio(1, 4) {
            let _starting = Running::spawn(serve(data.path()).stdout(Stdio::null()));
            thread::sleep(Duration::from_millis(rng.random_range(0..30)));
        }
        let site;
        (server, site) = Running::server(&mut serve(data.path()));
        crowd.send_to(Some(site));
    }
    let tables = crowd.finish();
    assert!(!server.log().contains("ERROR"), "{}", server.log());
    drop(server);

    for told in &tables {
        told.hold_against(&stored_log(data.path(), &told.code));
    }
    let count = |of: fn(&Told) -> usize| tables.iter().map(of).sum::<usize>();
    let (moves, resent) = (count(|told| told.accepted.len()), count(|told| told.resent));
    println!(
        "{rounds} rounds: {moves} acknowledged moves, {resent} commands cut short and sent again"
    );
    assert!(resent > 0, "no kill met a move");
}
