use testkit::{command, json, token};

use super::super::{accepted, refusal};
use super::{Album, card_spot, png, server_with, stored, story_at, telling, tone};
use crate::support::Server;

const VOICE: &str = "kind=voice&spot=ending";

#[test]
fn a_voice_is_kept_as_mp3_once_and_a_retry_takes_its_place() {
    let mut server = server_with(|_| {});
    let adult = telling(server.site, false);
    let (story, spot) = (story_at(&adult, 0), card_spot(&adult, 0, 0));
    let album = Album::at_table(&adult, &story);
    let path = format!("/{}?kind=voice&spot={spot}&seat=0", token());
    let first = accepted(&album.ask("PUT", &path, &tone(300.0, 3)));
    assert_eq!(accepted(&album.ask("PUT", &path, &tone(300.0, 3))), first);
    assert_eq!((&first["millis"], album.list().len()), (&json!(3000), 1));

    let silence = album.put(
        &format!("kind=voice&spot={spot}&replace=true"),
        &[0; 64_000],
    );
    assert_eq!(refusal(&silence)["code"], "silent");
    assert_eq!(album.list()[0]["id"], first["id"]);
    let second = album.record(&spot, 500.0);
    server.restart();
    let album = Album::at_table(&adult.again(server.site), &story);
    assert_eq!(
        (&album.list()[0]["id"], stored(&server)),
        (&json!(second), 1)
    );
    let sound = album.ask("GET", &format!("/{second}"), &[]);
    assert_eq!(sound.header("content-type"), "audio/mpeg");
    assert_eq!(sound.header("cache-control"), "no-store");
    assert!(
        (8000..9000).contains(&sound.body.len()),
        "{}",
        sound.body.len()
    );
}

#[test]
fn a_child_records_their_own_story_once_the_adult_allows_it() {
    let server = server_with(|_| {});
    let mut adult = telling(server.site, false);
    let (zoe, mut stranger) = (adult.admit(&[0], false), server.site.visit(&adult.code));
    stranger.must(command!(builder.knock));
    let [hers, his] = [0, 1].map(|board| Album::at_table(&zoe, &story_at(&adult, board)));
    assert_eq!(
        refusal(&hers.put(VOICE, &tone(300.0, 1)))["code"],
        "not_allowed"
    );

    let mut settings = adult.state["you"]["private"]["table"]["settings"].clone();
    settings["recording"] = json!(true);
    adult.must(command!(builder.set_settings, settings = settings));
    let id = hers.record("ending", 300.0);
    assert_eq!(
        refusal(&his.put(VOICE, &tone(300.0, 1)))["code"],
        "not_allowed"
    );
    let outside = Album::at_table(&stranger, &story_at(&adult, 0));
    assert!(outside.list().is_empty());
    assert_eq!(outside.ask("GET", &format!("/{id}"), &[]).status, 404);
    let elsewhere = Album::at_table(&telling(server.site, true), &story_at(&adult, 0));
    assert_eq!(
        refusal(&elsewhere.ask("GET", "", &[]))["code"],
        "no_such_story"
    );
}

#[test]
fn anyone_takes_their_own_voice_out_for_good_and_nobody_elses() {
    let server = server_with(|_| {});
    let mut adult = telling(server.site, true);
    let [zoe, leo] = [0, 1].map(|seat| adult.admit(&[seat], false));
    let story = story_at(&adult, 0);
    let path = format!("/{}", token());
    let put = || {
        Album::at_table(&adult, &story).ask(
            "PUT",
            &format!("{path}?{VOICE}&seat=0"),
            &tone(300.0, 1),
        )
    };
    accepted(&put());
    let [hers, his] = [&zoe, &leo].map(|device| Album::at_table(device, &story));
    assert_eq!(his.list()[0]["removable"], false);
    assert_eq!(refusal(&his.remove(&path[1..]))["code"], "not_allowed");
    accepted(&hers.remove(&path[1..]));
    assert_eq!(refusal(&put())["code"], "no_such_medium");
    assert_eq!(stored(&server), 0);
}

#[test]
fn every_screen_is_told_who_records_until_they_stop_or_go() {
    let server = server_with(|_| {});
    let mut adult = telling(server.site, true);
    let mut zoe = adult.admit(&[0], false);
    let devices = json!([zoe.state["you"]["device"]]);
    zoe.say(&json!({ "type": "recording", "on": true }));
    assert_eq!(adult.next("recording")["devices"], devices);
    assert_eq!(
        adult.again(server.site).next("recording")["devices"],
        devices
    );
    zoe.say(&json!({ "type": "media_changed", "story": story_at(&adult, 0) }));
    assert_eq!(adult.next("media_changed")["story"], story_at(&adult, 0));
    drop(zoe);
    assert_eq!(adult.next("recording")["devices"], json!([]));
}

#[test]
fn a_drawing_keeps_its_shape_and_replaces_the_last() {
    let server = Server::start();
    let adult = telling(server.site, false);
    let album = Album::at_table(&adult, &story_at(&adult, 0));
    let draw = |file: &[u8]| album.put("kind=drawing&spot=ending", file);
    accepted(&draw(&png(30, 40)));
    accepted(&draw(&png(2000, 50)));
    assert_eq!(refusal(&draw(b"<svg/>"))["code"], "picture_format");
    let [(_, jpeg)] = &album.contents()[..] else {
        panic!("one drawing")
    };
    let picture = image::load_from_memory(jpeg).unwrap();
    assert_eq!((picture.width(), picture.height()), (1600, 40));
    assert_eq!(
        refusal(&album.put(VOICE, &tone(300.0, 1)))["code"],
        "switched_off"
    );
}

#[test]
fn a_story_keeps_an_hour_of_voice() {
    let server = server_with(|_| {});
    let adult = telling(server.site, true);
    let album = Album::at_table(&adult, &story_at(&adult, 0));
    album.record("whole", 300.0);
    server
        .database()
        .execute("UPDATE media SET millis = 3599000", [])
        .unwrap();
    let refused = refusal(&album.put(VOICE, &tone(300.0, 2)));
    assert_eq!(refused, json!({ "code": "story_too_long", "minutes": 60 }));
    album.record("whole", 400.0);
}
