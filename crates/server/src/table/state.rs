//! A table as its log makes it. Nothing changes here before it is on disk.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use decks::GameKind;
use language::Lang;

use super::Event;
use super::hosted::Hosted;
use super::record::{Record, Stamp};
use crate::app::{App, date};
use crate::code::Code;
use crate::packs::Pack;
use crate::problem::{Problem, require};
use crate::room::{DeviceId, Room, RoomEvent};
use crate::token::TokenHash;

/// How many of each device's commands are remembered. A client has only a few unanswered at once.
const IDS_KEPT: usize = 128;
/// A move that no tap asked for (a sentence's end, a clock) may wait this long to share a commit.
const UNASKED_WAITS: Duration = Duration::from_millis(20);

#[derive(Debug)]
pub(super) struct Table {
    pub code: Code,
    /// How many records the log has.
    pub seq: u32,
    pub room: Room,
    pub hosted: Hosted,
    done: HashMap<DeviceId, VecDeque<u64>>,
}

/// Stores a new table. With no `host`, the first to sit down has the role.
pub(crate) async fn open(
    app: &App,
    game: GameKind,
    lang: Lang,
    host: Option<TokenHash>,
) -> Result<Code, Problem> {
    // In La Fabrique the first to sit down is a child.
    require(
        host.is_some() || game != GameKind::Builder,
        Problem::BadToken,
    )?;
    let mut events = vec![
        Event::Opened(game),
        Event::Room(RoomEvent::LanguageSet { lang }),
        Hosted::new(game).opening(),
    ];
    if let Some(token) = host {
        events.push(Event::Room(RoomEvent::DeviceAdded { token }));
        events.push(Event::Room(RoomEvent::HostChanged {
            device: Some(DeviceId(0)),
        }));
    }
    let record = Record { by: None, events }.json();
    loop {
        let code = Code::random();
        match app
            .store
            .append(code.as_str(), 0, date(), record.clone())
            .await
        {
            Err(store::Error::Conflict) => {}
            stored => return Ok(stored.map(|()| code)?),
        }
    }
}

impl Table {
    pub async fn load(app: &App, code: Code) -> Result<Self, Problem> {
        Self::replay(app, code, |_, _| {}).await
    }

    /// `before` sees the table as it was before each move, and that move's events.
    pub async fn replay(
        app: &App,
        code: Code,
        mut before: impl FnMut(&Self, &[Event]),
    ) -> Result<Self, Problem> {
        let damaged = |seq: usize| {
            if app.is_among_other_versions() {
                return Problem::StorageFailed;
            }
            tracing::error!(table = code.as_str(), seq, "a record cannot be read");
            Problem::TableDamaged
        };
        let log = app.store.log(code.as_str()).await?;
        let read = |(seq, json): (usize, &String)| {
            serde_json::from_str::<Record>(json).map_err(|_| damaged(seq))
        };
        let records = log
            .iter()
            .enumerate()
            .map(read)
            .collect::<Result<Vec<_>, _>>()?;
        let Some(&Event::Opened(game)) =
            records.first().ok_or(Problem::NoSuchTable)?.events.first()
        else {
            return Err(damaged(0));
        };
        let mut table = Self {
            code,
            seq: 0,
            room: Room::default(),
            hosted: Hosted::new(game),
            done: HashMap::new(),
        };
        for record in &records {
            before(&table, &record.events);
            let packs = match packs_of(app, record).await {
                Err(Problem::NoSuchDeck) => return Err(damaged(table.seq as usize)),
                packs => packs?,
            };
            table.apply(app, record, &packs);
        }
        table.hosted.restart_clocks(app.now());
        Ok(table)
    }

    pub async fn commit(&mut self, app: &App, record: &Record) -> Result<(), Problem> {
        let packs = packs_of(app, record).await?;
        app.packs.lend(&packs, self.code).await?;
        let (metrics, began) = (&app.config.metrics, Instant::now());
        let patience = if record.by.is_some() {
            Duration::ZERO
        } else {
            UNASKED_WAITS
        };
        let stored = app
            .store
            .append_within(
                patience,
                self.code.as_str(),
                self.seq,
                date(),
                record.json(),
            )
            .await
            .inspect_err(|_| _ = metrics.moves_failed.inc());
        if let Err(error @ (store::Error::Conflict | store::Error::Unreachable(_))) = &stored {
            // The log may hold this move, or another's, so the command can be neither acknowledged
            // nor refused. Its client sends it again, to a table that has read the log afresh.
            tracing::warn!(%error, table = self.code.as_str(), "a table is reopened");
            app.tables.stop(self.code);
            return std::future::pending().await;
        }
        stored?;
        metrics.move_seconds.observe(began.elapsed().as_secs_f64());
        self.apply(app, record, &packs);
        Ok(())
    }

    pub fn has_done(&self, device: DeviceId, id: &str) -> bool {
        self.done
            .get(&device)
            .is_some_and(|ids| ids.contains(&digest(id)))
    }

    fn apply(&mut self, app: &App, record: &Record, mut packs: &[Arc<Pack>]) {
        let now = app.now();
        for event in &record.events {
            if let Event::Room(event) = event {
                self.room.apply(event);
            }
            let (its_packs, rest) = packs.split_at(event.packs().len());
            self.hosted.apply(event, its_packs, now);
            packs = rest;
        }
        if let Some(Stamp { device, id }) = &record.by {
            let ids = self.done.entry(*device).or_default();
            if ids.len() == IDS_KEPT {
                ids.pop_front();
            }
            ids.push_back(digest(id));
        }
        self.seq += 1;
    }
}

/// Those of each event, laid end to end.
async fn packs_of(app: &App, record: &Record) -> Result<Vec<Arc<Pack>>, Problem> {
    let mut packs = Vec::new();
    for event in &record.events {
        for id in event.packs() {
            packs.push(app.packs.get(id).await?);
        }
    }
    Ok(packs)
}

fn digest(id: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    hasher.finish()
}
