use std::fs::{self, File};
use std::io::{self, Read};
use std::sync::LazyLock;

use language::Lang;
use speech::{Detector, Model, ModelError, ModelName, installed};
use tempfile::TempDir;
use testkit::voice::{self, ALONE, PHONE_NUMBER};

use crate::sounds::{SECOND, howl, noises, silence};

static MODEL: LazyLock<Model> = LazyLock::new(|| Model::load(&voice::model()).unwrap());

fn heard(sound: &[f32]) -> String {
    MODEL.transcribe(sound, Lang::Fr)
}

#[test]
fn a_french_sentence_is_written_as_it_was_said() {
    assert_eq!(
        heard(&ALONE.samples()),
        "Il n’y a qu’un seul participant dans cette conférence."
    );
}

#[test]
fn a_faint_voice_is_understood() {
    let faint: Vec<f32> = (PHONE_NUMBER.samples().iter())
        .map(|sample| sample * 0.03)
        .collect();
    let text = heard(&faint);
    assert!(text.contains(PHONE_NUMBER.words), "{text}");
}

#[test]
fn noise_has_no_words() {
    for (name, noise) in noises() {
        assert_eq!(heard(&noise), "", "{name}");
    }
    for sound in [&[][..], &[0.5], &[f32::NAN; 4000]] {
        assert_eq!(heard(sound), "");
    }
}

#[test]
fn a_howl_that_passes_for_a_voice_has_no_words() {
    let howl = [silence(1), howl(), silence(1)].concat();
    let utterances = Detector::new().push(&howl);
    assert!(!utterances.is_empty());
    for lang in Lang::ALL {
        assert_eq!(MODEL.transcribe(&utterances[0].samples, lang), "");
    }
}

#[test]
fn a_scrap_of_a_sentence_does_not_run_away() {
    let sentence = PHONE_NUMBER.samples();
    for scrap in sentence.chunks(SECOND * 3 / 4) {
        let text = heard(scrap);
        assert!(text.split_whitespace().count() <= 6, "{text}");
    }
}

#[test]
fn sound_past_thirty_seconds_is_not_dropped() {
    let text = heard(&[silence(30), ALONE.samples()].concat());
    assert!(text.contains(ALONE.words), "{text}");
}

#[test]
fn a_folder_that_is_incomplete_or_damaged_is_told_apart() {
    let models = TempDir::new().unwrap();
    let folder = models.path().join("whisper-base");
    let failure = || Model::load(&folder).err();
    assert_eq!(failure(), Some(ModelError::Missing));

    fs::create_dir(&folder).unwrap();
    for file in ["config.json", "generation_config.json", "vocab.json"] {
        fs::copy(voice::model().join(file), folder.join(file)).unwrap();
    }
    assert_eq!(failure(), Some(ModelError::Missing));
    assert_eq!(installed(ModelName::Base, models.path()), None);

    let original = File::open(voice::model().join("model.safetensors")).unwrap();
    let mut weights = File::create(folder.join("model.safetensors")).unwrap();
    assert_eq!(failure(), Some(ModelError::Damaged));
    io::copy(&mut original.take(1 << 20), &mut weights).unwrap();
    assert_eq!(failure(), Some(ModelError::Damaged));

    fs::write(folder.join("config.json"), "<html>").unwrap();
    assert_eq!(failure(), Some(ModelError::Damaged));
}
