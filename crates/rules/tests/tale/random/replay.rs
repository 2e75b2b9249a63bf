//! A stored game comes back the same.

use rules::Millis;
use rules::tale::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::play::GAMES;

fn stored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn replaying_the_stored_events_gives_the_same_game() {
    for record in GAMES.iter() {
        let mut game = Game::new(record.cards.clone(), stored(&record.deal), Millis(0));
        for (index, step) in record.steps.iter().enumerate() {
            for event in stored(&step.events) {
                game.apply(&event, step.now);
            }
            assert_eq!(game, step.game, "game {}, step {index}", record.seed);
        }
    }
}

#[test]
fn a_restart_needs_the_events_but_not_their_times() {
    let restart = Millis::seconds(86_400);
    for record in GAMES.iter() {
        let mut game = record.start();
        for (index, step) in record.steps.iter().enumerate() {
            for event in &step.events {
                game.apply(event, Millis(0));
            }
            let (mut replayed, mut live) = (game.clone(), step.game.clone());
            replayed.restart_clocks(restart);
            live.restart_clocks(restart);
            assert_eq!(replayed, live, "game {}, step {index}", record.seed);
        }
    }
}
