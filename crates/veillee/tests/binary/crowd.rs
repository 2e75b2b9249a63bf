//! Tables that play on by themselves, reconnect as a phone would, and remember what they were told.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use testkit::{Client, Closed, Party, Site, Value, command, eventually, items, timeless, token};

pub struct Crowd {
    shared: Arc<Shared>,
    tables: Vec<JoinHandle<Told>>,
}

#[derive(Default)]
struct Shared {
    site: Mutex<Option<Site>>,
    moves: AtomicUsize,
    last_game: AtomicBool,
}

#[derive(Default)]
pub struct Told {
    pub code: String,
    /// Commands' ids.
    pub accepted: Vec<String>,
    pub refused: Vec<String>,
    pub resent: usize,
    /// By `seq`.
    pub news: BTreeMap<u64, Value>,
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
        read.map(drop)
    }

    /// The table must come back no older than this device last saw it.
    fn reconnect(&mut self, who: usize) {
        let _ = self.listen(who);
        let (old, mut joined) = (&self.devices[who], None);
        eventually(|| {
            let site = *self.shared.site.lock().unwrap();
            joined = site.and_then(|site| Client::join(site, &old.code, old.token.as_deref()).ok());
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
