use std::net::IpAddr;
use std::sync::Arc;

use platform::{Fault, Platform};
use shelf::Shelves;
use store::Store;
use story::{Code, require};
use table::{AnyTable, Kind, Refusal, Surroundings};
use tale::TellerOptions;

use crate::storage::Storage;
use crate::throttle::Throttle;
use crate::{Hosting, Problem, Settings};

/// All that one host's routes and tables share.
pub struct Core {
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    pub(crate) platform: Arc<dyn Platform>,
    pub(crate) hosting: Arc<dyn Hosting>,
    pub(crate) shelves: Arc<Shelves>,
    pub(crate) around: Arc<Surroundings>,
    kinds: Vec<Box<dyn Kind>>,
    pub(crate) new_tables: Throttle,
    wrong_codes: Throttle,
    pub(crate) new_shelves: Throttle,
    pub(crate) wrong_passphrases: Throttle,
}

impl Core {
    /// Its store is to be [upgraded](crate::upgrade) before anything else is asked of it.
    pub fn new(
        store: Store,
        platform: Arc<dyn Platform>,
        hosting: Arc<dyn Hosting>,
        settings: Settings,
    ) -> Arc<Self> {
        Self::of_games(store, platform, hosting, settings, games::all)
    }

    /// With La Fabrique alone, for a host that must be quick to download. See [`crate::starter_routes`].
    pub fn starter(
        store: Store,
        platform: Arc<dyn Platform>,
        hosting: Arc<dyn Hosting>,
        settings: Settings,
    ) -> Arc<Self> {
        Self::of_games(store, platform, hosting, settings, games::starter)
    }

    fn of_games(
        store: Store,
        platform: Arc<dyn Platform>,
        hosting: Arc<dyn Hosting>,
        settings: Settings,
        games: impl FnOnce(Arc<Surroundings>, TellerOptions) -> Vec<Box<dyn Kind>>,
    ) -> Arc<Self> {
        let limits = settings.limits;
        let storage = Storage::new(&store, &platform);
        let around = Arc::new(Surroundings {
            services: storage.services(),
            journal: hosting.watch(storage),
            away: settings.away,
            most_spectators: limits.spectators,
        });
        Arc::new(Self {
            shelves: Arc::new(Shelves {
                store: store.clone(),
                platform: platform.clone(),
                quota: limits.shelves,
            }),
            new_tables: Throttle::per_minute(limits.new_tables, &platform),
            wrong_codes: Throttle::per_minute(limits.wrong_codes, &platform),
            new_shelves: Throttle::per_minute(limits.new_tables, &platform),
            wrong_passphrases: Throttle::per_minute(limits.wrong_passphrases, &platform),
            kinds: games(around.clone(), settings.tellers.clone()),
            around,
            settings,
            store,
            platform,
            hosting,
        })
    }

    /// Reads a table from its log. A host has each table in memory once at most.
    pub async fn load(&self, code: Code) -> Result<Box<dyn AnyTable>, Problem> {
        Ok(self.load_with_kind(code).await?.1)
    }

    pub(crate) async fn load_with_kind(
        &self,
        code: Code,
    ) -> Result<(&dyn Kind, Box<dyn AnyTable>), Problem> {
        let log = self.around.journal.log(code, 0..1).await?;
        let game = table::game_of(log.first().ok_or(Refusal::NoSuchTable)?);
        let table = match game.and_then(|game| self.kind(&game)) {
            Some(kind) => kind.load(code).await.map(|table| (kind, table)),
            None => Err(Fault::TableDamaged),
        };
        Ok(table.map_err(|fault| match fault {
            Fault::TableDamaged if self.hosting.are_among_other_versions() => Fault::StorageFailed,
            fault => fault,
        })?)
    }

    /// Checks a code, and counts the wrong ones against the address that tried them.
    pub async fn require_table(&self, address: IpAddr, code: Code) -> Result<(), Problem> {
        let exists = self.has_table(code).await?;
        // Asked after the search, so that guesses made all at once are not all let through.
        let allowed = match exists {
            true => self.wrong_codes.allows(address),
            false => self.wrong_codes.count(address),
        };
        require(allowed, self.too_many_wrong_codes())?;
        Ok(require(exists, Refusal::NoSuchTable)?)
    }

    pub async fn has_table(&self, code: Code) -> Result<bool, Problem> {
        Ok(self.hosting.is_live(code) || self.store.has_table(code).await?)
    }

    pub fn too_many_wrong_codes(&self) -> Problem {
        let per_minute = self.wrong_codes.per_minute;
        Problem::TooManyWrongCodes { per_minute }
    }

    pub(crate) fn kind(&self, game: &str) -> Option<&dyn Kind> {
        self.kinds
            .iter()
            .map(Box::as_ref)
            .find(|kind| kind.name() == game)
    }

    pub(crate) fn count_new_table(&self, address: IpAddr) -> Result<(), Problem> {
        let per_minute = self.new_tables.per_minute;
        require(
            self.new_tables.count(address),
            Problem::TooManyNewTables { per_minute },
        )
    }
}
