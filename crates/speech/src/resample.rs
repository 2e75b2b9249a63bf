//! From a recording's rate to the model's.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{
    Async, FixedAsync, Resampler, SincInterpolationParameters, SincInterpolationType,
    WindowFunction,
};

use crate::SAMPLE_RATE;

const CHUNK: usize = 1024;

/// Converts as the sound comes, so that a recording is never held at its own rate.
pub struct Converter {
    pub rate: u32,
    /// None where the rate is right already.
    resampler: Option<Async<f32>>,
    waiting: Vec<f32>,
    taken: u64,
    converted: Vec<f32>,
}

impl Converter {
    /// None for a rate that no recorder uses.
    pub fn new(rate: u32) -> Option<Self> {
        if !(4000..=384_000).contains(&rate) {
            return None;
        }
        let resampler = if rate == SAMPLE_RATE {
            None
        } else {
            // The filter spans the same time at any rate, and so is as sharp.
            let taps = 64 * rate.div_ceil(SAMPLE_RATE) as usize;
            let filter = SincInterpolationParameters {
                interpolation: SincInterpolationType::Linear,
                ..SincInterpolationParameters::new(taps, WindowFunction::Hann2)
            };
            let ratio = f64::from(SAMPLE_RATE) / f64::from(rate);
            Some(Async::new_sinc(ratio, 1.0, &filter, CHUNK, 1, FixedAsync::Input).ok()?)
        };
        Some(Self {
            rate,
            resampler,
            waiting: Vec::new(),
            taken: 0,
            converted: Vec::new(),
        })
    }

    /// The samples that all it has been given will make.
    pub fn length(&self) -> usize {
        (self.taken * u64::from(SAMPLE_RATE) / u64::from(self.rate)) as usize
    }

    pub fn push(&mut self, samples: &[f32]) {
        self.taken += samples.len() as u64;
        let Some(resampler) = &mut self.resampler else {
            return self.converted.extend(samples);
        };
        self.waiting.extend(samples);
        for chunk in self.waiting.chunks_exact(CHUNK) {
            let chunk = InterleavedSlice::new(chunk, 1, CHUNK).expect("a whole chunk");
            let converted = resampler.process(&chunk, None).expect("a whole chunk");
            self.converted.extend(converted.take_data());
        }
        self.waiting.drain(..self.waiting.len() / CHUNK * CHUNK);
    }

    pub fn finish(mut self) -> Vec<f32> {
        let length = self.length();
        let delay = self.resampler.as_ref().map_or(0, Resampler::output_delay);
        while self.converted.len() < delay + length {
            self.push(&[0.0; CHUNK]);
        }
        self.converted.truncate(delay + length);
        self.converted.drain(..delay);
        self.converted
    }
}
