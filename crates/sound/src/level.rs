//! Brings a shy child and a loud one to the same level.

use crate::SLICE;

pub(crate) type Slice = [f32; SLICE];

/// -18 dB of full scale.
const WANTED: f32 = 0.125;
/// Past 30 dB, it is the microphone's hiss that would be heard.
const MOST_GAIN: f32 = 32.0;
/// The encoder overshoots a little.
const CEILING: f32 = 0.84;
/// After a shout, the gain comes back by this much in each slice.
const RECOVERY: f32 = 1.06;
/// A filter's pole, which cuts below 50 Hz: a microphone's offset, and the table's rumble.
const POLE: f32 = 0.98;

/// From -1 to 1. The last is filled with silence.
pub(crate) fn slices(samples: &[i16]) -> impl Iterator<Item = Slice> {
    let real = |sample: i16| f32::from(sample) / 32768.0;
    let (mut last_in, mut last_out) = (samples.first().copied().map_or(0.0, real), 0.0);
    samples.chunks(SLICE).map(move |chunk| {
        let mut slice = [0.0; SLICE];
        for (out, &sample) in slice.iter_mut().zip(chunk) {
            last_out = POLE * last_out + (real(sample) - last_in);
            (*out, last_in) = (last_out, real(sample));
        }
        // Left to die away, it would reach numbers that a processor is very slow with.
        if last_out.abs() < 1e-9 {
            last_out = 0.0;
        }
        slice
    })
}

pub(crate) fn loudness(slice: &Slice) -> f32 {
    (slice.iter().map(|sample| sample * sample).sum::<f32>() / SLICE as f32).sqrt()
}

/// By a rank and not a mean, so that a slammed door does not count.
pub(crate) fn gain(mut spoken: Vec<f32>) -> f32 {
    spoken.sort_by(f32::total_cmp);
    (WANTED / spoken[spoken.len() * 7 / 10]).min(MOST_GAIN)
}

/// The gain dips ahead of each peak that would clip, and fades in and out at the two ends.
pub(crate) fn amplified(
    slices: impl Iterator<Item = Slice>,
    gain: f32,
) -> impl Iterator<Item = Slice> {
    let most = |slice: &Slice| CEILING / slice.iter().fold(0.0, |peak, x| x.abs().max(peak));
    let (mut slices, mut before) = (slices.peekable(), None);
    std::iter::from_fn(move || {
        let mut slice = slices.next()?;
        let recovered = before.map_or(gain, |before| gain.min(before * RECOVERY));
        let to = (recovered.min(most(&slice))).min(slices.peek().map_or(0.0, most));
        let from = before.replace(to).unwrap_or(0.0);
        for (at, sample) in slice.iter_mut().enumerate() {
            *sample *= from + (to - from) * at as f32 / SLICE as f32;
        }
        Some(slice)
    })
}
