//! Sounds that are nobody's voice.

use std::f32::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use speech::SAMPLE_RATE;

pub const SECOND: usize = SAMPLE_RATE as usize;

pub fn silence(seconds: usize) -> Vec<f32> {
    vec![0.0; seconds * SECOND]
}

pub fn hiss(samples: usize, level: f32) -> Vec<f32> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..samples)
        .map(|_| random.random_range(-level..level))
        .collect()
}

/// Five seconds of each.
pub fn noises() -> [(&'static str, Vec<f32>); 6] {
    let white = || hiss(5 * SECOND, 0.3).into_iter();
    let rumble = white().scan(0.0, |level, sample| {
        *level = 0.98 * *level + 0.2 * sample;
        Some(*level)
    });
    let hum = (0..5 * SECOND).map(|at| {
        let turn = TAU * 50.0 * at as f32 / SECOND as f32;
        0.2 * turn.sin() + 0.05 * (3.0 * turn).sin()
    });
    let knocks = (white().enumerate())
        .map(|(at, sample)| 3.0 * sample * (-((at % 9000) as f32) / 150.0).exp());
    [
        ("silence", silence(5)),
        ("a quiet room", hiss(5 * SECOND, 0.003)),
        ("hiss", white().collect()),
        ("rumble", rumble.collect()),
        ("hum", hum.collect()),
        ("knocks", knocks.collect()),
    ]
}

/// A note with a voice's pitch and overtones, which swells and falls.
pub fn howl() -> Vec<f32> {
    let mut turn = 0.0_f32;
    let sample = |at: usize| {
        let swell = (TAU * at as f32 / (4 * SECOND) as f32).sin();
        turn = (turn + TAU * (160.0 + 120.0 * swell) / SECOND as f32) % TAU;
        let overtones = (1..10_u8).map(f32::from).map(|n| (n * turn).sin() / n);
        0.2 * swell * overtones.sum::<f32>()
    };
    (0..2 * SECOND).map(sample).collect()
}
