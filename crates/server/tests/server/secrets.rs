//! Every message to each seat and spectator, over whole games, holds nobody else's secret.
//!
//! Cards are small numbers, which a search cannot tell from counts. So each game is played again with
//! other cards in every place that the observer never saw, and the observer must be sent the very same.

use std::collections::{BTreeSet, HashMap};
use std::thread;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};
use testkit::{Client, Party, Value, command, items, json, store_log, stored_log, timeless};

use crate::support::Server;

const PLAYERS: usize = 4;
const DEAL: &str = "/events/0/tale/dealt/deal";

/// Who sends what. A `write` is a keystroke, and anything else a command.
type Move = (usize, Value);
type Swaps = HashMap<u64, u64>;

/// A copy of a table that has just been dealt, with some cards swapped. Its last device is a table screen.
fn copy(server: &Server, dealt: &Party, code: &str, swaps: &Swaps) -> Party {
    let mut log = stored_log(server.data.path(), &dealt.code());
    let deal = log.last_mut().unwrap().pointer_mut(DEAL).unwrap();
    for part in ["hands", "story_pile", "ending_pile"] {
        swap(&mut deal[part], swaps);
    }
    store_log(server.data.path(), code, &log);
    let tokens = dealt
        .iter()
        .map(|player| player.token.as_deref())
        .chain([None]);
    Party(
        tokens
            .map(|token| Client::join(server.site, code, token).unwrap())
            .collect(),
    )
}

fn swap(cards: &mut Value, swaps: &Swaps) {
    match cards {
        Value::Array(cards) => cards.iter_mut().for_each(|card| swap(card, swaps)),
        card => {
            *card = card
                .as_u64()
                .map(|id| *swaps.get(&id).unwrap_or(&id))
                .into()
        }
    }
}

/// Waits out the beat too, which is the only clock that ever runs out here.
fn make(table: &mut Party, number: usize, (who, message): &Move) {
    if message["type"] == "write" {
        let before = table[*who].seq();
        table[*who].say(message);
        table[*who].until(|state| state["seq"].as_u64() > Some(before));
    } else {
        assert_eq!(
            table[*who].ask_as(&number.to_string(), message),
            Ok(None),
            "{message}"
        );
    }
    let is_beat = |clock: &Value| clock["kind"]["type"] == "beat" && clock["running"] == true;
    table[*who].until(|state| !items(&state["play"]["view"]["clocks"]).iter().any(is_beat));
    table.sync();
}

fn play_out(table: &mut Party, rng: &mut ChaCha8Rng) -> Vec<Move> {
    let mut moves = Vec::new();
    for who in (0..PLAYERS).cycle().take(10_000) {
        if table[0].is_over() {
            break;
        }
        let (player, typed) = (&table[who], &table[who].state["play"]["typed"]);
        let tells = player.view()["teller"] == player.seat() && typed["writable"] == true;
        let keys = tells.then(|| {
            let text = "Le roi et le loup virent une épée dans la forêt.\n";
            json!({ "type": "write", "seat": who, "floor": typed["floor"], "from": typed["taken"], "text": text })
        });
        // In the end nobody draws, for a pile that ran out would be shuffled differently each time.
        let draws = ["pass", "interrupt", "challenge", "object"].map(Value::from);
        let may_draw = player.view()["pile"].as_u64() > Some(55) && moves.len() < 150;
        // An open interrupt has to go to a vote, since its clock does not run out.
        let may_draw = may_draw || player.view()["phase"]["type"] == "interrupt";
        let allowed = |command: &Value| {
            let kind = &command["tale"]["action"]["type"];
            kind != "withdraw" && (may_draw || !draws.contains(kind))
        };
        if let Some(command) = player.choose(rng).filter(allowed) {
            for message in keys.into_iter().chain([command]) {
                moves.push((who, message));
                make(table, moves.len(), moves.last().unwrap());
            }
        }
    }
    assert!(table[0].is_over());
    moves
}

/// Swaps each card that `observer` never held, nor saw turned up, for another such card of its pile.
fn unseen_by(observer: usize, log: &[Value]) -> Swaps {
    let deal = log.iter().find_map(|record| record.pointer(DEAL)).unwrap();
    let events = log
        .iter()
        .flat_map(|record| items(&record["events"]))
        .map(|event| &event["tale"]["game"]);
    let own = events
        .clone()
        .map(|event| &event["secret"])
        .filter(|drew| drew["seat"] == observer);
    let shown = events
        .map(|event| &event["news"])
        .chain(own)
        .chain(items(&deal["turned_up"]));
    let seen = shown
        .map(|event| &event["card"])
        .chain(items(&deal["hands"][observer]));
    let seen: BTreeSet<u64> = seen.filter_map(Value::as_u64).collect();

    let places = items(&deal["hands"])
        .iter()
        .chain([&deal["story_pile"], &deal["ending_pile"]]);
    let unseen = places
        .flat_map(items)
        .filter_map(Value::as_u64)
        .filter(|card| !seen.contains(card));
    let cards = &decks::built_in("tale").unwrap().cards;
    let (endings, story): (Vec<_>, Vec<_>) =
        unseen.partition(|&id| cards[id as usize].kind == decks::Kind::Ending);
    let rotate = |pile: &[u64]| {
        pile.iter()
            .copied()
            .zip(pile.iter().copied().cycle().skip(1))
            .collect::<Vec<_>>()
    };
    rotate(&endings).into_iter().chain(rotate(&story)).collect()
}

