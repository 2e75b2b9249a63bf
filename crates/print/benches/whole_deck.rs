//! The time and size of each built-in deck's PDF. The first run of all also loads fonts and scenes.

use decks::{Photos, built_in};
use print::Options;
use std::time::Instant;

const RUNS: usize = 5;

fn main() {
    for (name, low_ink) in [
        ("tale", false),
        ("tale", true),
        ("builder", false),
        ("builder", true),
    ] {
        let run = |_| {
            let start = Instant::now();
            let options = Options {
                low_ink,
                ..Options::default()
            };
            let pdf = print::game(built_in(name).unwrap(), &Photos::new(), options).unwrap();
            (start.elapsed().as_secs_f64(), pdf.bytes.len() as f64 / 1e6)
        };
        let mut runs: Vec<_> = (0..RUNS).map(run).collect();
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let ((median, megabytes), (slowest, _)) = (runs[RUNS / 2], runs[RUNS - 1]);
        let ink = if low_ink { "low ink" } else { "colour" };
        println!("{name:8}{ink:8}{megabytes:6.2} MB  median {median:.2} s  slowest {slowest:.2} s");
    }
}
