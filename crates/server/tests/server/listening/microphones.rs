use std::time::Duration;

use testkit::voice::{ALONE, PHONE_NUMBER};
use testkit::{Message, Party, command, json};

use super::*;

fn with_silence_clock(party: &mut Party, millis: u64) {
    let mut settings = party[0].state["setup"]["settings"].clone();
    settings["silence_clock"] = json!(true);
    settings["durations"]["grace"] = json!(100);
    settings["durations"]["spoken_silence"] = json!(millis);
    party[0].must(command!(tale.set_settings, settings = settings));
}

fn has_failed(view: &Value) -> bool {
    view["microphones"][0]["state"] == "failed"
}

#[test]
fn t19_silence_at_a_working_microphone_passes_the_turn() {
    let server = listening_server();
    let mut party = listened_party(server.site, 2, |party| with_silence_clock(party, 300));
    open_microphone(&mut party[0], "own");
    let began = std::time::Instant::now();
    while party[0].view()["teller"] == 0 {
        assert!(began.elapsed() < testkit::PATIENCE);
        party[0].send(Message::binary([1, 0].repeat(SECOND / 10)));
        while party[0].poll(Duration::from_millis(60)).unwrap().is_some() {}
    }
    assert_eq!(party[0].view()["players"][0]["cards"], 11);
    // The next teller has no microphone, so no clock.
    let view = until_listening(&mut party[0], |view| view["send"] == false);
    assert_eq!(view["silence"], Value::Null);
}

#[test]
fn t19_the_clock_waits_while_someone_speaks() {
    let server = listening_server();
    let mut party = listened_party(server.site, 2, |party| with_silence_clock(party, 600_000));
    open_microphone(&mut party[0], "own");
    send(&mut party[0], &quiet(SECOND));
    until_listening(&mut party[1], |view| view["silence"].is_u64());
    send(&mut party[0], &ALONE.samples()[..SECOND]);
    let view = until_listening(&mut party[1], |view| view["speaking"] == true);
    assert_eq!(view["silence"], Value::Null);
}

#[test]
fn t19_a_microphone_that_stalls_or_is_muted_costs_nobody_a_turn() {
    let server = listening_server();
    let mut parties = [quiet(SECOND), vec![0.0; SECOND]].map(|sound| {
        let mut party = listened_party(server.site, 2, |party| with_silence_clock(party, 1000));
        open_microphone(&mut party[0], "own");
        send(&mut party[0], &sound);
        party
    });
    for party in &mut parties {
        let view = until_listening(&mut party[1], has_failed);
        assert_eq!(
            (&view["silence"], &party[1].view()["teller"]),
            (&Value::Null, &json!(0))
        );
    }
    let clock_ran = |party: &Party| party[1].heard.iter().any(|view| view["silence"].is_u64());
    assert_eq!(parties.each_ref().map(clock_ran), [true, false]);
}

#[test]
fn t21_a_gentle_seat_is_heard_without_a_clock() {
    let server = listening_server();
    let mut party = listened_party(server.site, 2, |party| {
        with_silence_clock(party, 600_000);
        party[0].must(command!(
            room.mark,
            seat = 0,
            gentle = true,
            beginner = false
        ));
    });
    open_microphone(&mut party[0], "table");
    send(&mut party[0], &quiet(SECOND));
    assert_eq!(server.site.watch(&party.code()).view()["clocks"], json!([]));
    party[0].play("pass");
    send(&mut party[0], &quiet(SECOND));
    until_listening(&mut party[0], |view| view["silence"].is_u64());
}

#[test]
fn everyone_sees_which_microphone_is_live_and_only_that_one_is_heard() {
    let server = listening_server();
    let mut party = listened_party(server.site, 2, |_| {});
    open_microphone(&mut party[1], "own");
    send(&mut party[1], &PHONE_NUMBER.samples());
    let mut screen = party[0].admit_screen();
    let view = screen.next("listening");
    let waiting = json!([{ "device": 1, "purpose": "own", "state": "waiting" }]);
    assert_eq!(
        (&view["microphones"], &view["speaking"]),
        (&waiting, &json!(false))
    );

    open_microphone(&mut screen, "table");
    until_listening(&mut screen, |view| view["send"] == true);
    party[0].play("pass");
    // The teller's own comes first, until it fails.
    until_listening(&mut party[1], |view| view["send"] == true);
    until_listening(&mut screen, |view| view["send"] == false);
    until_listening(&mut screen, |view| view["send"] == true);

    party[0].must(command!(tale.set_listening, listening = false));
    assert_eq!(fault(&mut screen), "not_listening");
    let closed = until_listening(&mut party[0], |view| view["microphones"] == json!([]));
    assert_eq!(closed["send"], false);
    assert!(
        !party[0]
            .heard
            .iter()
            .any(|message| message.to_string().contains("written"))
    );
}

#[test]
fn a_microphone_needs_the_host_and_is_never_a_strangers() {
    let server = listening_server();
    let mut party = Party::playing(server.site, 2);
    let mut stranger = server.site.visit(&party.code());
    open_microphone(&mut party[1], "own");
    assert_eq!(fault(&mut party[1]), "not_listening");
    let turn_on = command!(tale.set_listening, listening = true);
    assert_eq!(party[1].refused(turn_on.clone())["code"], "not_host");

    party[0].must(turn_on);
    stranger.sit("Tard");
    let mut tokenless = server.site.watch(&party.code());
    open_microphone(&mut tokenless, "table");
    assert_eq!(fault(&mut tokenless), "not_allowed");
    let mut screen = party[0].admit_screen();
    open_microphone(&mut screen, "table");
    until_listening(&mut screen, |view| view["send"] == true);
    let device = &screen.state["you"]["device"];
    party[0].must(command!(room.answer_knock, device = device, admit = false));
    assert_eq!(fault(&mut screen), "not_allowed");
    for (purpose, why) in [
        ("own", "not_allowed"),
        ("table", "not_allowed"),
        ("story", "not_listening"),
    ] {
        open_microphone(&mut stranger, purpose);
        assert_eq!(fault(&mut stranger), why);
    }
    open_microphone(&mut party[1], "table");
    for (bytes, code) in [(3, "malformed"), (20_000, "message_too_long")] {
        party[1].send(Message::binary(vec![1; bytes]));
        assert_eq!(party[1].next("error")["problem"]["code"], code);
    }
    until_listening(&mut party[1], |view| view["send"] == true);
}
