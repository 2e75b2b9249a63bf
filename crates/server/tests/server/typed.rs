//! Le Conte in writing.

use testkit::{Client, Party, Site, Value, command, eventually, items, json};

use crate::support::Server;

fn typed_party(site: Site, players: usize, prepare: impl FnOnce(&mut Party)) -> Party {
    let mut party = Party::seated(site, players);
    party[0].must(command!(tale.set_medium, medium = "typed"));
    prepare(&mut party);
    party.start();
    party
}

fn typed(client: &Client) -> &Value {
    &client.state["play"]["typed"]
}

/// Adds to what the seat has typed on this floor.
fn write(client: &mut Client, text: &str) {
    let (seat, floor) = (client.seat(), typed(client)["floor"].clone());
    client.say(
        &json!({ "type": "write", "seat": seat, "floor": floor, "from": u32::MAX, "text": text }),
    );
}

/// Everything sent before this has been dealt with, and its answers read.
fn settle(client: &mut Client) {
    let nothing = json!({ "type": "withdraw", "vote": 99 });
    client.refused(command!(tale.act, seat = client.seat(), action = nothing));
}

fn heard(client: &Client, kind: &str) -> Vec<Value> {
    let messages = client
        .heard
        .iter()
        .filter(|message| message["type"] == kind);
    messages.cloned().collect()
}

/// The settled text, as a newcomer is given it.
fn whole_text(site: Site, code: &str) -> String {
    let page = heard(&Client::join(site, code, None).unwrap(), "page").remove(0);
    let pieces = items(&page["page"]["pieces"]).iter();
    pieces
        .map(|piece| piece["text"].as_str().unwrap())
        .collect()
}

/// A card of this hand whose element is a person, a thing or a place, and its label.
fn plain_card(client: &Client) -> Option<(Value, String)> {
    let pack = format!(
        "/packs/{}",
        client.state["play"]["packs"][0].as_str().unwrap()
    );
    let deck = client.site.request("GET", &pack, &[], &[]).json();
    items(&client.hand()["cards"]).iter().find_map(|id| {
        let card = &deck["cards"][id.as_u64().unwrap() as usize];
        let label = card["label"]["fr"].as_str().unwrap().to_lowercase();
        (card["kind"] != "aspect" && card["kind"] != "event").then(|| (id.clone(), label))
    })
}

/// Deals again until the second player holds such a card.
fn deal_plain_card(party: &mut Party) -> (Value, String) {
    loop {
        if let Some(found) = plain_card(&party[1]) {
            return found;
        }
        party[0].must(command!(tale.direct, action = "stop"));
        party.start();
    }
}

fn interrupt(party: &mut Party, card: &Value) {
    let turn = &party[1].view()["turn"];
    let action = json!({ "type": "interrupt", "turn": turn, "card": card, "by": "mention" });
    let seat = party[1].seat();
    party[1].must(command!(tale.act, seat = seat, action = action));
    party.sync();
}

#[test]
fn keys_are_relayed_and_only_sentences_are_stored_and_sent_once() {
    let mut server = Server::start();
    let mut party = typed_party(server.site, 2, |_| {});
    let seq = party[1].seq();
    write(&mut party[0], "Il pleut.");
    assert_eq!(
        party[1].next("typing"),
        json!({ "type": "typing", "open": "Il pleut." })
    );
    write(&mut party[0], " Il vente. Il");
    party[1].next("state");
    assert_eq!(
        (party[1].seq(), &typed(&party[1])["open"]),
        (seq + 1, &json!("Il"))
    );
    write(&mut party[0], " neige.\n");
    let last = party[1].next("state").to_string();
    assert!(
        last.contains("Il neige.") && !last.contains("vente"),
        "{last}"
    );
    write(&mut party[0], "Pas gardé");
    party[1].next("typing");

    server.restart();
    assert_eq!(
        whole_text(server.site, &party.code()),
        "Il pleut. Il vente. Il neige.\n"
    );
    let back = party[0].again(server.site);
    assert_eq!(
        (&typed(&back)["taken"], &typed(&back)["open"]),
        (&json!(30), &json!(""))
    );
}

