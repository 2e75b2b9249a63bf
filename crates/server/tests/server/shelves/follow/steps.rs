//! The steps of a lesson at a table, and the three kinds of story that come of them.

use testkit::{Client, Value, command, items, json};

use super::{Teacher, act, keep_books, tell};
use crate::support::Server;

const STEPS: [&str; 6] = ["words", "listen", "order", "questions", "retell", "invent"];

fn model() -> Value {
    let part = |part, text, picture| json!({ "part": part, "text": text, "picture": picture });
    let choice = |label| json!({ "label": label, "picture": null });
    json!({
        "id": "", "theme": null, "level": 1, "lang": "fr", "title": "Le loup enrhumé",
        "parts": [
            part("character", "Voici un loup.", Some("wolf")),
            part("problem", "Il éternue.", None),
            part("goal", "Il veut guérir.", Some("star")),
            part("outcome", "Il boit une tisane.", Some("teapot")),
        ],
        "words": [choice("Une tisane")],
        "questions": [{
            "kind": "fact", "text": "Qui éternue ?", "answer": 1,
            "choices": [choice("La poule"), choice("Le loup")],
        }],
    })
}

fn teach(steps: &[&str], model: Value) -> Value {
    let teaching = json!({ "steps": steps, "fading": "pictograms", "model": model });
    command!(builder.teach, teaching = teaching)
}

fn lesson(client: &Client) -> &Value {
    &client.state["you"]["private"]["table"]["lesson"]
}

fn learn(client: &Client, action: Value) -> Value {
    let step = &lesson(client)["view"]["step"];
    command!(builder.learn, step = step, action = action)
}

fn go(client: &mut Client, place: &str) {
    client.must(learn(client, json!({ "type": "go", "place": place })));
}

/// Léa and Tom, who are followed, before the steps of a lesson.
fn class(teacher: &Teacher) -> (Client, Vec<String>) {
    let children = teacher.add(&["Léa", "Tom"]);
    let mut adult = teacher.start(&children);
    adult.must(command!(builder.abandon));
    adult.must(teach(&STEPS, model()));
    adult.must(command!(builder.start));
    (adult, children)
}

/// The heads of the stories that were told, in order.
fn heads(server: &Server) -> Vec<Value> {
    let database = server.database();
    let select = "SELECT head FROM stories WHERE stage = 2 ORDER BY game, place";
    let mut select = database.prepare(select).unwrap();
    let heads = select.query_map([], |row| row.get::<_, String>(0)).unwrap();
    heads.map(|head| head.unwrap().parse().unwrap()).collect()
}

#[test]
fn a_lesson_is_where_it_was_after_a_restart_and_no_answer_is_sent_before_it_is_found() {
    let mut server = Server::start();
    let (mut adult, _) = class(&Teacher::new(server.site, "Les hiboux"));
    go(&mut adult, "words");
    adult.must(learn(&adult, json!({ "type": "meet", "word": 0 })));
    adult.must(learn(&adult, json!({ "type": "finish" })));
    go(&mut adult, "questions");
    let choices = items(&lesson(&adult)["model"]["question"]["choices"]);
    let hen = choices
        .iter()
        .position(|one| one["label"] == "La poule")
        .unwrap();
    adult.must(learn(&adult, json!({ "type": "pick", "choice": hen })));
    assert!(!json!(adult.heard).to_string().contains("\"answer\""));

    let before = lesson(&adult).clone();
    assert_eq!(before["view"]["done"], json!(["words"]));
    assert_eq!(before["view"]["exercise"]["missed"], json!([hen]));
    server.restart();
    let mut adult = adult.again(server.site);
    assert_eq!(*lesson(&adult), before);

    let mut tom = adult.admit(&[1], false);
    let right = json!({ "type": "pick", "choice": 1 - hen });
    let early = tom.refused(learn(&tom, right.clone()));
    assert_eq!(early["refusal"]["code"], "not_your_turn");
    adult.must(learn(&adult, right));
    assert_eq!(lesson(&adult)["view"]["exercise"]["shown"], 1 - hen);
}

