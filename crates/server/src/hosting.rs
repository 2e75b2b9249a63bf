//! What this server gives the core.

use std::sync::Arc;
use std::time::Duration;

use api::{Backups, Hosting, ScratchFile, Settings};
use follow::{Copies, LiveTables};
use platform::BoxFuture;
use rules::Millis;
use story::Code;
use table::Journal;
use tale::TellerOptions;

use crate::Config;
use crate::backups::LiveBackups;
use crate::cluster::Cluster;
use crate::metrics::Watched;
use crate::model::Model;
use crate::scratch::ScratchSpace;
use crate::tables::Tables;

pub(crate) struct Server {
    config: Arc<Config>,
    tables: Arc<Tables>,
    backups: Option<LiveBackups>,
    scratch: ScratchSpace,
}

impl Server {
    pub fn new(
        config: Arc<Config>,
        tables: Arc<Tables>,
        backups: Option<LiveBackups>,
    ) -> Arc<Self> {
        Arc::new(Self {
            config,
            tables,
            backups,
            scratch: ScratchSpace::default(),
        })
    }
}

pub(crate) fn settings(config: &Config) -> Settings {
    let millis = |duration: Duration| Millis(duration.as_millis() as u64);
    let patience = config.model.as_ref().map(|model| model.patience);
    Settings {
        public_url: config.public_url.clone(),
        keep_days: config.keep_days,
        away: millis(config.timings.away),
        tellers: TellerOptions {
            pace: tellers::Pace {
                letters_a_second: config.teller_pace,
                patience: millis(patience.unwrap_or_default()),
            },
            model: config.model.clone().map(|model| Model::new(model) as _),
        },
        speech: config.listening.is_some(),
        voices: config.listening.is_some(),
        limits: config.limits,
        operator_key: config.operator_key.clone(),
    }
}

impl Hosting for Server {
    fn is_live(&self, code: Code) -> bool {
        self.tables.is_live(code)
    }

    fn scratch(&self) -> Box<dyn ScratchFile> {
        Box::new(self.scratch.file())
    }

    fn network_url(&self) -> Option<String> {
        self.config.network.best()
    }

    fn backups(&self) -> Option<&dyn Backups> {
        self.backups.as_ref().map(|backups| backups as _)
    }

    fn stop(&self) -> bool {
        let button = self.config.stop_button.as_ref();
        button.inspect(|button| button.notify_one()).is_some()
    }

    fn watch(&self, journal: Arc<dyn Journal>) -> Arc<dyn Journal> {
        Arc::new(Watched(journal, self.config.metrics.clone()))
    }
}

impl Copies for Server {
    fn erase_in_backups(&self) -> BoxFuture<'_, Result<(), store::Error>> {
        Box::pin(async {
            let Some(backups) = &self.backups else {
                return Ok(());
            };
            let failed = |problem| store::Error::Failed(format!("{problem:?}"));
            backups.erase().await.map_err(failed)
        })
    }
}

impl LiveTables for Server {
    fn evict(&self, code: Code) -> BoxFuture<'_, Result<(), store::Error>> {
        self.tables.stop(code);
        Box::pin(async move {
            match &self.tables.cluster {
                Some(cluster) => cluster.evict(code).await,
                None => Ok(()),
            }
        })
    }

    fn are_among_other_versions(&self) -> bool {
        (self.tables.cluster.as_ref()).is_some_and(Cluster::has_other_versions)
    }
}
