//! A table as its log makes it.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use platform::Fault;
use room::{DeviceId, Event, Game, GameEvent, Pack, Reach, Room, RoomEvent, Services};
use rules::Millis;
use serde::Deserialize;
use story::{Code, Reader, Readers, Writing, require};

use crate::journal::Entry;
use crate::log_size::{Author, LogSize};
use crate::record::{Record, Stamp};

/// How many of each device's commands are remembered. A client has only a few unanswered at once.
const IDS_KEPT: usize = 128;

pub(crate) struct TableState<G> {
    pub code: Code,
    /// How many records the log has.
    pub seq: u32,
    size: LogSize,
    pub room: Room,
    pub game: G,
    done: HashMap<DeviceId, VecDeque<u64>>,
    /// As they were last stored, if that is known.
    readers: Option<Readers<DeviceId>>,
}

impl<G: Game> TableState<G> {
    pub fn new(code: Code, options: G::Options) -> Self {
        Self {
            code,
            seq: 0,
            size: LogSize::default(),
            room: Room::default(),
            game: G::new(options),
            done: HashMap::new(),
            readers: None,
        }
    }

    /// Takes the next record of a log that is being read again.
    pub async fn replay(&mut self, json: &str, services: &Services) -> Result<Record<G>, Fault> {
        let record = Record::read(json).filter(|record| record.opens == (self.seq == 0));
        let packs = match &record {
            Some(record) => packs_of(record, services).await?,
            None => None,
        };
        let Some((record, packs)) = record.zip(packs) else {
            let (table, seq) = (self.code.as_str(), self.seq);
            tracing::error!(table, seq, "a record cannot be read");
            return Err(Fault::TableDamaged);
        };
        self.size.count(self.author(&record), json);
        self.apply(&record, &packs, services.platform.now());
        Ok(record)
    }

    /// Takes a new move, and gives what must be stored for it. Unless that is, this state is of no
    /// more use. After an error, nothing has changed.
    pub async fn advance(
        &mut self,
        record: &Record<G>,
        services: &Services,
    ) -> Result<Entry, Fault> {
        let author = self.author(record);
        require(self.size.has_room_for(author), Fault::LogFull)?;
        let packs = packs_of(record, services).await?.ok_or(Fault::NotFound)?;
        let (seq, json) = (self.seq, record.json());
        self.size.count(author, &json);
        self.apply(record, &packs, services.platform.now());
        let ids = packs.iter().map(|pack| &pack.id);
        Ok(Entry {
            code: self.code,
            seq,
            record: json,
            asked: record.by.is_some() || record.opens,
            packs: ids
                .filter(|id| !services.packs.is_built_in(id))
                .cloned()
                .collect(),
            writing: self.writing(record),
        })
    }

    pub fn has_done(&self, device: DeviceId, id: &str) -> bool {
        (self.done.get(&device)).is_some_and(|ids| ids.contains(&digest(id)))
    }

    fn author(&self, record: &Record<G>) -> Author {
        let device = record.by.as_ref().map(|stamp| stamp.device);
        Author::of(device, &self.game, &self.room)
    }

    fn apply(&mut self, record: &Record<G>, mut packs: &[Arc<Pack>], now: Millis) {
        for event in &record.events {
            match event {
                Event::Room(event) => {
                    if let RoomEvent::DeviceReplaced { device, .. } = event {
                        self.done.remove(device);
                    }
                    self.room.apply(event);
                }
                Event::Game(event) => {
                    let its_packs;
                    (its_packs, packs) = packs.split_at(event.packs().len());
                    self.game.apply(event, &self.room, its_packs, now);
                }
            }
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

    /// What the record that was just applied did to stories.
    fn writing(&mut self, record: &Record<G>) -> Writing {
        let changes = self.game.story_changes(&self.room);
        let may_have_changed = changes.iter().any(|change| change.head.is_some())
            || record
                .events
                .iter()
                .any(|event| event.reach() == Reach::Everything);
        let readers = may_have_changed
            .then(|| self.game.readers(&self.room))
            .flatten();
        let readers = readers.filter(|readers| Some(readers) != self.readers.as_ref());
        let with_token = |&Reader { device, unasked }: &Reader<DeviceId>| {
            let device = self.room.token(device)?;
            Some(Reader { device, unasked })
        };
        let tokens = readers.as_ref().map(|readers| Readers {
            game: readers.game,
            devices: readers.devices.iter().filter_map(with_token).collect(),
            inside: (readers.inside.as_ref()).map(|inside| {
                Vec::from_iter(inside.iter().filter_map(|&device| self.room.token(device)))
            }),
        });
        self.readers = readers.or(self.readers.take());
        Writing {
            changes,
            readers: tokens,
        }
    }
}

/// The name of the game that a log's first record opens.
pub fn game_of(first: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct First {
        events: Vec<Opened>,
    }
    #[derive(Deserialize)]
    struct Opened {
        opened: Option<String>,
    }
    let First { events } = serde_json::from_str(first).ok()?;
    events.into_iter().next()?.opened
}

/// Each record as this version writes it, with what it does to stories, for a log that was stored before they were.
pub async fn replay_stories<G: Game>(
    code: Code,
    log: &[String],
    options: G::Options,
    services: &Services,
) -> Result<Vec<(String, Writing)>, Fault> {
    let (mut state, mut writings) = (TableState::<G>::new(code, options), Vec::new());
    for json in log {
        let record = state.replay(json, services).await?;
        writings.push((record.json(), state.writing(&record)));
    }
    Ok(writings)
}

/// Those of each event, laid end to end. `None` if one is gone.
async fn packs_of<G: Game>(
    record: &Record<G>,
    services: &Services,
) -> Result<Option<Vec<Arc<Pack>>>, Fault> {
    let mut packs = Vec::new();
    for event in &record.events {
        for id in event.of_game().map_or(&[][..], GameEvent::packs) {
            packs.push(services.packs.get(id).await?);
        }
    }
    Ok(packs.into_iter().collect())
}

fn digest(id: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    hasher.finish()
}
