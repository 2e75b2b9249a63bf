//! A real model and a real French voice, for the tests of listening.

use std::env;
use std::fs::File;
use std::ops::ControlFlow;
use std::path::PathBuf;

use speech::ModelName;

/// A sentence of the Debian package `asterisk-core-sounds-fr-wav`. Synthesisers that are as easy
/// to install speak French that Whisper does not understand.
pub struct Sentence {
    name: &'static str,
    /// Words that the model is sure to hear in it.
    pub words: &'static str,
}

pub const PHONE_NUMBER: Sentence = Sentence {
    name: "privacy-prompt",
    words: "votre numéro de téléphone",
};

pub const ALONE: Sentence = Sentence {
    name: "conf-onlyone",
    words: "dans cette conférence",
};

impl Sentence {
    /// A WAV file, at 8 kHz. `FRENCH_VOICE` may name the package's folder.
    pub fn path(&self) -> PathBuf {
        let folder = env::var_os("FRENCH_VOICE")
            .unwrap_or_else(|| "/usr/share/asterisk/sounds/fr_CA_f_June".into());
        PathBuf::from(folder).join(self.name).with_extension("wav")
    }

    pub fn samples(&self) -> Vec<f32> {
        let file = File::open(self.path()).expect("scripts/install-test-tools installs the voice");
        speech::read_recording(file).unwrap()
    }
}

/// The folder of the base model, in `veillee-test-data/models` of the temporary folder. The first
/// test to ask downloads it.
pub fn model() -> PathBuf {
    let models = env::temp_dir().join("veillee-test-data").join("models");
    speech::installed(ModelName::Base, &models).unwrap_or_else(|| {
        speech::download(ModelName::Base, &models, |_| ControlFlow::Continue(())).unwrap()
    })
}
