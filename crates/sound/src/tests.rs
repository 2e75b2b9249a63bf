use std::f32::consts::TAU;

use super::*;

fn tone(seconds: f32, peak: f32) -> Vec<i16> {
    let sample = |at| (TAU * 330.0 * at as f32 / SAMPLE_RATE as f32).sin() * peak * 32767.0;
    (0..(seconds * SAMPLE_RATE as f32) as usize)
        .map(|at| sample(at) as i16)
        .collect()
}

fn hiss(seconds: f32) -> Vec<i16> {
    let mut state = 1_u32;
    let sample = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 25) as i16 - 64
    };
    (0..(seconds * SAMPLE_RATE as f32) as usize)
        .map(sample)
        .collect()
}

fn played(voice: &Voice) -> Vec<f32> {
    let mut decoder = rusty_mp3::Mp3Decoder::new();
    decoder.push(&voice.mp3);
    decoder.flush();
    let frames = std::iter::from_fn(|| decoder.next_frame().ok());
    frames.flat_map(|frame| frame.samples).collect()
}

fn peak(sound: &[f32]) -> f32 {
    sound.iter().fold(0.0, |peak, x| x.abs().max(peak))
}

#[test]
fn a_minute_weighs_240_kb() {
    let voice = keep(&tone(60.0, 0.3)).unwrap();
    assert_eq!((voice.millis, voice.mp3.len() / 1000), (60_000, 240));
    assert!(duration(&voice.mp3).unwrap().abs_diff(60_000) < 200);
}

#[test]
fn a_whisper_and_a_shout_come_out_alike() {
    for level in [0.01, 0.1, 0.99] {
        let voice = keep(&[hiss(1.0), tone(2.0, level), hiss(1.0)].concat()).unwrap();
        let heard = peak(&played(&voice)[16_000..24_000]);
        assert!((0.15..0.21).contains(&heard), "{level}: {heard}");
    }
}

#[test]
fn a_bang_in_a_whisper_neither_clips_nor_drowns_it() {
    let whisper = tone(2.0, 0.02);
    let recording = [hiss(1.0), whisper.clone(), tone(0.2, 1.0), whisper];
    let sound = played(&keep(&recording.concat()).unwrap());
    assert!(peak(&sound) < 1.0 && peak(&sound[16_000..24_000]) > 0.15);
}

#[test]
fn the_ends_and_long_pauses_are_trimmed() {
    let (word, click) = (tone(1.0, 0.2), tone(0.02, 0.5));
    let parts = [
        &click,
        &hiss(5.0),
        &word,
        &hiss(1.0),
        &word,
        &hiss(30.0),
        &word,
        &hiss(9.0),
    ];
    let voice = keep(&parts.map(Vec::as_slice).concat()).unwrap();
    assert!(voice.millis.abs_diff(300 + 3000 + 1000 + 2000 + 300) <= 60);
}

#[test]
fn silence_is_refused() {
    let starting = [vec![0; 16_000], hiss(5.0)].concat();
    for nothing in [Vec::new(), vec![0; 80_000], vec![900; 80_000], starting] {
        assert_eq!(keep(&nothing).unwrap_err(), Refusal::Silent);
    }
}

#[test]
fn a_recording_lasts_fifteen_minutes_at_most() {
    let refusal = keep(&vec![0; MOST_SAMPLES + 1]).unwrap_err();
    assert_eq!(refusal, Refusal::RecordingTooLong { minutes: 15 });
}

#[test]
fn what_is_no_mp3_has_no_duration() {
    assert_eq!(duration(b"<script>alert(1)</script>"), None);
}
