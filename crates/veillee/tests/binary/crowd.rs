//! Tables that play on by themselves, reconnect as a phone would, and remember what they were told.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use testkit::{Client, Closed, Party, Site, Value, command, eventually, items, timeless, token};

use crate::told::Told;

/// The web client's waits between tries, in milliseconds.
const RETRY_AFTER: [u64; 4] = [100, 400, 1000, 2000];

pub struct Crowd {
    shared: Arc<Shared>,
    tables: Vec<JoinHandle<Told>>,
}

#[derive(Default)]
struct Shared {
    site: Mutex<Option<Site>>,
    moves: AtomicUsize,
    last_game: AtomicBool,
    like_phones: AtomicBool,
    /// For each device, its last `seq` and when it saw it.
    progress: Mutex<HashMap<String, (u64, Instant)>>,
    longest_pause: Mutex<Duration>,
}

impl Crowd {
    /// Half play Le Conte, on three phones, and half La Fabrique.
    pub fn gather(site: Site, tables: u64, seed: u64) -> Self {
        let shared = Arc::new(Shared::default());
        *shared.site.lock().unwrap() = Some(site);
        let table = |number: u64| {
            let devices = if number.is_multiple_of(2) {
                let mut party = Party::seated(site, 3);
                party.set_clock("objection", 200);
                party.set_clock("ending", 2000);
                party.start();
                party.0
            } else {
                vec![site.workshop(&["Léa", "Tom"])]
            };
            let told = Told {
                code: devices[0].code.clone(),
                ..Told::default()
            };
            Table {
                devices,
                told,
                shared: shared.clone(),
                rng: ChaCha8Rng::seed_from_u64(seed << 32 | number),
            }
        };
        let tables: Vec<_> = (0..tables).map(table).collect();
        let tables = tables
            .into_iter()
            .map(|table| thread::spawn(|| table.play()))
            .collect();
        Self { shared, tables }
    }

    /// Devices ping, give up on a silent socket and wait between tries, as the web client does.
    pub fn with_a_phone_s_patience(self) -> Self {
        self.shared.like_phones.store(true, SeqCst);
        self
    }

    /// Waits until every device has seen a new move. Returns the longest that any of them went
    /// without one, since this was last asked.
    pub fn longest_pause(&self) -> Duration {
        self.wait_for(10 * self.tables.len());
        let asked = Instant::now();
        eventually(|| {
            let progress = self.shared.progress.lock().unwrap();
            progress.values().all(|(_, seen)| *seen > asked)
        });
        std::mem::take(&mut self.shared.longest_pause.lock().unwrap())
    }

    /// `None` while there is no server: its port may go to another test's.
    pub fn send_to(&self, site: Option<Site>) {
        *self.shared.site.lock().unwrap() = site;
    }

    pub fn wait_for(&self, moves: usize) {
        let goal = self.shared.moves.load(SeqCst) + moves;
        eventually(|| self.shared.moves.load(SeqCst) >= goal);
    }

    /// Lets every table play its game to the end.
    pub fn finish(self) -> Vec<Told> {
        self.shared.last_game.store(true, SeqCst);
        self.tables
            .into_iter()
            .map(|table| table.join().unwrap())
            .collect()
    }
}

impl Shared {
    fn note_progress(&self, device: &Client) {
        let (mut progress, now) = (
            self.progress.lock().unwrap(),
            (device.seq(), Instant::now()),
        );
        let last = progress.entry(device.token.clone().unwrap()).or_insert(now);
        if now.0 > last.0 {
            let mut longest = self.longest_pause.lock().unwrap();
            *longest = last.1.elapsed().max(*longest);
            *last = now;
        }
    }
}

struct Table {
    devices: Vec<Client>,
    told: Told,
    shared: Arc<Shared>,
    rng: ChaCha8Rng,
}

impl Table {
    fn play(mut self) -> Told {
        let mut chances_left = 20_000;
        for who in (0..self.devices.len()).cycle() {
            thread::sleep(Duration::from_millis(self.rng.random_range(0..50)));
            while self.listen(who).is_err() {
                self.reconnect(who);
            }
            let (device, last_game) = (&self.devices[who], self.shared.last_game.load(SeqCst));
            chances_left -= i32::from(last_game);
            assert!(chances_left > 0, "this game does not end: {}", device.state);
            let command = match (device.is_over(), device.workshop().is_null()) {
                (true, _) if last_game => break,
                (true, true) => Some(command!(tale.start)),
                (true, false) => Some(command!(builder.start)),
                (false, false) if self.rng.random_bool(0.1) => Some(device.write_on("Puis. ")),
                (false, _) => device.choose(&mut self.rng),
            };
            if let Some(command) = command {
                self.ask(who, &command);
            }
        }
        self.told
    }

    fn ask(&mut self, who: usize, command: &Value) {
        let id = token();
        loop {
            match self.devices[who].ask_as(&id, command) {
                Ok(Some(_)) => return self.told.refused.push(id),
                Ok(None) => {
                    self.shared.moves.fetch_add(1, SeqCst);
                    return self.told.accepted.push(id);
                }
                Err(Closed) => {
                    self.told.resent += 1;
                    (0..self.devices.len()).for_each(|device| self.reconnect(device));
                }
            }
        }
    }

    fn listen(&mut self, who: usize) -> Result<(), Closed> {
        let device = &mut self.devices[who];
        device.watchful = self.shared.like_phones.load(SeqCst);
        let mut read = device.poll(Duration::ZERO);
        while let Ok(Some(_)) = read {
            read = device.poll(Duration::ZERO);
        }
        for heard in device
            .heard
            .drain(..)
            .filter(|heard| !items(&heard["news"]).is_empty())
        {
            let first = self.told.news.entry(heard["seq"].as_u64().unwrap());
            assert_eq!(
                *first.or_insert_with(|| heard["news"].clone()),
                heard["news"]
            );
        }
        self.shared.note_progress(device);
        read.map(drop)
    }

    /// The table must come back no older than this device last saw it.
    fn reconnect(&mut self, who: usize) {
        let _ = self.listen(who);
        let (old, mut joined) = (&self.devices[who], None);
        let mut waits = RETRY_AFTER.into_iter();
        eventually(|| {
            if old.watchful {
                thread::sleep(Duration::from_millis(
                    waits.next().unwrap_or(RETRY_AFTER[3]),
                ));
            }
            let site = *self.shared.site.lock().unwrap();
            match site.map(|site| old.rejoin(site)) {
                Some(Err(error)) => assert_ne!(error["fatal"], true, "{error}"),
                tried => joined = tried.and_then(Result::ok),
            }
            joined.is_some()
        });
        let new = joined.unwrap();
        assert!(new.seq() >= old.seq(), "{} went back", old.code);
        if new.seq() == old.seq() {
            assert_eq!(timeless(&new.state)["play"], timeless(&old.state)["play"]);
            assert_eq!(new.state["you"]["private"], old.state["you"]["private"]);
        }
        self.devices[who] = new;
    }
}
