//! Speech into words, for all of a server's tables: which model, and the one thread that runs it.
//! Sound is only ever in memory. `docs/listening.md` describes the whole.

mod captioner;
mod dictation;
mod library;
mod messages;
mod table;
mod worker;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use self::table::TableListener;
pub(crate) use messages::{Audio, ListeningMessage, ListeningRequest};

use self::library::Library;
use self::messages::{Fault, Phrase, SpeechRequest, SpeechStatus, Take};
use self::worker::{Line, Ticket, Worker};

#[derive(Clone, Debug)]
pub struct ListeningConfig {
    /// Where downloaded models are kept.
    pub models: PathBuf,
    /// The operator's choice. Without one, they choose in the app.
    pub model: Option<SpeechModel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpeechModel {
    Named(speech::ModelName),
    Folder(PathBuf),
}

/// Empty where the operator has switched listening off.
pub(crate) struct Listener(Option<(Arc<Library>, Worker)>);

impl Listener {
    pub fn new(config: Option<ListeningConfig>) -> Self {
        Self(config.map(|config| {
            let library = Library::open(config);
            (library.clone(), Worker::start(library))
        }))
    }

    /// A table's own line to the model.
    fn line(&self) -> Result<Line, Fault> {
        let (library, worker) = self.0.as_ref().ok_or(Fault::SwitchedOff)?;
        if !library.has_choice() {
            return Err(Fault::ModelMissing);
        }
        worker.line()
    }

    pub async fn answer(&self, request: SpeechRequest, is_operator: bool) -> SpeechStatus {
        let Some((library, _)) = &self.0 else {
            return SpeechStatus::only(Fault::SwitchedOff);
        };
        let library = library.clone();
        let answer = tokio::task::spawn_blocking(move || library.answer(request, is_operator));
        (answer.await).unwrap_or_else(|_| SpeechStatus::only(Fault::ModelDamaged))
    }
}

/// The detector is asked after each such step whether someone is speaking, so no word slips between two.
const STEP: usize = samples(1) / 10;
/// After this long without a voice, the detector holds no utterance.
const SURELY_SILENT: usize = samples(1);

/// How many samples last this long.
const fn samples(seconds: usize) -> usize {
    seconds * speech::SAMPLE_RATE as usize
}
