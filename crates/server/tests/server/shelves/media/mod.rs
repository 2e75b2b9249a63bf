//! Voices and drawings, through their routes.

mod at_table;
mod on_shelves;
mod spoken_tale;

use std::f32::consts::TAU;
use std::io::Cursor;

use server::{Config, ListeningConfig};
use testkit::{Client, Reply, Site, Value, command, items, json, token};

use super::{Shelf, accepted, text};
use crate::support::Server;

/// It takes sound, and has no speech model.
pub fn server_with(change: impl FnOnce(&mut Config)) -> Server {
    Server::with(|config| {
        config.listening = Some(ListeningConfig {
            models: "no models".into(),
            model: None,
        });
        change(config);
    })
}

/// As a microphone gives it.
pub fn tone(hertz: f32, seconds: usize) -> Vec<u8> {
    let sample = |at| ((TAU * hertz * at as f32 / 16_000.0).sin() * 8000.0) as i16;
    (0..seconds * 16_000)
        .flat_map(|at| sample(at).to_le_bytes())
        .collect()
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    let picture = image::GrayImage::from_fn(width, height, |x, y| [(x * y) as u8].into());
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

/// One story's, as one device reaches them.
pub struct Album {
    site: Site,
    path: String,
    secret: (&'static str, String),
}

impl Album {
    pub fn at_table(device: &Client, story: &str) -> Self {
        Self {
            site: device.site,
            path: format!("/api/tables/{}/media/{story}", device.code),
            secret: ("table-token", device.token.clone().unwrap()),
        }
    }

    pub(super) fn on_shelf(shelf: &Shelf, story: &str) -> Self {
        Self {
            site: shelf.site,
            path: format!("/api/shelf/media/{story}"),
            secret: ("shelf-key", shelf.key.clone()),
        }
    }

    pub fn ask(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        let (path, secret) = (
            format!("{}{path}", self.path),
            (self.secret.0, &*self.secret.1),
        );
        self.site.request(method, &path, &[secret], body)
    }

    pub fn put(&self, query: &str, body: &[u8]) -> Reply {
        self.ask("PUT", &format!("/{}?{query}", token()), body)
    }

    /// Returns its id.
    #[track_caller]
    pub fn record(&self, spot: &str, hertz: f32) -> String {
        let query = format!("kind=voice&spot={spot}&replace=true");
        text(&accepted(&self.put(&query, &tone(hertz, 2)))["id"])
    }

    #[track_caller]
    pub fn list(&self) -> Vec<Value> {
        items(&accepted(&self.ask("GET", "", &[]))).to_vec()
    }

    /// Each one's spot and bytes.
    #[track_caller]
    pub fn contents(&self) -> Vec<(String, Vec<u8>)> {
        let read = |medium: &Value| {
            let reply = self.ask("GET", &format!("/{}", text(&medium["id"])), &[]);
            assert_eq!(reply.status, 200);
            (text(&medium["spot"]), reply.body)
        };
        let mut contents: Vec<_> = self.list().iter().map(read).collect();
        contents.sort();
        contents
    }

    pub fn remove(&self, id: &str) -> Reply {
        self.ask("DELETE", &format!("/{id}"), &[])
    }
}

/// The adult's device, as Zoé begins to tell and Léo waits.
fn telling(site: Site, recording: bool) -> Client {
    let mut adult = site.host("builder");
    let mut settings = adult.state["you"]["private"]["table"]["settings"].clone();
    settings["rules"] = json!({ "mode": "deal", "variants": ["no_trading"], "rounds": 1 });
    settings["recording"] = json!(recording);
    adult.must(command!(builder.set_settings, settings = settings));
    for name in ["Zoé", "Léo"] {
        adult.must(command!(builder.add_child, name = name));
    }
    adult.must(command!(builder.start));
    adult
}

pub fn story_at(device: &Client, board: usize) -> String {
    text(&device.workshop()["stories"][board]["id"])
}

pub fn card_spot(device: &Client, board: usize, slot: usize) -> String {
    format!(
        "card:{}",
        device.workshop()["view"]["boards"][board]["slots"][slot]
    )
}

pub fn stored(server: &Server) -> u32 {
    let count = "SELECT count(*) FROM media_bytes";
    server
        .database()
        .query_row(count, [], |row| row.get(0))
        .unwrap()
}
