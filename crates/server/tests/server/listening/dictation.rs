use testkit::voice::{ALONE, PHONE_NUMBER};
use testkit::{Client, Value, command, json};

use super::*;

fn dictate(adult: &mut Client, from: usize) {
    adult.say(&json!({ "type": "dictate", "take": { "recording": 7, "from": from } }));
}

/// Ends the recording, and returns its phrases that have words.
fn phrases(adult: &mut Client) -> Vec<Value> {
    adult.say(&json!({ "type": "dictate", "take": null }));
    while last(adult, "dictated")["last"] != true {
        adult.next("dictated");
    }
    let worded = |message: &Value| message["type"] == "dictated" && message["words"] != "";
    adult.heard.drain(..).filter(worded).collect()
}

#[test]
fn a_recording_comes_back_to_the_adult_alone_and_the_server_keeps_nothing_of_it() {
    let server = listening_server();
    let mut adult = server.site.workshop(&["Léa"]);
    let [mut child, mut outsider] = [(); 2].map(|()| server.site.visit(&adult.code));
    child.must(command!(builder.knock));
    let device = child.state["you"]["device"].clone();
    adult.must(command!(
        builder.admit,
        device = device,
        seats = [0],
        shared = true
    ));
    let seq = adult.seq();

    open_microphone(&mut adult, "story");
    assert_eq!(child.next("listening")["microphones"][0]["state"], "live");
    let first = [quiet(8 * SECOND), PHONE_NUMBER.samples(), quiet(2 * SECOND)].concat();
    let recording = [first.clone(), ALONE.samples()].concat();
    dictate(&mut adult, 0);
    send(&mut adult, &recording);
    let all = phrases(&mut adult);
    let with = |words| {
        all.iter()
            .find(|one| one["words"].as_str().unwrap().contains(words))
            .unwrap()
    };
    assert!(with(PHONE_NUMBER.words)["start"].as_u64() > Some(7 * SECOND as u64));
    assert!(with(ALONE.words)["start"].as_u64() > with(PHONE_NUMBER.words)["end"].as_u64());

    // After a lost connection, it goes on from a phrase's end.
    let from = first.len() - SECOND;
    dictate(&mut adult, from);
    send(&mut adult, &recording[from..]);
    let rest = phrases(&mut adult);
    assert!(rest[0]["start"].as_u64() >= Some(from as u64));
    assert!(json!(rest).to_string().contains(ALONE.words));

    assert_eq!(adult.again(server.site).seq(), seq, "nothing was stored");
    for other in [&mut child, &mut outsider] {
        dictate(other, 0);
        assert_eq!(fault(other), "not_allowed");
        assert_eq!(last(other, "dictated"), Value::Null);
    }
    assert_eq!(last(&outsider, "listening"), Value::Null);
}

#[test]
fn a_recording_ends_at_fifteen_minutes_and_a_long_silence_does_not_hold_it_up() {
    let server = listening_server();
    let mut adult = server.site.workshop(&["Léa"]);
    let limit = 15 * 60 * SECOND;
    dictate(&mut adult, limit - 70 * SECOND);
    send(&mut adult, &quiet(70 * SECOND));
    assert_eq!(last(&adult, "not_heard"), Value::Null);
    assert!(last(&adult, "dictated")["end"].as_u64() > Some((limit - 10 * SECOND) as u64));
    send(&mut adult, &quiet(1));
    assert_eq!(last(&adult, "not_heard")["fault"], "recording_too_long");
}
