//! What the client knows of how long each game takes. `UPDATE_DURATIONS=1` has this test write it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::{env, fs};

use builder_rules::{Card, MAX_BOARDS, MAX_ROUNDS, Mode, Parts, Setup, Variant, simulate};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::simulate::Report;
use serde_json::{Value, json};

use crate::table::{deck, setup};

const FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../web/src/builder-kit/durations.json"
);
const GAMES: u64 = 100;

/// Each way to play, by the name that the client gives it, with a set-up for each number of boards.
fn games() -> BTreeMap<String, Vec<Setup>> {
    let mut games = BTreeMap::new();
    for mode in Mode::ALL {
        for variants in mode.combinations() {
            let trades = mode == Mode::Deal && !variants.contains(&Variant::NoTrading);
            let mut names = Vec::from_iter(variants.iter().map(|one| json!(one).to_string()));
            names.sort();
            names.insert(0, json!(mode).to_string());
            // The parts beyond five have no card to gather.
            let all_rounds = 1..=if trades { MAX_ROUNDS } else { 1 };
            for (rounds, parts) in all_rounds.flat_map(|rounds| [(rounds, 3), (rounds, 5)]) {
                let name = names
                    .iter()
                    .cloned()
                    .chain(trades.then(|| rounds.to_string()));
                let with_boards = |boards| {
                    let mut setup = setup(mode, boards as u16, &variants);
                    (setup.rules.rounds, setup.rules.parts) = (rounds, Parts(parts));
                    setup
                };
                let name = name.chain((parts == 3).then(|| "three".into()));
                let name = Vec::from_iter(name).join(" ").replace('"', "");
                games.insert(name, (1..=MAX_BOARDS).map(with_boards).collect());
            }
        }
    }
    games
}

/// The mean numbers of rolls and of turns before the stories.
fn counts(setup: &Setup, games: u64) -> [u64; 2] {
    let (cards, mut report): (Arc<[Card]>, _) = (deck().into(), Report::new(setup.seats.len()));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..games).for_each(|_| simulate(setup, &cards, &mut rng, &mut report).unwrap());
    let mean = |kinds: &[&str]| {
        let all: u64 = kinds
            .iter()
            .filter_map(|kind| report.events.get(kind))
            .sum();
        (all + games / 2) / games
    };
    let turns = [
        "common_picked",
        "card_taken",
        "card_stolen",
        "cards_traded",
        "cards_kept",
    ];
    [mean(&["rolled", "roll_entered"]), mean(&turns)]
}

/// Playing every game again would take too long. A change to the rules shows in the first game of each set-up.
fn first_games() -> u64 {
    let games = games();
    let counts = games.values().flatten().flat_map(|setup| counts(setup, 1));
    counts.fold(0, |digest, count| (digest * 31 + count) % 1_000_000_007)
}

fn combinations() -> Value {
    json!({ "draft": Mode::Draft.combinations(), "deal": Mode::Deal.combinations() })
}

#[test]
fn the_clients_durations_are_those_of_todays_rules() {
    if env::var_os("UPDATE_DURATIONS").is_some() {
        let line = |(name, setups): (String, Vec<Setup>)| {
            let counts = Vec::from_iter(setups.iter().map(|setup| counts(setup, GAMES)));
            format!("    \"{name}\": {}", json!(counts))
        };
        let lines = Vec::from_iter(games().into_iter().map(line)).join(",\n");
        let (check, combinations) = (first_games(), combinations());
        let file = format!(
            "{{\n  \"check\": {check},\n  \"combinations\": {combinations},\n  \"rollsAndTurns\": {{\n{lines}\n  }}\n}}\n"
        );
        fs::write(FILE, file).unwrap();
    }
    let stored: Value = fs::read_to_string(FILE).unwrap().parse().unwrap();
    let names = stored["rollsAndTurns"].as_object().unwrap().keys();
    assert!(
        stored["check"] == first_games()
            && names.count() == games().len()
            && stored["combinations"] == combinations(),
        "run UPDATE_DURATIONS=1 cargo test -p builder-rules durations"
    );
}
