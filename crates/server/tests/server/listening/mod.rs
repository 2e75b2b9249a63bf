//! Listening, with the real model and a recorded French voice.

mod captions;
mod dictation;
mod microphones;
mod models;

use std::path::PathBuf;

use server::{ListeningConfig, SpeechModel};
use testkit::{Client, Party, Site, Value, command, json, voice};

use crate::support::Server;

const SECOND: usize = 16_000;

fn server_with(model: PathBuf) -> Server {
    Server::with(|config| {
        config.listening = Some(ListeningConfig {
            models: PathBuf::new(),
            model: Some(SpeechModel::Folder(model)),
        });
    })
}

fn listening_server() -> Server {
    server_with(voice::model())
}

/// A spoken game that is listened to, with the host telling.
fn listened_party(site: Site, players: usize, prepare: impl FnOnce(&mut Party)) -> Party {
    let mut party = Party::seated(site, players);
    party[0].must(command!(tale.set_listening, listening = true));
    prepare(&mut party);
    party.start();
    party
}

fn open_microphone(client: &mut Client, purpose: &str) {
    client.say(&json!({ "type": "microphone", "purpose": purpose }));
}

/// Sends sound at once, and returns when the table has taken it in.
fn send(client: &mut Client, sound: &[f32]) {
    client.send_sound(sound);
    client.refused(command!(room.leave, seat = 999));
}

/// A room in which nobody speaks. It is not quite zero, as a muted microphone is.
fn quiet(samples: usize) -> Vec<f32> {
    (0..samples).map(|at| (at % 3) as f32 / 16_000.0).collect()
}

/// The last message of this type, or null.
fn last(client: &Client, kind: &str) -> Value {
    let found = client.heard.iter().rfind(|message| message["type"] == kind);
    found.cloned().unwrap_or_default()
}

/// Reads until the last `listening` is so.
#[track_caller]
fn until_listening(client: &mut Client, holds: impl Fn(&Value) -> bool) -> Value {
    while !holds(&last(client, "listening")) {
        client.next("listening");
    }
    last(client, "listening")
}

fn fault(client: &mut Client) -> Value {
    client.next("not_heard")["fault"].take()
}
