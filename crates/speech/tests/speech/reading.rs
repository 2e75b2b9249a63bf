use std::f64::consts::TAU;
use std::fs;
use std::io::{Seek, Write};
use std::path::Path;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use speech::{RecordingError, SAMPLE_RATE, read_recording};

use crate::sounds::SECOND;

const COMPRESSED: [&str; 11] = [
    "stereo.mp3",
    "mono.mp3",
    "stereo.m4a",
    "lossless.m4a",
    "mono.flac",
    "stereo.ogg",
    "opus.ogg",
    "message.opus",
    "stereo.opus",
    "surround.opus",
    "live.webm",
];

fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/speech/chirps");
    fs::read(folder.join(name)).unwrap()
}

fn read(bytes: &[u8]) -> Result<Vec<f32>, RecordingError> {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.rewind().unwrap();
    read_recording(file)
}

/// What the fixtures hold.
fn chirp(rate: u32) -> impl Iterator<Item = f64> {
    let times = (0..rate / 2).map(move |at| f64::from(at) / f64::from(rate));
    times.map(|time| 0.5 * (TAU * (400.0 * time + 1000.0 * time * time)).sin())
}

fn wav(rate: u32, channels: u16, bytes: u16, data: &[u8]) -> Vec<u8> {
    let (frame, size) = (channels * bytes, data.len() as u32);
    [
        b"RIFF",
        &(size + 36).to_le_bytes()[..],
        b"WAVEfmt \x10\0\0\0\x01\0",
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame)).to_le_bytes(),
        &frame.to_le_bytes(),
        &(8 * bytes).to_le_bytes(),
        b"data",
        &size.to_le_bytes(),
        data,
    ]
    .concat()
}

fn pcm(samples: impl Iterator<Item = f64>, bytes: u16) -> Vec<u8> {
    let whole = samples.map(|sample| ((sample * f64::from(i32::MAX)) as i32).to_le_bytes());
    whole
        .flat_map(|sample| sample.into_iter().skip(4 - usize::from(bytes)))
        .collect()
}

/// An encoder may put a moment of silence at either end.
#[track_caller]
fn assert_is_chirp(sound: &[f32], what: &str) {
    let expected: Vec<f64> = chirp(SAMPLE_RATE).collect();
    let spare = sound.len().abs_diff(expected.len());
    assert!(spare < SECOND / 8, "{what}: {} samples", sound.len());
    let likeness = |delay: usize| {
        let pairs = sound[delay..].iter().zip(&expected);
        let shared: f64 = pairs.map(|(&found, due)| f64::from(found) * due).sum();
        shared / expected.iter().map(|due| due * due).sum::<f64>()
    };
    let best = (0..=spare).map(likeness).fold(0.0, f64::max);
    assert!((0.65..1.05).contains(&best), "{what}: {best}");
}

#[test]
fn every_format_gives_the_same_sound() {
    for name in COMPRESSED {
        assert_is_chirp(&read(&fixture(name)).unwrap(), name);
    }
}

#[test]
fn what_chromium_records_gives_the_same_sound() {
    for name in ["chromium.webm", "chromium.mp4"] {
        let sound = read(&fixture(name)).unwrap();
        let is_loud = |sample: &f32| sample.abs() > 0.2;
        let first = sound.iter().position(is_loud).unwrap();
        assert_is_chirp(&sound[first - 100..first + SECOND / 2 + 100], name);
        assert!(!sound[first + SECOND / 2 + 100..].iter().any(is_loud));
    }
}

#[test]
fn what_firefox_records_keeps_its_pitch_and_its_length() {
    for name in ["firefox.webm", "firefox.ogg"] {
        let sound = read(&fixture(name)).unwrap();
        assert!(sound.len().abs_diff(25_000) < SECOND / 10, "{name}");
        let second = sound[SECOND / 4..][..SECOND].windows(2);
        let cycles = second.filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
        assert!(cycles.count().abs_diff(1000) <= 2, "{name}");
    }
}

