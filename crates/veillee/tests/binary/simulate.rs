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
    for variant in ["trade-ending", "slowest-starts", "all-together"] {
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

#[test]
fn both_games_of_la_fabrique_finish_with_their_variants() {
    for (game, event) in [
        (
            "draft --players 8 --variant all-boards --variant two-solutions",
            "card_stolen",
        ),
        ("draft --players 1 --variant in-order", "round_opened"),
        ("deal --players 3 --variant common-card", "card_lost"),
        ("deal --players 2 --variant no-trading", "story_ended"),
    ] {
        let report: Value =
            serde_json::from_str(&simulate(&format!("--games 5 --game {game}"))).unwrap();
        assert!(
            report["finished"] == 5 && report["events"][event].as_u64() > Some(0),
            "{game}"
        );
    }
}

#[test]
fn la_fabrique_refuses_what_its_rules_do_not_allow() {
    for (game, cause) in [
        ("draft --players 9", "1 to 8"),
        ("deal --variant in-order", "no variant in-order"),
        ("tale --variant two-solutions", "no variant two-solutions"),
        ("draft --variant two-endings", "no variant two-endings"),
        (
            "draft --variant in-order --variant all-boards",
            "do not combine",
        ),
    ] {
        assert!(
            failure(veillee(&["simulate", "--game"]).args(game.split(' '))).contains(cause),
            "{game}"
        );
    }
}

#[test]
fn a_thousand_tales_of_a_thousand_finish_at_every_size_of_table() {
    for players in 2..=12 {
        let report = simulate(&format!(
            "--game tale --players {players} --games 1000 --seed 1"
        ));
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["finished"], 1000, "{players} players");
    }
}
