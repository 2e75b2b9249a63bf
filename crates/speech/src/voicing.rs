//! How much a moment of sound is like a voice.
//!
//! `earshot` judges. Alone, it misses a faint voice, and can take a fan or a hum for one for as
//! long as it lasts. So faint sound is raised for it, and it is overruled where the sound does not
//! stand out from the room's own.

use crate::samples_in;

/// The samples that `earshot` judges at a time: 16 ms.
pub const FRAME: usize = 256;

pub const fn frames_in(millis: usize) -> usize {
    samples_in(millis) / FRAME
}

/// The room's level is the lowest of this long: a voice dips more often than that.
const MEMORY: usize = frames_in(1500);
/// The times that a voice is more powerful than the room: 4 dB.
const PROMINENCE: f32 = 2.5;
/// Sound is raised until its peaks or the room have this power, by at most this gain.
const FULL_VOICE: f32 = 2.5e-3;
const LOUDEST_ROOM: f32 = 1e-6;
const MOST_GAIN: f32 = 20.0;
/// What is left of a peak after each frame: half after two seconds.
const PEAK_DECAY: f32 = 0.995;
/// Below any microphone's noise. It keeps the sums off zero and off slow, subnormal numbers.
const FAINTEST: f32 = 1e-12;

pub struct Voicing {
    judge: Box<earshot::Detector>,
    band: VoiceBand,
    /// The smoothed power of the latest frames, the newest last.
    levels: [f32; MEMORY],
    peak: f32,
}

impl Voicing {
    pub fn new() -> Self {
        Self {
            judge: earshot::Detector::default_boxed(),
            band: VoiceBand::default(),
            levels: [FAINTEST; MEMORY],
            peak: FAINTEST,
        }
    }

    /// From 0 to 1, for the next frame.
    pub fn score(&mut self, frame: &[f32; FRAME]) -> f32 {
        let power = self.band.power(frame).max(FAINTEST);
        let level = self.levels[MEMORY - 1].midpoint(power);
        self.levels.rotate_left(1);
        self.levels[MEMORY - 1] = level;
        let room = self.levels.into_iter().fold(level, f32::min);
        self.peak = power.max(self.peak * PEAK_DECAY);

        let gain = (FULL_VOICE / self.peak).min(LOUDEST_ROOM / room).sqrt();
        let gain = gain.clamp(1.0, MOST_GAIN);
        let raised = frame.map(|sample| (sample * gain).clamp(-1.0, 1.0));
        let score = self.judge.predict_f32(&raised);
        if level > PROMINENCE * room {
            score
        } else {
            0.0
        }
    }
}

/// A gentle filter that keeps about 250 Hz to 1 kHz, where a voice is strongest.
#[derive(Default)]
struct VoiceBand {
    last: f32,
    without_lows: f32,
    filtered: f32,
}

impl VoiceBand {
    fn power(&mut self, frame: &[f32; FRAME]) -> f32 {
        let mut sum = 0.0;
        for &sample in frame {
            self.without_lows = 0.9 * self.without_lows + (sample - self.last) + FAINTEST;
            self.filtered = 0.7 * self.filtered + 0.3 * self.without_lows;
            self.last = sample;
            sum += self.filtered * self.filtered;
        }
        sum / FRAME as f32
    }
}
