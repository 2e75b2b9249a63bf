use testkit::voice::{ALONE, PHONE_NUMBER};
use testkit::{Client, Party, Value, command, items, json};

use super::*;

/// What has happened to the page, as this client was told.
fn page_news(client: &Client) -> Vec<Value> {
    let news = client.heard.iter().flat_map(|state| items(&state["news"]));
    news.filter_map(|item| item.get("page").cloned()).collect()
}

fn text_of(client: &Client, seat: u64) -> String {
    let news = page_news(client);
    let pieces = news.iter().map(|news| &news["piece"]);
    let theirs = pieces.filter(|piece| piece["seat"] == seat);
    theirs
        .map(|piece| piece["text"].as_str().unwrap())
        .collect()
}

fn until_said(client: &mut Client, seat: u64, words: &str) {
    while !text_of(client, seat).contains(words) {
        client.next("state");
    }
}

fn until_marks(client: &mut Client, count: usize) {
    let marked = |news: &&Value| news["type"] == "marked";
    while page_news(client).iter().filter(marked).count() < count {
        client.next("state");
    }
}

/// The second player, by mention. It stays open to objection.
fn interrupt(party: &mut Party) {
    party.sync();
    let (seat, turn) = (party[1].seat(), party[1].view()["turn"].clone());
    let card = party[1].hand()["cards"][0].clone();
    let action = json!({ "type": "interrupt", "turn": turn, "card": card, "by": "mention" });
    party[1].must(command!(tale.act, seat = seat, action = action));
}

fn book(client: &Client) -> Vec<Value> {
    let (site, key) = (client.site, client.site.new_shelf());
    let table = json!({ "table": client.code, "token": client.token, "from": 1 });
    let kept = site.must(&key, "POST", "shelf/stories", table);
    let path = format!("shelf/items/{}", kept[0]["id"].as_str().unwrap());
    let item = site.must(&key, "GET", &path, Value::Null);
    items(&item["work"]["chapters"][0]["passages"]).to_vec()
}

#[test]
fn late_words_keep_their_teller_and_their_cards_across_an_interrupt_and_a_restart() {
    let mut server = listening_server();
    let mut party = listened_party(server.site, 3, |party| party.set_clock("objection", 100));
    let mut middle = party[0].admit_screen();
    open_microphone(&mut party[2], "table");

    // Nobody waits for the model, and the first teller is cut off without a pause.
    send(&mut party[2], &PHONE_NUMBER.samples());
    party[0].play("play_card");
    interrupt(&mut party);
    send(&mut party[2], &[quiet(SECOND), ALONE.samples()].concat());
    party[1].play("play_card");
    party[1].play("pass");
    party[2].play("play_card");
    until_marks(&mut middle, 4);
    assert!(text_of(&middle, 0).contains(PHONE_NUMBER.words));
    assert!(text_of(&middle, 1).contains(ALONE.words));
    assert_eq!(text_of(&middle, 2).trim(), "…");

    party[0].must(command!(tale.direct, action = "stop"));
    server.restart();
    let host = party[0].again(server.site);
    assert_eq!(items(&last(&host, "page")["page"]["marks"]).len(), 4);
    let passages = book(&host);
    let of = |teller: &str| {
        let theirs = || passages.iter().filter(|told| told["teller"] == teller);
        let text: String = theirs()
            .map(|told| told["text"].as_str().unwrap())
            .collect();
        (
            text,
            theirs().flat_map(|told| items(&told["cards"])).count(),
        )
    };
    let [first, second, unheard] = ["Player 0", "Player 1", "Player 2"].map(of);
    assert!(first.0.contains(PHONE_NUMBER.words) && !first.0.contains(ALONE.words));
    assert!(second.0.contains(ALONE.words), "{passages:?}");
    // An interrupt's card lies with the words that it answers.
    assert_eq!((first.1, second.1, unheard), (2, 1, (String::new(), 1)));
}

