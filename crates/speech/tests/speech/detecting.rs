use speech::{Detector, Utterance, passages};
use testkit::voice::{ALONE, PHONE_NUMBER};

use crate::sounds::{SECOND, hiss, noises, silence};

fn utterances(sound: &[f32], piece: usize) -> Vec<Utterance> {
    let mut detector = Detector::new();
    let mut found = Vec::new();
    for piece in sound.chunks(piece) {
        found.extend(detector.push(piece));
    }
    found.extend(detector.cut());
    found
}

fn two_sentences() -> Vec<f32> {
    let (first, second) = (PHONE_NUMBER.samples(), ALONE.samples());
    [silence(2), first, silence(3), second, silence(1)].concat()
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

#[test]
fn noise_is_never_speech() {
    for (name, noise) in noises() {
        for level in [1.0, 0.1, 0.01] {
            let noise = noise.iter().map(|sample| sample * level).collect();
            let mut detector = Detector::new();
            for piece in [silence(1), noise].concat().chunks(SECOND / 10) {
                assert!(detector.push(piece).is_empty(), "{name} × {level}");
                assert!(!detector.is_speaking(), "{name} × {level}");
            }
            assert!(detector.cut().is_none(), "{name} × {level}");
        }
    }
}

#[test]
fn steady_noise_does_not_keep_a_teller_speaking() {
    for (name, noise) in noises().into_iter().filter(|noise| noise.0 != "knocks") {
        let mut sound: Vec<f32> = noise.repeat(2).iter().map(|sample| sample * 0.2).collect();
        for (sample, voice) in sound[2 * SECOND..].iter_mut().zip(ALONE.samples()) {
            *sample += voice;
        }
        let mut detector = Detector::new();
        assert_eq!(detector.push(&sound[..8 * SECOND]).len(), 1, "{name}");
        assert!(!detector.is_speaking(), "{name}");
    }
}

#[test]
fn sentences_come_out_whole_with_their_places_however_the_sound_arrives() {
    let sound = two_sentences();
    let found = utterances(&sound, 1600);
    assert_eq!(found.len(), 2);
    for utterance in &found {
        assert!(sound[utterance.start as usize..].starts_with(&utterance.samples));
    }
    let kept: Vec<f32> = found.iter().flat_map(|one| one.samples.clone()).collect();
    assert!(energy(&kept) > 0.999 * energy(&sound));
    assert!(kept.len() < sound.len() - 4 * SECOND);
    for piece in [1, 257, sound.len()] {
        assert!(utterances(&sound, piece) == found, "{piece}");
    }
}

#[test]
fn a_voice_is_found_when_it_is_faint_or_in_a_noisy_room() {
    let sound = two_sentences();
    let faint: Vec<f32> = sound.iter().map(|sample| sample * 0.03).collect();
    let noisy = sound.iter().zip(hiss(sound.len(), 0.03));
    for sound in [faint, noisy.map(|(voice, noise)| voice + noise).collect()] {
        let found = utterances(&sound, 1600);
        assert_eq!(found.len(), 2);
        assert!(found.iter().all(|one| one.samples.len() > 2 * SECOND));
    }
}

#[test]
fn a_cut_loses_nothing_and_the_voice_goes_on_after_it() {
    let sound = PHONE_NUMBER.samples();
    let (before, after) = sound.split_at(2 * SECOND);
    let mut detector = Detector::new();
    assert!(detector.push(before).is_empty());
    assert!(detector.is_speaking());
    let first = detector.cut().unwrap();
    assert!(detector.is_speaking());
    assert!(detector.cut().is_none());
    let rest = detector.push(&[after, &silence(1)].concat());
    assert_eq!(rest.len(), 1);
    assert_eq!(rest[0].start, first.start + first.samples.len() as u64);
    assert!(!detector.is_speaking());
}

#[test]
fn a_voice_that_never_pauses_is_cut_before_the_model_is_full() {
    let breathless = PHONE_NUMBER.samples()[SECOND / 2..2 * SECOND].repeat(40);
    let found = utterances(&breathless, 1600);
    assert!(found.iter().all(|one| one.samples.len() <= 20 * SECOND));
    let kept: usize = found.iter().map(|one| one.samples.len()).sum();
    assert!(kept > 59 * SECOND);
}

#[test]
fn samples_that_are_no_numbers_do_not_deafen_it() {
    let glitch = [f32::NAN, f32::INFINITY, -1e30].repeat(100);
    let sound = [glitch, silence(1), ALONE.samples()].concat();
    assert_eq!(utterances(&sound, 1600).len(), 1);
}

#[test]
fn a_recordings_sentences_are_joined_unless_a_silence_parts_them() {
    assert_eq!(passages(&two_sentences()).len(), 2);
    let close = [ALONE.samples(), vec![0.0; SECOND * 3 / 4]]
        .concat()
        .repeat(2);
    assert_eq!(utterances(&close, 1600).len(), 2);
    assert_eq!(passages(&close).len(), 1);
}