#[test]
fn a_retelling_keeps_its_fading_and_its_model_s_title_and_an_invention_has_neither() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "Les hiboux");
    let (mut adult, children) = class(&teacher);
    go(&mut adult, "retell");
    let path = json!([
        { "part": "character", "slot": 0 },
        { "part": "problem", "slot": null },
        { "part": "solution", "slot": 1 },
    ]);
    assert_eq!(adult.workshop()["view"]["boards"][1]["path"], path);
    tell(&mut adult, 0, "Le loup est malade.", "content");
    let unaided = json!({ "type": "retelling", "fading": "nothing" });
    act(
        &mut adult,
        json!({ "type": "choose_telling", "seat": 1, "telling": unaided }),
    );
    act(&mut adult, json!({ "type": "end_story" }));
    go(&mut adult, "invent");
    tell(&mut adult, 0, "Un dragon dort.", "fier");

    let kinds = heads(&server)
        .into_iter()
        .map(|head| json!([head["telling"], head["model"]]));
    let expected = json!([
        [{ "type": "retelling", "fading": "pictograms" }, "Le loup enrhumé"],
        [unaided, "Le loup enrhumé"],
        [null, null],
    ]);
    assert_eq!(json!(Vec::from_iter(kinds)), expected);
    assert_eq!(lesson(&adult)["view"]["done"], json!(["retell"]));
    assert_eq!(
        teacher.texts(&children[0]),
        ["Le loup est malade.", "Un dragon dort."]
    );
    assert_eq!(keep_books(&teacher.0, &adult).len(), 2);
}

#[test]
fn a_model_typed_on_a_child_s_board_is_not_theirs_and_they_can_retell_it() {
    let mut server = Server::start();
    let mut teacher = Teacher::new(server.site, "Les hiboux");
    let lea = teacher.add(&["Léa"]);
    let mut adult = teacher.start(&lea);
    let choose =
        |telling| json!({ "type": "choose_telling", "seat": 0, "telling": { "type": telling } });
    tell(&mut adult, 0, "Il était une fois un ogre.", "repu");
    let too_soon = adult.refused(command!(builder.retell, seat = 0));
    assert_eq!(too_soon["refusal"]["code"], "no_such_story");
    act(&mut adult, choose("model"));
    assert_eq!(teacher.filed(&lea[0]).len(), 0);
    assert_eq!(heads(&server)[0]["tellers"], json!(["L’adulte"]));

    server.restart();
    teacher.0.site = server.site;
    let mut adult = adult.again(server.site);
    act(&mut adult, choose("invention"));
    assert_eq!(heads(&server)[0]["tellers"], json!(["Léa"]));
    assert_eq!(teacher.filed(&lea[0]).len(), 1);

    act(&mut adult, choose("model"));
    let cards = adult.workshop()["view"]["boards"][0]["slots"].clone();
    adult.must(command!(builder.retell, seat = 0));
    assert_eq!(adult.workshop()["view"]["boards"][0]["slots"], cards);
    tell(&mut adult, 0, "Un ogre.", "repu");
    assert_eq!(teacher.texts(&lea[0]), ["Un ogre."]);
}

#[test]
fn a_game_waits_behind_another_step_and_bars_the_other_game() {
    let server = Server::start();
    let (mut adult, _) = class(&Teacher::new(server.site, "Les hiboux"));
    go(&mut adult, "retell");
    let number = adult.workshop()["number"].clone();
    go(&mut adult, "listen");
    for place in ["invent", "lobby"] {
        let action = json!({ "type": "go", "place": place });
        assert!(!items(&lesson(&adult)["view"]["offers"]).contains(&action));
        assert_eq!(adult.refused(learn(&adult, action))["code"], "game_running");
    }
    go(&mut adult, "retell");
    assert_eq!(adult.workshop()["number"], number);
    adult.must(command!(builder.abandon));
    assert_eq!(lesson(&adult)["view"]["place"], "path");
    go(&mut adult, "invent");
}

#[test]
fn a_lesson_that_cannot_be_taught_is_refused_and_so_is_one_with_no_child() {
    let server = Server::start();
    let mut adult = server.site.host("builder");
    let empty = adult.refused(teach(&["invent", "order"], json!(null)));
    assert_eq!(
        json!([empty["code"], empty["step"]]),
        json!(["empty_step", "order"])
    );
    let mut unanswerable = model();
    unanswerable["questions"][0]["answer"] = json!(2);
    assert_eq!(
        adult.refused(teach(&STEPS, unanswerable))["code"],
        "bad_model"
    );
    let mut tablet = adult.admit(&[], true);
    assert_eq!(tablet.refused(teach(&STEPS, model()))["code"], "not_host");
    adult.must(teach(&STEPS, model()));
    assert_eq!(
        adult.refused(command!(builder.start))["error"]["code"],
        "boards"
    );
}
