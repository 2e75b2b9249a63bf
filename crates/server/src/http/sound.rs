//! The limits on a socket's sound.

use std::num::NonZeroU32;

use api::{MAX_MESSAGE_BYTES, Problem};
use axum::body::Bytes;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use story::require;

use crate::listening::Audio;

/// Sound has its own allowance, so that it never costs a player a move.
const FRAMES_PER_SECOND: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// What a hiccup of the Wi-Fi lets through all at once.
const BURST: NonZeroU32 = NonZeroU32::new(200).unwrap();

#[derive(Default)]
pub(super) struct SoundGate {
    /// `None` until the socket has said what its sound is for.
    rate: Option<Box<DefaultDirectRateLimiter>>,
}

impl SoundGate {
    /// Takes a message that says what sound is for. Binary frames may follow it.
    pub fn announce(&mut self, audio: Audio) -> Audio {
        let quota = Quota::per_second(FRAMES_PER_SECOND).allow_burst(BURST);
        (self.rate).get_or_insert_with(|| Box::new(RateLimiter::direct(quota)));
        audio
    }

    pub fn admit(&self, frame: Bytes) -> Result<Audio, Problem> {
        let unannounced = || Problem::malformed("only a microphone or a dictation sends binary");
        let rate = self.rate.as_ref().ok_or_else(unannounced)?;
        require(frame.len() <= MAX_MESSAGE_BYTES, Problem::TOO_LONG)?;
        if !frame.len().is_multiple_of(2) {
            return Err(Problem::malformed("a sample has two bytes"));
        }
        let per_second = FRAMES_PER_SECOND.get();
        require(
            rate.check().is_ok(),
            Problem::TooManyMessages { per_second },
        )?;
        Ok(Audio::Sound(frame))
    }
}
