use testkit::{Value, items};

use crate::support::{failure, output, veillee};

fn simulate(arguments: &str) -> String {
    output(veillee(&["simulate", "--json"]).args(arguments.split(' ')))
}

#[test]
fn the_report_counts_games_wins_and_events() {
    let report = simulate("--game tale --players 5 --games 10 --seed 1");
    let report: Value = serde_json::from_str(&report).unwrap();
    assert!(report["games"] == 10 && report["finished"] == 10);
    assert!(report["actions"].as_u64() > Some(60));
    let wins = items(&report["wins"]);
    assert_eq!(wins.len(), 5);
    assert_eq!(wins.iter().filter_map(Value::as_u64).sum::<u64>(), 10);
    assert_eq!(report["events"]["won"], 10);
}

#[test]
fn the_same_seed_prints_the_same_and_another_seed_or_a_variant_does_not() {
    let plain = simulate("--game tale --games 5 --seed 7");
    assert_eq!(simulate("--game tale --games 5 --seed 7"), plain);
    assert_ne!(simulate("--game tale --games 5 --seed 8"), plain);
    for variant in ["trade-ending", "slowest-starts"] {
        let varied = simulate(&format!(
            "--game tale --games 5 --seed 7 --variant {variant}"
        ));
        assert_ne!(varied, plain, "{variant}");
    }
}

#[test]
fn a_bad_table_or_variant_is_refused_with_the_choices() {
    let refusal = |more: [&str; 2]| failure(veillee(&["simulate", "--game", "tale"]).args(more));
    for players in ["0", "1", "13"] {
        assert!(refusal(["--players", players]).contains("2 to 12"));
    }
    assert!(refusal(["--variant", "chess"]).contains("two-endings"));
}