/// The endings are shown once the game is won (T36), and only then.
fn without_curtain(mut message: Value) -> Value {
    let view = message.pointer_mut("/play/view");
    if let Some(view) = view.filter(|view| view["phase"]["type"] == "won") {
        view["curtain"].take();
    }
    message
}

/// Up to a last answer from the table, so that nothing is still on its way.
fn transcript(observer: &mut Client) -> Vec<String> {
    observer
        .ask_as("last", &command!(room.leave, seat = 99))
        .unwrap();
    let heard = observer
        .heard
        .iter()
        .filter(|heard| heard["problem"]["code"] != "too_many_messages");
    heard
        .map(|heard| without_curtain(timeless(heard)))
        .map(|heard| heard.to_string().replace(&observer.code, ""))
        .collect()
}

fn nobody_learns_a_secret(medium: &str) {
    let server = Server::start();
    let mut dealt = Party::seated(server.site, PLAYERS);
    dealt[0].must(command!(
        room.mark,
        seat = 1,
        gentle = false,
        beginner = true
    ));
    dealt[0].must(command!(tale.set_medium, medium = medium));
    dealt[0].must(command!(tale.set_glow, glow = true));
    dealt.start();
    let mut first = copy(&server, &dealt, "AAAAAA", &Swaps::new());
    let moves = play_out(&mut first, &mut ChaCha8Rng::seed_from_u64(1));
    let log = stored_log(server.data.path(), "AAAAAA");
    let sent: Vec<_> = first.iter_mut().map(transcript).collect();

    for token in dealt.iter().flat_map(|player| &player.token) {
        let hash = hex::encode(Sha256::digest(token));
        assert!(
            sent.iter()
                .flatten()
                .all(|text| !text.contains(token) && !text.contains(&hash))
        );
    }
    let again = |observer: usize, code: &str| {
        let swaps = unseen_by(observer, &log);
        let mut table = copy(&server, &dealt, code, &swaps);
        for (number, (who, mut message)) in (1..).zip(moves.iter().cloned()) {
            if let Some(card) = message.pointer_mut("/tale/action/card") {
                swap(card, &swaps);
            }
            make(&mut table, number, &(who, message));
        }
        let told: Vec<_> = table.iter_mut().map(transcript).collect();
        assert!(told != sent, "the secrets did not change");
        let told = &told[observer];
        told.iter()
            .zip(&sent[observer])
            .for_each(|(now, before)| assert_eq!(now, before));
        assert_eq!(told.len(), sent[observer].len());
    };
    thread::scope(|scope| {
        for (observer, code) in ["AAAAAB", "AAAAAC", "AAAAAD", "AAAAAE", "AAAAAF"]
            .into_iter()
            .enumerate()
        {
            scope.spawn(move || again(observer, code));
        }
    });
}

#[test]
fn in_a_spoken_tale_nobody_learns_a_secret() {
    nobody_learns_a_secret("spoken");
}

#[test]
fn in_a_typed_tale_nobody_learns_a_secret() {
    nobody_learns_a_secret("typed");
}

#[test]
fn in_la_fabrique_a_device_that_was_not_let_in_learns_no_name_and_no_story() {
    let server = Server::start();
    let mut adult = server.site.workshop(&["Apolline", "Barnabé"]);
    let (screen, mut knocker) = (
        server.site.watch(&adult.code),
        server.site.visit(&adult.code),
    );
    knocker.must(command!(builder.knock));
    adult.must(adult.write_on("Un dragon enrhumé"));
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    while !adult.is_over() {
        adult.must(adult.choose(rng).unwrap());
    }
    let secrets = ["Apolline", "Barnabé", "enrhumé", "boards"];
    let holds =
        |client: &mut Client| secrets.map(|secret| transcript(client).concat().contains(secret));
    assert_eq!(holds(&mut adult), [true; 4]);
    for mut outsider in [screen, knocker] {
        assert_eq!(holds(&mut outsider), [false; 4]);
    }
}