#[test]
fn a_vote_sees_the_captions_and_a_fallen_interrupt_takes_its_words_with_it() {
    let server = listening_server();
    let mut party = listened_party(server.site, 3, |_| {});
    open_microphone(&mut party[2], "table");
    send(&mut party[2], &PHONE_NUMBER.samples());
    interrupt(&mut party);
    send(&mut party[2], &[ALONE.samples(), quiet(SECOND)].concat());
    until_said(&mut party[0], 1, ALONE.words);

    party[0].play("object");
    let heard = &party[0].state["play"]["heard"];
    assert_eq!(heard["advice"]["sure"], false);
    assert!(heard["sentence"]["end"].as_u64() > heard["sentence"]["start"].as_u64());

    party[1].play("give_in");
    let page = last(&party[0].admit_screen(), "page")["page"].take();
    let text = page["pieces"].to_string();
    assert!(text.contains(PHONE_NUMBER.words) && !text.contains(ALONE.words));
    assert_eq!(page["marks"], json!([]));
}

#[test]
fn captions_never_decide_even_where_nobody_can_vote() {
    let server = listening_server();
    let mut party = listened_party(server.site, 2, |_| {});
    open_microphone(&mut party[0], "own");
    send(&mut party[0], &[ALONE.samples(), quiet(SECOND)].concat());
    until_said(&mut party[0], 0, ALONE.words);
    interrupt(&mut party);
    until_marks(&mut party[0], 1);
    party[0].play("object");
    assert_eq!(party[0].view()["vote"]["way"], "one_against_one");
    assert_eq!(party[0].view()["teller"], 1);
}

#[test]
fn a_model_that_cannot_keep_up_says_so_and_play_goes_on() {
    let server = listening_server();
    let mut party = listened_party(server.site, 2, |_| {});
    open_microphone(&mut party[0], "own");
    let sentence = [ALONE.samples(), quiet(SECOND)].concat();
    // A minute and a half of speech, in an instant.
    send(
        &mut party[0],
        &sentence.repeat(90 * SECOND / sentence.len()),
    );
    until_listening(&mut party[1], |view| view["behind"] == true);
    party[0].play("pass");
    assert_eq!(party.teller().seat(), 1);
    until_said(&mut party[1], 0, "…");
}

#[test]
fn captions_reach_only_those_whom_a_host_has_let_in() {
    let server = listening_server();
    let mut party = listened_party(server.site, 4, |_| {});
    let (site, code) = (server.site, party.code());
    let [mut waiting, mut latecomer] = [(); 2].map(|()| site.visit(&code));
    waiting.must(command!(room.knock));
    let seat = latecomer.sit("Tard");
    let mut outside = vec![waiting, latecomer, site.watch(&code), party.remove(2)];
    party[0].must(command!(room.leave, seat = 2));
    open_microphone(&mut party[0], "own");
    send(&mut party[0], &PHONE_NUMBER.samples()[..5 * SECOND / 2]);
    until_listening(&mut party[1], |view| {
        view["open"].as_str().is_some_and(|guess| !guess.is_empty())
    });
    send(&mut party[0], &quiet(2 * SECOND));
    party[0].play("play_card");
    until_marks(&mut party[0], 1);
    let said = page_news(&party[0])[0]["piece"]["text"].clone();
    party.sync();
    party[1].play("challenge");
    assert!(party[1].state["play"]["heard"].is_object());
    outside.push(site.watch(&code));

    for client in &mut outside {
        client.until(|state| state["seq"].as_u64() >= Some(party[1].seq()));
        assert_eq!(
            (page_news(client), last(client, "page")),
            (Vec::new(), Value::Null)
        );
        for message in &client.heard {
            assert_eq!(message["play"]["heard"], Value::Null);
            assert_eq!(message["open"].as_str().unwrap_or_default(), "");
        }
    }
    assert!(outside[2].view()["vote"].is_object());

    let device = &outside[0].state["you"]["device"];
    party[0].must(command!(room.answer_knock, device = device, admit = true));
    party[0].must(command!(tale.deal_in, seat = seat));
    for client in &mut outside[..2] {
        assert_eq!(client.next("page")["page"]["pieces"][0]["text"], said);
        assert!(client.next("state")["play"]["heard"].is_object());
    }
}
