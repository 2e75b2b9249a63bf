//! `cargo bench -p tellers`: the time to plan and word a sentence, at each point of whole tales,
//! beside the time that the referee takes to read the same sentence.

use std::hint::black_box;
use std::time::{Duration, Instant};

use language::{Lang, sentences};
use referee::Reading;
use rules::Seat;
use rules::tale::Action;
use tellers::{Pace, Persona, Sight, Strength, Teller};

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/tellers/support.rs"]
mod support;

const HAND: [&str; 8] = [
    "A bridge", "A mirror", "A cat", "A dream", "Poor", "A mill", "A key", "A wolf",
];

fn main() {
    for lang in Lang::ALL {
        let (_, tales) = support::games(&support::built_in(), lang, &Strength::ALL, 50, 1);
        let mut duel = support::Duel::new(lang, &["A king"], &HAND, 1);
        duel.act(
            support::PERSON,
            Action::Pass {
                turn: duel.game.turn(),
            },
        );
        let (view, hand) = (duel.game.view(duel.now), duel.game.hand(Seat(1)).unwrap());
        let (mut planning, mut reading) = (Vec::new(), Vec::new());
        for tale in &tales {
            for range in sentences(tale, lang).ranges {
                let sight = Sight {
                    view: &view,
                    hand: &hand,
                    text: &tale[..range.end],
                    computers: &[support::COMPUTER],
                };
                let mut teller = Teller::new(
                    Persona::Owl,
                    Strength::Lively,
                    Pace::default(),
                    range.end as u64,
                );
                // Its first look only notices the turn. Its second reads the new sentence and plans.
                teller.step(&mut duel.tale, sight, duel.now);
                planning.push(time(|| teller.step(&mut duel.tale, sight, duel.now)));
                reading.push(time(|| Reading::new(&tale[range.clone()], lang)));
            }
        }
        // The same after a person's sentence, which takes the lexicon to read.
        let mut answering = Vec::new();
        for row in include_str!("../tests/tellers/script.txt").lines() {
            let Some(sentence) = row.split(" | ").nth(usize::from(lang == Lang::En)) else {
                continue;
            };
            let start = &tales[0][..sentences(&tales[0], lang).ranges[8].end];
            let mut teller = Teller::new(Persona::Owl, Strength::Lively, Pace::default(), 1);
            let text = format!("{start} {sentence}");
            let sight = Sight {
                view: &view,
                hand: &hand,
                text: start,
                computers: &[support::COMPUTER],
            };
            teller.step(&mut duel.tale, sight, duel.now);
            teller.step(&mut duel.tale, sight, duel.now);
            let mut teller = Teller::new(Persona::Owl, Strength::Lively, Pace::default(), 1);
            let sight = Sight {
                text: &text,
                ..sight
            };
            teller.step(&mut duel.tale, sight, duel.now);
            answering.push(time(|| teller.step(&mut duel.tale, sight, duel.now)));
        }
        answering.sort();
        println!(
            "{lang:?}: answering a person, median {:?}",
            answering[answering.len() / 2]
        );
        planning.sort();
        reading.sort();
        let (median, slow) = (
            planning[planning.len() / 2],
            planning[planning.len() * 99 / 100],
        );
        let referee = reading[reading.len() / 2];
        println!(
            "{lang:?}: {} sentences, median {median:?}, 99th percentile {slow:?}, {:.0} times the referee's {referee:?}",
            planning.len(),
            median.as_secs_f64() / referee.as_secs_f64(),
        );
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}
