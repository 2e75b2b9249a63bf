//! `utterances MODEL_FOLDER FILE…` writes down each French recording as a table would, an
//! utterance at a time, and prints one line for each. `bench/speech/run.py` measures it.

use std::env;
use std::error::Error;
use std::fs::File;
use std::path::PathBuf;

use language::Lang;
use speech::{Detector, Model, read_recording};

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let model = Model::load(&paths.next().ok_or("expected a model's folder")?)?;
    for path in paths {
        let mut detector = Detector::new();
        let sound = read_recording(File::open(path)?)?;
        let mut utterances = detector.push(&sound);
        utterances.extend(detector.cut());
        let lines: Vec<String> = (utterances.iter())
            .map(|utterance| model.transcribe(&utterance.samples, Lang::Fr))
            .collect();
        println!("{}", lines.join(" "));
    }
    Ok(())
}
