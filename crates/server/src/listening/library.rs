//! Which model this server uses, and its download.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use speech::{DownloadError, ModelName, Progress};

use super::messages::{Choice, Download};
use super::{Fault, ListeningConfig, SpeechModel, SpeechRequest, SpeechStatus};
use crate::mutex::lock;

/// In the models' folder. It holds the name that was last chosen in the app.
const CHOICE_FILE: &str = "chosen";

pub(super) struct Library {
    models: PathBuf,
    /// The operator has named the model, so nobody else may.
    fixed: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    chosen: Option<SpeechModel>,
    /// Why the chosen model last failed to load.
    load_fault: Option<Fault>,
    download: Option<Download>,
    download_fault: Option<Fault>,
    pause_asked: bool,
}

impl Library {
    /// Starts to download a model that the operator has named.
    pub fn open(ListeningConfig { models, model }: ListeningConfig) -> Arc<Self> {
        let remembered = || {
            let written = fs::read_to_string(models.join(CHOICE_FILE)).unwrap_or_default();
            let by_merit = [ModelName::Base, ModelName::Small, ModelName::Tiny];
            let mut names = written.trim().parse().ok().into_iter().chain(by_merit);
            names.find(|&name| speech::installed(name, &models).is_some())
        };
        let chosen = (model.clone()).or_else(|| remembered().map(SpeechModel::Named));
        let library = Arc::new(Self {
            models,
            fixed: model.is_some(),
            state: Mutex::new(State {
                chosen,
                ..State::default()
            }),
        });
        if let Some(SpeechModel::Named(name)) = model {
            library.install(name);
        }
        library
    }

    pub fn has_choice(&self) -> bool {
        lock(&self.state).chosen.is_some()
    }

    /// The chosen model's, if it is there.
    pub fn folder(&self) -> Option<PathBuf> {
        let chosen = lock(&self.state).chosen.clone();
        match chosen? {
            SpeechModel::Named(name) => speech::installed(name, &self.models),
            SpeechModel::Folder(folder) => folder.is_dir().then_some(folder),
        }
    }

    pub fn note_load(&self, fault: Option<Fault>) {
        lock(&self.state).load_fault = fault;
    }

    /// It blocks: the first answer with choices measures the processor.
    pub fn answer(self: &Arc<Self>, request: SpeechRequest, is_operator: bool) -> SpeechStatus {
        let may_choose = is_operator && !self.fixed;
        let mut refusal = None;
        match request {
            SpeechRequest::Status => {}
            _ if !may_choose => refusal = Some(Fault::NotAllowed),
            SpeechRequest::Pause => lock(&self.state).pause_asked = true,
            SpeechRequest::Install { model } => match model.parse() {
                Ok(name) => self.install(name),
                Err(_) => refusal = Some(Fault::ModelMissing),
            },
        }
        let choice = |name: ModelName| Choice {
            model: name.to_string(),
            bytes: name.download_bytes(),
            installed: speech::installed(name, &self.models).is_some(),
            recommended: name == speech::recommended(),
        };
        let offered = ModelName::ALL.into_iter().filter(|_| may_choose);
        let choices = offered.map(choice).collect();
        // Read in this order, a download that has ended always shows its model.
        let download = lock(&self.state).download.clone();
        let is_there = self.folder().is_some();
        let state = lock(&self.state);
        let usable = is_there && state.load_fault.is_none();
        let model = state.chosen.as_ref().filter(|_| usable);
        SpeechStatus {
            model: model.map(|model| match model {
                SpeechModel::Named(name) => name.to_string(),
                SpeechModel::Folder(_) => "folder".into(),
            }),
            download,
            fault: refusal.or(state.download_fault).or(state.load_fault),
            choices,
        }
    }

    /// One download runs at a time: asking during another changes nothing.
    fn install(self: &Arc<Self>, name: ModelName) {
        let mut state = lock(&self.state);
        let before = state.download.as_ref();
        if before.is_some_and(|download| download.running) {
            return;
        }
        let resumed = before.filter(|download| download.model == name.to_string());
        state.download = Some(Download {
            model: name.to_string(),
            done: resumed.map_or(0, |download| download.done),
            total: name.download_bytes(),
            running: true,
        });
        (state.download_fault, state.pause_asked) = (None, false);
        let library = self.clone();
        thread::spawn(move || library.fetch(name));
    }

    /// Files that are already there are checked, so this mends a damaged model too.
    fn fetch(&self, name: ModelName) {
        let progress = |Progress { done, total }| {
            let mut state = lock(&self.state);
            if let Some(download) = &mut state.download {
                (download.done, download.total) = (done, total);
            }
            if state.pause_asked {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let fetched = speech::download(name, &self.models, progress);
        if fetched.is_ok()
            && !self.fixed
            && let Err(error) = fs::write(self.models.join(CHOICE_FILE), name.to_string())
        {
            tracing::warn!(%error, "the choice of a speech model will not outlast a restart");
        }
        let mut state = lock(&self.state);
        let Err(error) = fetched else {
            state.chosen = Some(SpeechModel::Named(name));
            (state.download, state.load_fault) = (None, None);
            return;
        };
        if let Some(download) = &mut state.download {
            download.running = false;
        }
        if !state.pause_asked {
            tracing::warn!(%error, "the speech model could not be downloaded");
            state.download_fault = Some(match error {
                DownloadError::Disk(_) => Fault::CannotSaveModel,
                _ => Fault::DownloadFailed,
            });
        }
    }
}