#[test]
fn a_browser_that_was_closed_while_recording_gives_what_it_had() {
    for name in ["chromium.webm", "firefox.webm"] {
        let file = fixture(name);
        let whole = read(&file).unwrap().len();
        let most = read(&file[..file.len() - 100]).unwrap().len();
        assert!((whole / 2..=whole).contains(&most), "{name}: {most}");
    }
}

#[test]
fn every_rate_depth_and_number_of_channels_gives_the_same_sound() {
    for rate in [8000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000] {
        for (channels, bytes) in [(1, 2), (2, 3)] {
            let samples = chirp(rate).flat_map(|sample| vec![sample; channels]);
            let file = wav(rate, channels as u16, bytes, &pcm(samples, bytes));
            assert_is_chirp(&read(&file).unwrap(), &format!("{rate} × {channels}"));
        }
    }
}

#[test]
fn a_voice_on_one_channel_alone_is_kept() {
    let right = chirp(16_000).flat_map(|sample| [0.0, 2.0 * sample]);
    assert_is_chirp(&read(&wav(16_000, 2, 2, &pcm(right, 2))).unwrap(), "right");
}

#[test]
fn a_whistle_too_high_for_the_model_does_not_fold_into_the_voice() {
    let whistle = (0..48_000).map(|at| 0.9 * (TAU * 10_000.0 * f64::from(at) / 48_000.0).sin());
    let sound = read(&wav(48_000, 1, 2, &pcm(whistle, 2))).unwrap();
    assert!(sound[200..15_800].iter().all(|sample| sample.abs() < 0.001));
}

#[test]
fn a_recording_that_stops_short_gives_what_it_has() {
    let file = wav(16_000, 1, 2, &vec![1; 8 * SECOND]);
    let sound = read(&file[..file.len() / 2]).unwrap();
    assert!(sound.len().abs_diff(2 * SECOND) < SECOND / 10);
}

#[test]
fn a_recorder_that_never_wrote_the_length_loses_nothing() {
    for unknown in [0, u32::MAX] {
        let mut file = wav(16_000, 1, 2, &pcm(chirp(16_000), 2));
        for field in [4, 40] {
            file[field..field + 4].copy_from_slice(&unknown.to_le_bytes());
        }
        assert_is_chirp(&read(&file).unwrap(), &unknown.to_string());
    }
}

#[test]
fn past_fifteen_minutes_it_is_too_long() {
    let lasting = |seconds: usize| read(&wav(4000, 1, 1, &vec![128; seconds * 4000]));
    assert!(matches!(lasting(901), Err(RecordingError::TooLong)));
    assert_eq!(lasting(900).unwrap().len(), 900 * SECOND);
}

#[test]
fn what_is_no_recording_is_named_for_what_it_is() {
    for bytes in [&[][..], &wav(16_000, 1, 2, &[])] {
        assert!(matches!(read(bytes), Err(RecordingError::Empty)));
    }
    let text = "Il était une fois.\n".repeat(500).into_bytes();
    for bytes in [text, wav(1, 1, 2, &[0; 64])] {
        assert!(matches!(read(&bytes), Err(RecordingError::Unsupported)));
    }
    let unfinished = read(&fixture("stereo.m4a")[..2000]);
    assert!(matches!(unfinished, Err(RecordingError::Damaged)));
}

#[test]
fn a_mangled_file_gives_an_error_or_sound_that_the_model_can_take() {
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let plain = wav(16_000, 1, 2, &pcm(chirp(16_000), 2));
    for original in COMPRESSED.map(fixture).into_iter().chain([plain]) {
        for reach in [48, original.len()].repeat(15) {
            let mut file = original.clone();
            for _ in 0..3 {
                file[random.random_range(0..reach)] = random.random();
            }
            let sound = read(&file).unwrap_or_default();
            assert!(sound.iter().all(|sample| sample.abs() < 2.0));
        }
    }
}
