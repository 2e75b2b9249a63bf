//! Sound in, words out, on this machine's processor. Everything here blocks, and starts no thread.
//!
//! A [`Detector`] cuts a stream of samples into utterances, and a [`Model`] writes each one down.
//! It knows nothing of games or tables, and takes no prompt, so no secret can reach it.

mod catalogue;
mod checksum;
mod detector;
mod download;
mod math;
mod opus;
mod recording;
mod resample;
mod voicing;
mod whisper;

pub use catalogue::{ModelName, UnknownModel, installed, recommended};
pub use detector::{Detector, Utterance, passages};
pub use download::{DownloadError, Progress, download};
pub use recording::{LONGEST_RECORDING, RecordingError, read_recording};
pub use whisper::{Model, ModelError};

/// Samples a second. All sound here is mono, between -1 and 1.
pub const SAMPLE_RATE: u32 = 16_000;

const fn samples_in(millis: usize) -> usize {
    millis * SAMPLE_RATE as usize / 1000
}

/// A sample as the models need it, whatever a device or a file gave.
fn in_range(sample: f32) -> f32 {
    if sample.is_finite() {
        sample.clamp(-1.0, 1.0)
    } else {
        0.0
    }
}
