//! The flags of `serve` that concern listening.

use std::path::{Path, PathBuf};

use clap::Args;
use server::{ListeningConfig, SpeechModel};

#[derive(Args)]
pub struct ListeningOptions {
    /// The speech model: tiny, base or small, which is downloaded, or a folder that holds one [default: chosen in the app]
    #[arg(long, env = "VEILLEE_SPEECH_MODEL", value_name = "NAME or DIR", value_parser = model)]
    speech_model: Option<SpeechModel>,
    /// Switches listening off: the server takes no sound, and downloads no model
    #[arg(long, env = "VEILLEE_NO_SPEECH", value_parser = clap::builder::BoolishValueParser::new())]
    no_speech: bool,
}

fn model(text: &str) -> Result<SpeechModel, &'static str> {
    match text.parse() {
        Ok(name) => Ok(SpeechModel::Named(name)),
        Err(_) if Path::new(text).is_dir() => Ok(SpeechModel::Folder(PathBuf::from(text))),
        Err(_) => Err("expected tiny, base, small, or a folder that exists"),
    }
}

impl ListeningOptions {
    pub fn config(self, data: &Path) -> Option<ListeningConfig> {
        (!self.no_speech).then(|| ListeningConfig {
            models: data.join("models"),
            model: self.speech_model,
        })
    }
}
