//! `veillee transcribe`: the words of a recording.

mod failures;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::Args;
use speech::{Model, ModelName, RecordingError};

use crate::data::Folder;
use crate::output::{Language, Said, print, said};

#[derive(Args)]
pub struct Options {
    /// WAV, MP3, M4A, FLAC, Ogg or WebM, of up to 15 minutes
    file: PathBuf,
    /// The language that is spoken
    #[arg(long, default_value = "fr", ignore_case = true)]
    lang: Language,
    /// tiny, base or small, which is downloaded if need be; or a model's folder
    /// [default: the best that is installed, or else the one that suits this computer]
    #[arg(long, value_name = "NAME or DIR")]
    model: Option<PathBuf>,
    #[command(flatten)]
    data: Folder,
}

pub fn run(options: Options) -> Result<(), Said> {
    // First, so that a bad file does not cost a download.
    let sound = File::open(&options.file)
        .map_err(RecordingError::Unreadable)
        .and_then(speech::read_recording)
        .map_err(|error| failures::recording(&options.file, &error))?;
    let model = load(options.model, &options.data.path().join("models"))?;

    let mut heard_any = false;
    for passage in speech::passages(&sound) {
        let gauge = Gauge::at(passage.start as u64, sound.len() as u64);
        let words = model.transcribe(&sound[passage], options.lang.into());
        drop(gauge);
        if !words.is_empty() {
            heard_any = true;
            print(words + "\n")?;
        }
    }
    if !heard_any {
        let notice = said(
            "Aucune parole n’a été entendue dans cet enregistrement.",
            "No speech was heard in this recording.",
        );
        eprintln!("{notice}");
    }
    Ok(())
}

fn load(asked: Option<PathBuf>, models: &Path) -> Result<Model, Said> {
    let name = match asked {
        Some(asked) => match asked.to_str().and_then(|text| text.parse().ok()) {
            Some(name) if !asked.is_dir() => name,
            _ => return Model::load(&asked).map_err(|error| failures::model(&asked, error)),
        },
        None => (ModelName::ALL.into_iter())
            .rfind(|&name| speech::installed(name, models).is_some())
            .unwrap_or_else(speech::recommended),
    };
    let folder = match speech::installed(name, models) {
        Some(folder) => folder,
        None => fetch(name, models)?,
    };
    Model::load(&folder).map_err(|error| failures::model(&folder, error))
}

fn fetch(name: ModelName, models: &Path) -> Result<PathBuf, Said> {
    let (size, place) = (name.download_bytes() / 1_000_000, models.display());
    let notice = said(
        format!("Téléchargement du modèle {name} ({size}\u{a0}Mo) dans {place}…"),
        format!("Downloading the {name} model ({size} MB) to {place}…"),
    );
    eprintln!("{notice}");
    let mut gauge = Gauge::at(0, 1);
    speech::download(name, models, |progress| {
        gauge.show(progress.done, progress.total);
        ControlFlow::Continue(())
    })
    .map_err(|error| failures::download(models, &error))
}

/// A percentage on a terminal, which goes away when this is dropped.
struct Gauge {
    shown: Option<u64>,
}

impl Gauge {
    fn at(done: u64, total: u64) -> Self {
        let mut gauge = Self { shown: None };
        gauge.show(done, total);
        gauge
    }

    fn show(&mut self, done: u64, total: u64) {
        let percent = 100 * done / total.max(1);
        if self.shown != Some(percent) && io::stderr().is_terminal() {
            self.shown = Some(percent);
            eprint!("\r{percent:3}%");
        }
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        if self.shown.is_some() {
            eprint!("\r    \r");
        }
    }
}
