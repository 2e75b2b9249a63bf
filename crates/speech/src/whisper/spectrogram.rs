//! The log-mel spectrogram that Whisper was trained on.

use std::f64::consts::TAU;

use crate::math::{Matrix, View, product};
use crate::{SAMPLE_RATE, samples_in};

pub const BANDS: usize = 80;
pub const HOP: usize = samples_in(10);
const WINDOW: usize = samples_in(25);
const BINS: usize = WINDOW / 2 + 1;

pub struct Spectrogram {
    /// A windowed cosine and sine for each bin. As one product, the transform is a hundredth of
    /// the encoder's work, so an FFT would gain nothing.
    waves: Matrix,
    filters: Matrix,
}

impl Spectrogram {
    pub fn new() -> Self {
        let waves = Matrix::from_fn(WINDOW, 2 * BINS, |sample, column| {
            let turn = TAU * sample as f64 / WINDOW as f64;
            let (sine, cosine) = (turn * (column / 2) as f64).sin_cos();
            let hann = 0.5 - 0.5 * turn.cos();
            (hann * [cosine, sine][column % 2]) as f32
        });
        let top = mels(f64::from(SAMPLE_RATE) / 2.0);
        let edge = |index: usize| hertz(top * index as f64 / (BANDS + 1) as f64);
        let filters = Matrix::from_fn(BINS, BANDS, |bin, band| {
            let frequency = bin as f64 * f64::from(SAMPLE_RATE) / WINDOW as f64;
            let (low, middle, high) = (edge(band), edge(band + 1), edge(band + 2));
            let rising = (frequency - low) / (middle - low);
            let falling = (high - frequency) / (high - middle);
            (rising.min(falling).max(0.0) * 2.0 / (high - low)) as f32
        });
        Self { waves, filters }
    }

    /// A row for each frame. Silence follows the samples.
    pub fn of(&self, samples: &[f32], frames: usize) -> Matrix {
        let windows = Matrix::from_fn(frames, WINDOW, |frame, offset| {
            let mirrored = (frame * HOP + offset).abs_diff(WINDOW / 2);
            samples.get(mirrored).copied().unwrap_or(0.0)
        });
        let spectrum = product(View::of(&windows), &View::of(&self.waves));
        let power = Matrix::from_fn(frames, BINS, |frame, bin| {
            let row = spectrum.row(frame);
            row[2 * bin].powi(2) + row[2 * bin + 1].powi(2)
        });
        let mut levels = product(View::of(&power), &View::of(&self.filters));
        for level in &mut levels.values {
            *level = level.max(1e-10).log10();
        }
        let floor = levels.values.iter().copied().fold(f32::MIN, f32::max) - 8.0;
        for level in &mut levels.values {
            *level = (level.max(floor) + 4.0) / 4.0;
        }
        levels
    }
}

/// Slaney's scale is linear up to here, and logarithmic above.
const KNEE_HERTZ: f64 = 1000.0;
const KNEE_MELS: f64 = 15.0;

fn mels(hertz: f64) -> f64 {
    KNEE_MELS + 27.0 * (hertz / KNEE_HERTZ).log(6.4)
}

fn hertz(mels: f64) -> f64 {
    if mels < KNEE_MELS {
        mels * KNEE_HERTZ / KNEE_MELS
    } else {
        KNEE_HERTZ * 6.4_f64.powf((mels - KNEE_MELS) / 27.0)
    }
}
