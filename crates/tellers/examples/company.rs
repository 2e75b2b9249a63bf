//! The tellers with a person, for the figures in docs/tellers.md.
//!
//! `company figures`: waits, repeats and strengths against a stand-in.
//! `company finish`: how many of 1,000 games between four tellers finish.
//! `company tell`: each line of the input is a game, as `fr|SEED|first turn|second turn|…`, and the
//! games are played in a row on one device. A `*` at the end of a turn plays a card.

use language::{Lang, sentences};
use tellers::Strength;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/tellers/solo.rs"]
mod solo;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/tellers/support.rs"]
mod support;

use solo::Solo;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("figures") => figures(),
        Some("tell") => tell(),
        Some("finish") => finish(),
        _ => eprintln!("usage: company figures | company finish | company tell < GAMES"),
    }
}

fn figures() {
    for strength in Strength::ALL {
        let (mut wins, mut longest, mut lengths) = (0, 0, [0; 6]);
        for game in 0..120_u16 {
            let (lang, count) = (Lang::ALL[usize::from(game % 2)], usize::from(game % 3) + 1);
            let mut solo = Solo::new(lang, &vec![strength; count], &[], game.into());
            wins += usize::from(solo.play_out(usize::from(game / 2)));
            longest = longest.max(solo.longest_wait.0);
            for turn in &solo.turns {
                lengths[sentences(turn, lang).ranges.len().min(5)] += 1;
            }
        }
        println!(
            "{strength:?}: the stand-in wins {wins} of 120; longest wait {longest} ms; turns of 0 to 5 sentences {lengths:?}"
        );
    }
    for (lang, remembers) in Lang::ALL
        .into_iter()
        .flat_map(|lang| [(lang, true), (lang, false)])
    {
        let runs = (0..10).map(|run| {
            solo::repeats(
                lang,
                &[Strength::Gentle; 2],
                run * 5..run * 5 + 5,
                remembers,
            )
        });
        println!(
            "{lang:?}, remembering {remembers}: sentences and repeats in five games {:?}",
            Vec::from_iter(runs)
        );
    }
}

fn finish() {
    for seed in 0..10 {
        let lang = Lang::ALL[usize::from(seed % 2 == 1)];
        let (report, tales) = support::games(
            &support::built_in(),
            lang,
            &[Strength::Lively; 4],
            100,
            seed,
        );
        let longest = tales
            .iter()
            .map(|tale| sentences(tale, lang).ranges.len())
            .max();
        println!(
            "{lang:?}: {} of 100, the longest of {longest:?} sentences",
            report.finished
        );
    }
}

fn tell() {
    let mut heard = Vec::new();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let [lang, seed, turns @ ..] = &line.split('|').collect::<Vec<_>>()[..] else {
            continue;
        };
        let lang = if *lang == "fr" { Lang::Fr } else { Lang::En };
        let seed = seed.parse().unwrap_or(0);
        let mut solo = Solo::new(lang, &[Strength::Gentle; 2], &heard, seed);
        println!("\n# {seed}");
        for turn in turns {
            if !solo.has_the_floor() {
                break;
            }
            let card = (turn.ends_with('*') && solo.hand().len() > 1).then_some(0);
            solo.write(turn.trim_end_matches('*'), card);
            let before = solo.turns.len();
            solo.listen();
            println!("> {turn}\n  {}", solo.turns[before..].join(" / "));
        }
        heard.extend(solo.tale.told());
    }
}
