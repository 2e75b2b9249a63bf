//! A recorded Conte. Where each stretch is heard is tested in `tale`.

use testkit::Party;

use super::super::refusal;
use super::*;

fn listen(party: &mut Party, recording: bool) {
    party[0].must(command!(
        tale.set_listening,
        listening = true,
        recording = recording
    ));
}

fn voice(device: &Client) -> Value {
    device.state["play"]["voice"].clone()
}

/// A second of this seat's voice, where the table says that it goes.
fn tell(device: &Client, voice: &Value, seat: &Value) -> Reply {
    let query = format!("kind=voice&spot={}&seat={seat}", text(&voice["spot"]));
    Album::at_table(device, &text(&voice["story"])).put(&query, &tone(300.0, 1))
}

#[test]
fn captions_alone_keep_no_sound() {
    let server = server_with(|_| {});
    let mut party = Party::seated(server.site, 2);
    party[0].must(command!(tale.set_listening, listening = true));
    party.start();
    party[0].play("play_card");
    assert_eq!(voice(&party[0]), Value::Null);
    let select = "SELECT id FROM stories";
    let story: String = (server.database().query_row(select, [], |row| row.get(0))).unwrap();
    let made_up = json!({ "story": story, "spot": "told:0" });
    let reply = tell(&party[0], &made_up, &party[0].seat());
    assert_eq!(refusal(&reply)["code"], "not_allowed");
}

#[test]
fn a_stretch_keeps_its_spot_across_a_pause_and_a_restart_and_is_taken_after_the_game() {
    let mut server = server_with(|_| {});
    let mut party = Party::seated(server.site, 2);
    listen(&mut party, true);
    party.start();
    let (first, seat) = (voice(&party[0]), party[0].seat());
    let screen = party[0].admit_screen();
    accepted(&tell(&screen, &first, &seat));
    party[0].play("play_card");
    let second = voice(&party[0]);
    assert_ne!(second["spot"], first["spot"]);

    party[0].must(command!(tale.direct, action = "pause"));
    assert_eq!(voice(&party[0])["spot"], Value::Null);
    server.restart();
    let mut party = party.again(server.site);
    party[0].must(command!(tale.direct, action = "resume"));
    assert_eq!(voice(&party[0]), second);

    party[0].must(command!(tale.direct, action = "stop"));
    listen(&mut party, false);
    party.start();
    assert_eq!(voice(&party[0]), Value::Null);
    accepted(&tell(&party[1], &second, &seat));
}

#[test]
fn only_a_seats_own_device_takes_its_voice_out_and_then_nobody_can_record_it() {
    let server = server_with(|_| {});
    let mut party = Party::seated(server.site, 2);
    listen(&mut party, true);
    party.start();
    party[0].play("pass");
    party.sync();
    let (stretch, seat) = (voice(&party[1]), party[1].seat());
    let kept = accepted(&tell(&party[0], &stretch, &seat));

    let refuse = command!(tale.keep_voice, seat = seat, kept = false);
    assert_eq!(party[0].refused(refuse.clone())["code"], "not_your_seat");
    party[1].must(refuse);
    assert_eq!(voice(&party[1])["spot"], Value::Null);
    assert_eq!(
        refusal(&tell(&party[0], &stretch, &seat))["code"],
        "not_allowed"
    );
    accepted(&Album::at_table(&party[1], &text(&stretch["story"])).remove(&text(&kept["id"])));
    assert_eq!(stored(&server), 0);

    party[1].must(command!(tale.keep_voice, seat = seat, kept = true));
    assert_eq!(voice(&party[1]), stretch);
}

#[test]
fn everyone_is_told_which_microphones_are_ready() {
    let server = server_with(|_| {});
    let mut party = Party::seated(server.site, 2);
    listen(&mut party, true);
    party[1].say(&json!({ "type": "recording", "on": false, "ready": "own" }));
    let (told, device) = (party[0].next("recording"), &party[1].state["you"]["device"]);
    assert_eq!(told["devices"], json!([]));
    assert_eq!(
        told["ready"],
        json!([{ "device": device, "purpose": "own" }])
    );
}
