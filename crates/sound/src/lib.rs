//! A recording made fit to keep: levelled, trimmed, and encoded as the MP3 that every browser and
//! e-book reader plays. It knows nothing of stories or storage.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod level;
mod mp3;
#[cfg(test)]
mod tests;
mod trim;

use serde::Serialize;
use ts_rs::TS;

pub use mp3::duration;

pub const SAMPLE_RATE: u32 = 16_000;
const MOST_MINUTES: u32 = 15;
pub const MOST_SAMPLES: usize = (MOST_MINUTES * 60 * SAMPLE_RATE) as usize;

/// Sound is judged in slices of this many samples: 20 ms.
const SLICE: usize = 320;
const SLICES_A_SECOND: usize = SAMPLE_RATE as usize / SLICE;

#[derive(Debug)]
pub struct Voice {
    pub mp3: Vec<u8>,
    pub millis: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "SoundRefusal")]
pub enum Refusal {
    /// Nothing in it stands out from a room's hum.
    Silent,
    RecordingTooLong {
        minutes: u32,
    },
}

impl Refusal {
    pub const TOO_LONG: Self = Self::RecordingTooLong {
        minutes: MOST_MINUTES,
    };
}

/// `samples` are one channel, at [`SAMPLE_RATE`].
pub fn keep(samples: &[i16]) -> Result<Voice, Refusal> {
    if samples.len() > MOST_SAMPLES {
        return Err(Refusal::TOO_LONG);
    }
    let loudness = Vec::from_iter(level::slices(samples).map(|slice| level::loudness(&slice)));
    let heard = trim::heard(&loudness).ok_or(Refusal::Silent)?;
    let spoken = loudness.iter().zip(&heard).filter(|(_, heard)| **heard);
    let gain = level::gain(spoken.map(|(loudness, _)| *loudness).collect());
    let kept = trim::kept(&heard);
    let slices = level::slices(samples).zip(&kept);
    let slices = slices.filter_map(|(slice, kept)| kept.then_some(slice));
    let count = kept.iter().filter(|kept| **kept).count();
    Ok(Voice {
        mp3: mp3::encode(level::amplified(slices, gain)),
        millis: (count * 1000 / SLICES_A_SECOND) as u32,
    })
}