#[test]
fn only_the_teller_writes_and_not_during_a_vote() {
    let server = Server::start();
    let mut party = typed_party(server.site, 4, |_| {});
    write(&mut party[1], "Pas mon tour");
    let seat = party[0].seat();
    party[1].say(
        &json!({ "type": "write", "seat": seat, "floor": 0, "from": 0, "text": "Pas ma place" }),
    );
    assert_eq!(party[1].next("error")["problem"]["code"], "not_your_seat");
    party[1].play("challenge");
    write(&mut party[0], "Pendant le vote");
    settle(&mut party[0]);
    assert_eq!(heard(&party[0], "typing"), [] as [Value; 0]);
    assert_eq!(typed(&party[0])["writable"], false);
}

#[test]
fn a_change_of_teller_keeps_the_open_text() {
    let server = Server::start();
    let mut party = typed_party(server.site, 2, |_| {});
    write(&mut party[0], "Un drag");
    party[0].play("pass");
    write(party.teller(), "on");
    settle(&mut party[1]);
    party[0].must(command!(tale.direct, action = "stop"));
    assert_eq!(whole_text(server.site, &party.code()), "Un dragon");
}

#[test]
fn between_two_players_the_referee_advises_and_never_decides() {
    for mentioned in [true, false] {
        let server = Server::start();
        let mut party = typed_party(server.site, 2, |party| party.set_clock("vote", 100));
        let (card, label) = deal_plain_card(&mut party);
        write(
            &mut party[0],
            &format!("Il vit {}", if mentioned { &label } else { "cela" }),
        );
        party[1].next("typing");
        interrupt(&mut party, &card);
        party[0].play("object");
        party[0].until(|state| state["play"]["view"]["phase"]["type"] == "telling");
        let states = heard(&party[0], "state");
        let advice = states
            .iter()
            .map(|state| &state["play"]["typed"]["dispute"]["advice"]);
        let advice = Vec::from_iter(advice.filter(|advice| !advice.is_null()));
        assert_eq!(
            advice,
            [&json!({ "mentioned": mentioned, "sure": true })],
            "{label}"
        );
        assert_eq!(party[0].view()["teller"], 1, "{label}");
    }
}

/// The second player has the floor, and holds this card with this label.
fn telling_with_a_plain_card(site: Site) -> (Party, Value, String) {
    let mut party = typed_party(site, 2, |_| {});
    let (card, label) = deal_plain_card(&mut party);
    party[0].play("pass");
    party.sync();
    let action = json!({ "type": "play_card", "turn": party[1].view()["turn"], "card": card });
    (party, command!(tale.act, seat = 1, action = action), label)
}

fn cards_down(client: &Client) -> usize {
    items(&client.view()["played"]).len()
}

#[test]
fn t10_a_card_goes_back_when_its_sentence_ends_as_nothing_but_its_name() {
    for (rest, stays) in [(". Il pleut", false), (" apparut. Il pleut", true)] {
        let server = Server::start();
        let (mut party, play, label) = telling_with_a_plain_card(server.site);
        write(&mut party[1], &label.to_uppercase());
        party[1].must(play);
        assert_eq!(cards_down(&party[1]), 1, "{label}");
        write(&mut party[1], rest);
        settle(&mut party[1]);
        let page = heard(
            &Client::join(server.site, &party.code(), None).unwrap(),
            "page",
        )
        .remove(0);
        let down = (cards_down(&party[1]), items(&page["page"]["marks"]).len());
        assert_eq!(down, (stays.into(), stays.into()), "{label}{rest}");
    }
}

