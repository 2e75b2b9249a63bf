use rusty_mp3::{Mp3Decoder, Mp3Encoder, Mp3EncoderConfig};

use crate::SAMPLE_RATE;
use crate::level::Slice;

/// 240 KB a minute.
const KILOBITS: u32 = 32;

pub(crate) fn encode(slices: impl Iterator<Item = Slice>) -> Vec<u8> {
    let mut encoder = Mp3Encoder::new(Mp3EncoderConfig {
        bitrate_kbps: KILOBITS,
        vbr_quality: None,
    });
    for slice in slices {
        (encoder.push_pcm_f32(&slice, 1, SAMPLE_RATE)).expect("MP3 has this rate");
    }
    encoder.finish();
    let packets = std::iter::from_fn(|| encoder.next_packet().ok());
    packets.flatten().collect()
}

/// In milliseconds, for a file that comes from elsewhere. `None` unless it is one that
/// [`keep`](crate::keep) could have made.
pub fn duration(mp3: &[u8]) -> Option<u32> {
    let (mut decoder, mut samples) = (Mp3Decoder::new(), 0);
    let mut take = |decoder: &mut Mp3Decoder| {
        while let Ok(frame) = decoder.next_frame() {
            (frame.sample_rate == SAMPLE_RATE && frame.channels == 1).then_some(())?;
            samples += frame.samples.len() as u64;
        }
        Some(())
    };
    for chunk in mp3.chunks(4096) {
        decoder.push(chunk);
        take(&mut decoder)?;
    }
    decoder.flush();
    take(&mut decoder)?;
    let millis = u32::try_from(samples * 1000 / u64::from(SAMPLE_RATE)).ok();
    millis.filter(|millis| *millis > 0)
}
