//! `simulate::tale`.

use rules::simulate::{self, Failure, Report};
use rules::tale::{FirstTeller, Setup, SetupError, TwoEndings};

use crate::table::*;

fn run(setup: &mut Setup, games: usize, seed: u64) -> Report {
    let (cards, mut rng) = (deck(105, 55).into(), seeded(seed));
    let mut report = Report::new(setup.players.len());
    for _ in 0..games {
        simulate::tale(setup, &cards, &mut rng, &mut report).unwrap();
    }
    report
}

#[test]
fn games_finish_at_every_table_size_with_and_without_the_variants() {
    for players in 2..=12 {
        let (mut plain, mut varied) = (setup_of(players), setup_of(players));
        varied.settings.two_endings = TwoEndings::Everyone;
        varied.settings.trade_ending = true;
        varied.settings.slowest_starts = true;
        for setup in [&mut plain, &mut varied] {
            let report = run(setup, 2, players as u64);
            let wins: u64 = report.wins.iter().sum();
            assert_eq!(
                [report.games, report.finished, wins, report.events["won"]],
                [2; 4],
                "{setup:?}"
            );
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_report() {
    let [first, again, other] = [1, 1, 2].map(|seed| run(&mut setup_of(3), 1, seed));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_bad_set_up_is_reported() {
    let outcome = simulate::tale(
        &mut setup_of(2),
        &deck(19, 2).into(),
        &mut seeded(0),
        &mut Report::new(2),
    );
    assert_eq!(
        outcome,
        Err(Failure::Setup(SetupError::TooFewStoryCards {
            needed: 20,
            found: 19
        }))
    );
}

#[test]
fn t8_t28_the_table_keeps_its_method_unless_the_slowest_starts() {
    let mut setup = Setup {
        first_teller: FirstTeller::Alphabet,
        ..setup_of(2)
    };
    run(&mut setup, 1, 0);
    assert_eq!(setup.first_teller, FirstTeller::Alphabet);

    setup.settings.slowest_starts = true;
    let loser = if run(&mut setup, 1, 0).wins[0] == 1 {
        B
    } else {
        A
    };
    assert_eq!(setup.first_teller, FirstTeller::Named { seat: loser });
}
