use std::ops::{Deref, DerefMut};

use serde_json::json;

use crate::{Client, Site, command, items};

/// The players at a table of Le Conte, one device each, in the order of their seats. The first is the host.
#[derive(Debug)]
pub struct Party(pub Vec<Client>);

impl Party {
    /// In the lobby. The beat is as short as can be, and no other clock runs out during a test.
    /// Disputes go to ballots.
    #[track_caller]
    pub fn seated(site: Site, players: usize) -> Self {
        let host = site.host("tale");
        let guests: Vec<_> = (1..players).map(|_| site.visit(&host.code)).collect();
        let mut party = Self([host].into_iter().chain(guests).collect());
        for (number, player) in party.iter_mut().enumerate() {
            player.sit(&format!("Player {number}"));
        }
        let mut settings = party[0].state["setup"]["settings"].clone();
        settings["show_of_hands"] = json!(false);
        for (clock, length) in settings["durations"].as_object_mut().unwrap() {
            *length = json!(if clock == "beat" { 100 } else { 600_000 });
        }
        party[0].must(command!(tale.set_settings, settings = settings));
        party.sync();
        party
    }

    /// Dealt, with the host telling.
    #[track_caller]
    pub fn playing(site: Site, players: usize) -> Self {
        let mut party = Self::seated(site, players);
        party.start();
        party
    }

    /// Deals, with the host telling.
    #[track_caller]
    pub fn start(&mut self) {
        let first = json!({ "type": "named", "seat": self[0].seat() });
        self[0].must(command!(tale.set_first_teller, first_teller = first));
        self[0].must(command!(tale.start));
        self.sync();
    }

    /// Sets one duration, in the lobby.
    #[track_caller]
    pub fn set_clock(&mut self, clock: &str, millis: u64) {
        let mut settings = self[0].state["setup"]["settings"].clone();
        settings["durations"][clock] = json!(millis);
        self[0].must(command!(tale.set_settings, settings = settings));
    }

    pub fn code(&self) -> String {
        self[0].code.clone()
    }

    /// Reads until everyone has seen the last move that anyone has seen.
    #[track_caller]
    pub fn sync(&mut self) {
        let last = self.iter().map(Client::seq).max();
        for player in self.iter_mut() {
            player.until(|state| state["seq"].as_u64() >= last);
        }
    }

    /// The same devices on new sockets.
    #[track_caller]
    pub fn again(&self, site: Site) -> Self {
        Self(self.iter().map(|player| player.again(site)).collect())
    }

    #[track_caller]
    pub fn teller(&mut self) -> &mut Client {
        self.sync();
        let teller = self[0].view()["teller"].clone();
        let found = self.iter_mut().find(|player| player.seat() == teller);
        found.expect("the teller is not of the party")
    }

    /// The teller plays every card and the ending, and the others applaud.
    #[track_caller]
    pub fn finish(&mut self) {
        let teller = self.teller();
        while !items(&teller.hand()["cards"]).is_empty() {
            teller.play("play_card");
        }
        teller.play("play_ending");
        let winner = teller.seat();
        for player in self.iter_mut().filter(|player| player.seat() != winner) {
            player.play("applaud");
        }
        self.sync();
        assert_eq!(self[0].view()["phase"]["type"], "won");
    }
}

impl Deref for Party {
    type Target = Vec<Client>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Party {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