#[test]
fn t10_a_lone_name_is_kept_neither_by_passing_nor_by_playing_its_card_late() {
    let server = Server::start();
    let (mut party, play, label) = telling_with_a_plain_card(server.site);
    write(&mut party[1], &label);
    party[1].must(play.clone());
    party[1].play("pass");
    assert_eq!(
        (cards_down(&party[1]), &party[1].view()["teller"]),
        (0, &json!(1))
    );
    write(&mut party[1], ".\n");
    assert_eq!(party[1].refused(play)["code"], "name_alone", "{label}");
}

#[test]
fn a_silent_teller_loses_the_turn() {
    let server = Server::start();
    let mut party = typed_party(server.site, 2, |party| {
        party[0].must(command!(tale.choose_preset, preset = "classic"));
        party.set_clock("grace", 100);
        party.set_clock("silence", 100);
    });
    party[1].until(|state| state["play"]["view"]["turn"] != 1);
    assert!(json!(party[1].heard).to_string().contains("fell_silent"));
}

#[test]
fn a_key_winds_the_silence_clock_back() {
    let server = Server::start();
    let mut party = typed_party(server.site, 2, |party| {
        party[0].must(command!(tale.choose_preset, preset = "classic"));
        party.set_clock("grace", 100);
        party.set_clock("silence", 600_000);
    });
    let code = party.code();
    let left = || {
        Client::join(server.site, &code, None).unwrap().view()["clocks"][0]["left"]
            .as_u64()
            .unwrap()
    };
    eventually(|| left() < 598_500);
    let before = left();
    write(&mut party[0], "I");
    party[1].next("typing");
    assert!(left() > before);
}

#[test]
fn a_card_glows_for_its_beginner_alone_and_only_if_the_host_asks() {
    for glow in [None, Some(true)] {
        let server = Server::start();
        let mut party = typed_party(server.site, 3, |party| {
            let seat = party[1].seat();
            party[0].must(command!(
                room.mark,
                seat = seat,
                gentle = false,
                beginner = true
            ));
            if let Some(glow) = glow {
                party[0].must(command!(tale.set_glow, glow = glow));
            }
        });
        let (card, label) = deal_plain_card(&mut party);
        party.iter_mut().for_each(settle);
        party.iter_mut().for_each(|player| player.heard.clear());
        let texts = ["Il vit ".to_owned(), format!("Il vit {label} ")];
        write(&mut party[0], &texts[0]);
        write(&mut party[0], &format!("{label} "));
        party.iter_mut().for_each(settle);

        let glows = heard(&party[1], "glow");
        let lit: Vec<bool> = glows
            .iter()
            .map(|glow| items(&glow["cards"]).contains(&card))
            .collect();
        assert_eq!(
            lit,
            if glow.is_some() {
                vec![false, true]
            } else {
                vec![]
            },
            "{label}"
        );
        let keys = texts.map(|open| json!({ "type": "typing", "open": open }));
        for other in [0, 2] {
            assert_eq!(party[other].heard.split_last().unwrap().1, keys);
        }
    }
}

#[test]
fn a_reaction_reaches_everyone_and_is_no_move() {
    let server = Server::start();
    let mut party = typed_party(server.site, 2, |_| {});
    let (seat, seq) = (party[1].seat(), party[0].seq());
    party[1].say(&json!({ "type": "react", "seat": seat, "reaction": "gasp" }));
    assert_eq!(
        party[0].next("reaction"),
        json!({ "type": "reaction", "seat": seat, "reaction": "gasp" })
    );
    assert_eq!(party[0].again(server.site).seq(), seq);
}

#[test]
fn a_huge_paste_is_refused_by_its_limit_and_the_teller_goes_on() {
    let server = Server::start();
    let mut party = typed_party(server.site, 2, |_| {});
    write(&mut party[0], &"la ".repeat(1000));
    assert_eq!(
        party[0].next("error")["problem"],
        json!({ "code": "too_much_at_once", "max": 2000 })
    );
    write(&mut party[0], "Bon");
    assert_eq!(party[1].next("typing")["open"], "Bon");
}
