//! Spoilt messages and texts. `FUZZ_CASES=N` runs a longer campaign.

use std::num::NonZeroU32;

use language::{Family, Lang};
use rand::Rng;
use rand::seq::IndexedRandom;
use referee::{Element, Reading};
use testkit::{Client, Party, Value, command, fuzz, json, token};

use crate::support::Server;

const TALE: &str =
    "Il était une fois M. Loup, qui n’aimait pas l’épée du roi… « Où est-elle ? » dit-il.\nFin.";

fn tale_messages(client: &Client) -> Vec<Value> {
    let (typed, turn, card) = (
        &client.state["play"]["typed"],
        &client.view()["turn"],
        &client.hand()["cards"][0],
    );
    let keys = json!({ "type": "write", "seat": client.seat(), "floor": typed["floor"], "from": typed["taken"], "text": TALE });
    let interrupt = json!({ "type": "interrupt", "turn": turn, "card": card, "by": "mention" });
    let words = json!({ "at": 3, "text": "était" });
    vec![
        keys.clone(),
        keys,
        json!({ "type": "react", "seat": 0, "reaction": "gasp" }),
        command!(
            tale.act,
            seat = client.seat(),
            action = interrupt,
            words = words
        ),
        command!(
            tale.write_blank,
            blank = json!({ "kind": "item", "label": "Une clé" })
        ),
        command!(
            tale.set_settings,
            settings = client.state["setup"]["settings"]
        ),
        command!(
            tale.set_first_teller,
            first_teller = json!({ "type": "named", "seat": 1 })
        ),
        command!(tale.choose_decks, decks = ["tale", "tale-extra"]),
        command!(tale.deal_in, seat = 3),
        command!(tale.direct, action = "stop"),
        command!(tale.start),
        command!(tale.start),
    ]
}

fn builder_messages(client: &Client) -> Vec<Value> {
    let mut settings = client.state["you"]["private"]["table"]["settings"].clone();
    if settings.is_object() {
        (settings["set_aside"], settings["first"]) = (json!([1, 2]), json!(1));
    }
    let splice = json!({ "start": 0, "end": 0, "text": TALE });
    let revision = &client.workshop()["stories"][0]["revision"];
    vec![
        command!(
            builder.write,
            game = client.workshop()["number"],
            seat = 0,
            revision = revision,
            splice = splice
        ),
        command!(builder.set_settings, settings = settings),
        command!(builder.add_child, name = "Zoé", animal = "cat"),
        command!(builder.choose_animal, seat = 0, animal = "fox"),
        command!(builder.admit, device = 1, seats = [0], shared = false),
        command!(builder.dismiss, device = 1),
        command!(builder.knock),
        command!(builder.abandon),
        command!(builder.start),
    ]
}

/// An offer or another message: as it should be, with one value spoilt, or with its bytes spoilt.
fn message(client: &Client, rng: &mut impl Rng) -> String {
    let mut all = match client.state["setup"]["game"].as_str() {
        Some("tale") => tale_messages(client),
        _ => builder_messages(client),
    };
    all.extend([
        command!(room.sit, name = "Zoé"),
        command!(room.rename, seat = 0, name = "Éloi"),
        command!(room.leave, seat = 2),
        command!(room.claim, seat = 1),
        command!(
            room.answer_claim,
            claim = json!({ "seat": 1, "device": 2 }),
            grant = true
        ),
        command!(room.mark, seat = 1, gentle = true, beginner = true),
        command!(room.order, seats = [2, 0, 1]),
    ]);
    let offer = client.choose(rng).filter(|_| rng.random_bool(0.4));
    let mut message = offer.unwrap_or_else(|| all.choose(rng).unwrap().clone());
    if rng.random_bool(0.6) {
        fuzz::json(&mut message, rng);
    }
    if message.get("type").is_none() {
        message = json!({ "type": "command", "id": token(), "command": message });
    }
    let text = message.to_string();
    if rng.random_bool(0.1) {
        fuzz::text(&text, rng)
    } else {
        text
    }
}

#[test]
fn no_message_stops_a_table_or_spoils_its_log() {
    let mut server = Server::with(|config| config.limits.new_tables = NonZeroU32::MAX);
    fuzz::cases(12, |rng| {
        let mut devices = if rng.random_bool(0.6) {
            let mut party = Party::seated(server.site, 3);
            party[0].must(command!(tale.set_medium, medium = "typed"));
            party.start();
            party.0
        } else {
            let adult = server.site.workshop(&["Léa", "Tom", "Isa"]);
            vec![
                adult.again(server.site),
                server.site.visit(&adult.code),
                adult,
            ]
        };
        // Its answer comes after that of the message before it, if that one has any.
        let probe = command!(room.leave, seat = 65_535);
        for round in 0..150 {
            let device = &mut devices[round % 3];
            if round % 45 < 3 {
                // A new socket may send at once what an old one would have to wait for.
                *device = device.again(server.site);
            }
            let text = message(device, rng);
            device.send(text.as_str());
            assert!(
                matches!(device.ask_as("probe", &probe), Ok(Some(_))),
                "{text}"
            );
        }
        let before = devices[0].again(server.site);
        server.restart();
        let after = before.again(server.site);
        assert!(after.seq() >= before.seq());
        assert_eq!(after.state["room"]["seats"], before.state["room"]["seats"]);
        assert_eq!(after.workshop(), before.workshop());
    });
}

#[test]
fn no_bytes_trouble_the_readers_of_text() {
    let utf16: Vec<u8> = TALE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        TALE.as_bytes(),
        TALE.as_bytes(),
        &utf16,
        b"L\x92\xe9p\xe9e du roi. C\x9cur\r\n",
    ];
    fuzz::cases(1500, |rng| {
        let bytes = fuzz::bytes(files.choose(rng).unwrap(), rng);
        let text =
            language::decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into());
        let (line, lang) = (language::tidy_line(&text), *Lang::ALL.choose(rng).unwrap());
        assert_eq!(language::tidy_line(&line), line, "{text:?}");
        assert!(!line.contains(char::is_control), "{text:?}");
        let element = Element::new(&fuzz::text("L’épée du roi", rng), Family::Item, &[], lang);
        let span = Reading::new(&text, lang).judge(&element).span;
        let ranges = language::sentences(&text, lang)
            .ranges
            .into_iter()
            .chain(language::words(&text, lang));
        assert!(
            ranges.chain(span).all(|range| text.get(range).is_some()),
            "{text:?}"
        );
    });
}
