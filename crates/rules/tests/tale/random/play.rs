//! Random tables, played and recorded.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rules::Millis;
use rules::tale::{self, Card, Deal, Event, FirstTeller, Game, Input, Settings, Setup, TwoEndings};

use super::moves::{random_input, random_player};
use crate::table::{A, deck, seats, seeded};

const MOST_STEPS: usize = 240;

/// Eight games at each table size.
pub static GAMES: LazyLock<Vec<Record>> = LazyLock::new(|| (0..88).map(play).collect());

pub struct Record {
    pub seed: u64,
    pub cards: Arc<[Card]>,
    pub deal: Deal,
    pub steps: Vec<Step>,
}

/// An input that was accepted.
pub struct Step {
    pub now: Millis,
    pub input: Input,
    /// The generator as `decide` received it.
    pub rng: ChaCha8Rng,
    pub events: Vec<Event>,
    /// The game after the events.
    pub game: Game,
}

impl Record {
    pub fn start(&self) -> Game {
        Game::new(self.cards.clone(), self.deal.clone(), Millis(0))
    }
}

/// Every step of every game, with words that say which it is.
pub fn steps() -> impl Iterator<Item = (String, &'static Record, &'static Step)> {
    GAMES.iter().flat_map(|record| {
        let steps = record.steps.iter().enumerate();
        steps
            .map(move |(index, step)| (format!("game {}, step {index}", record.seed), record, step))
    })
}

fn random_setup(players: usize, rng: &mut impl Rng) -> Setup {
    let presets = [Settings::classic(), Settings::family()];
    let two_endings = [
        TwoEndings::Nobody,
        TwoEndings::Beginners,
        TwoEndings::Everyone,
    ];
    let first_tellers = [FirstTeller::Alphabet, FirstTeller::Named { seat: A }];
    Setup {
        players: seats(players)
            .map(|seat| random_player(seat, rng))
            .collect(),
        first_teller: *first_tellers.choose(rng).unwrap(),
        settings: Settings {
            two_endings: *two_endings.choose(rng).unwrap(),
            trade_ending: rng.random(),
            slowest_starts: rng.random(),
            all_together: rng.random_bool(0.25),
            ..*presets.choose(rng).unwrap()
        },
        hears_teller: rng.random(),
    }
}

/// Just enough cards for the deal, and `spare` more of each kind.
fn deck_for(setup: &Setup, spare: usize) -> Vec<Card> {
    let trial = tale::deal(setup, &deck(70, 24), &mut seeded(0)).unwrap();
    let (story, endings) = (70 - trial.story_pile.len(), 24 - trial.ending_pile.len());
    let enough = |more| {
        let cards = [vec![Card::Unwritten], deck(story + more, endings + more)].concat();
        tale::deal(setup, &cards, &mut seeded(0))
            .is_ok()
            .then_some(cards)
    };
    (spare..).find_map(enough).unwrap()
}

fn play(seed: u64) -> Record {
    let mut rng = seeded(seed);
    let setup = random_setup(2 + seed as usize % 11, &mut rng);
    let cards: Arc<[Card]> = deck_for(&setup, [0, 2, 40][seed as usize % 3]).into();
    let deal = tale::deal(&setup, &cards, &mut rng).unwrap();
    let (mut game, mut now) = (Game::new(cards.clone(), deal.clone(), Millis(0)), Millis(0));
    let mut steps = Vec::new();
    while !game.is_over() && steps.len() < MOST_STEPS {
        let input = random_input(&game, &mut rng);
        let due = game.next_deadline().map(|(_, due)| due);
        now = match (input, due) {
            (Input::Timeout(_), Some(due)) => due,
            _ => (now + Millis(rng.random_range(0..900))).min(due.unwrap_or(Millis(u64::MAX))),
        };
        let rng_before = rng.clone();
        if let Ok(events) = game.decide(input, &mut rng) {
            for event in &events {
                game.apply(event, now);
            }
            steps.push(Step {
                now,
                input,
                rng: rng_before,
                events,
                game: game.clone(),
            });
        }
    }
    Record {
        seed,
        cards,
        deal,
        steps,
    }
}

#[test]
fn the_games_reach_every_kind_of_event() {
    let seen: BTreeSet<_> = steps()
        .flat_map(|(_, _, step)| &step.events)
        .map(Event::kind)
        .collect();
    let kinds = "turn_began card_played passed discard_offered discard_ended interrupted \
        interrupt_stood interrupt_fell vote_called voted vote_withdrawn vote_ended card_taken_back \
        fell_silent ending_played applauded ending_refused won time_ran_out went_away came_back \
        joined left gentle_set paused resumed stopped drew discarded pile_remade \
        name_alone told handed_on floor_held floor_released undone recovered pile_shuffled move_began";
    assert_eq!(seen, kinds.split(' ').collect());
}
