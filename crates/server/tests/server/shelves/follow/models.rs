//! The adult's own model stories, and the lessons that tell them.

use testkit::{Value, json, token};

use super::super::{Shelf, accepted, refusal, shows_photo, text};
use super::{PASSPHRASE, Teacher};
use crate::support::Server;

fn story(picture: &str) -> Value {
    json!({
        "id": "", "theme": null, "level": 1, "lang": "fr", "title": "La moufle", "questions": [],
        "words": [{ "label": "Une moufle", "picture": "no-such-picture" }],
        "parts": [
            { "part": "character", "text": "Une souris a froid.", "picture": picture },
            { "part": "outcome", "text": "Elle entre dans la moufle.", "picture": null },
        ],
    })
}

fn telling(model: &str, steps: Value) -> Value {
    json!({ "teaching": { "steps": steps, "fading": "pictograms", "model": model } })
}

#[test]
fn a_model_moves_with_its_shelf_its_photo_and_its_lesson() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let photo = teacher.0.photo(1);
    let model = text(&teacher.must("POST", "/models", story(&photo)));
    teacher.lesson(telling(&model, json!(["retell", "listen"])));
    let file = teacher
        .0
        .ask("POST", "/whole-archive", json!(PASSPHRASE))
        .body;

    let elsewhere = Server::start();
    // On the same server the ids are taken, so the lesson must follow its model to another.
    for there in [
        Teacher(Shelf::new(elsewhere.site)),
        Teacher::new(server.site, "Cabinet"),
    ] {
        accepted(&there.0.import(&file, Some(PASSPHRASE)));
        let view = there.get("");
        let id = text(&view["lessons"][0]["value"]["teaching"]["model"]);
        assert_eq!(view["models"][0]["id"], id);
        let moved = there.get(&format!("/models/{id}"));
        assert_eq!(moved["words"][0]["picture"], json!(null));
        assert!(shows_photo(
            there.0.site,
            &text(&moved["parts"][0]["picture"])
        ));
    }
}

#[test]
fn a_deleted_model_keeps_its_photo_in_the_bin_and_its_lesson_says_what_it_lacks() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let photo = teacher.0.photo(1);
    let model = text(&teacher.must("POST", "/models", story(&photo)));
    let lesson = teacher.lesson(telling(&model, json!(["listen"])));
    let game = json!({ "children": teacher.add(&["Zoé"]), "lesson": lesson, "lang": "fr", "token": token() });
    let (path, bin) = (format!("/models/{model}"), format!("/bin/{model}"));
    teacher.must("DELETE", &path, json!(null));
    assert_eq!(
        refusal(&teacher.ask("POST", "/tables", game.clone()))["code"],
        "model_gone"
    );
    assert_eq!(teacher.get("/bin")[0]["title"], "La moufle");
    teacher.must("POST", &bin, json!(null));
    teacher.must("POST", "/tables", game);

    teacher.must("DELETE", &path, json!(null));
    assert!(shows_photo(server.site, &photo));
    teacher.must("DELETE", &bin, json!(null));
    assert!(!shows_photo(server.site, &photo));
}

#[test]
fn what_cannot_be_played_is_not_saved() {
    let server = Server::start();
    let (teacher, other) = (
        Teacher::new(server.site, "École"),
        Teacher::new(server.site, "Cabinet"),
    );
    let mut untitled = story("fox");
    untitled["title"] = json!(" ");
    for (story, code) in [
        (untitled, "bad_model"),
        (story(&other.0.photo(1)), "picture_gone"),
    ] {
        assert_eq!(
            refusal(&teacher.ask("POST", "/models", story))["code"],
            code
        );
    }
    let model = text(&teacher.must("POST", "/models", story("fox")));
    let theirs = text(&other.must("POST", "/models", story("fox")));
    let id = teacher.lesson(json!({}));
    let saved = teacher.get("")["lessons"][0]["value"].clone();
    for (changes, code) in [
        (json!({ "built_in": false }), "no_deck"),
        (json!({ "themes": ["tale-sea"] }), "no_such_deck"),
        (json!({ "home": "a".repeat(301) }), "remark_too_long"),
        (telling(&model, json!(["questions"])), "empty_step"),
        (telling(&theirs, json!(["listen"])), "model_gone"),
    ] {
        let mut lesson = saved.clone();
        (lesson.as_object_mut().unwrap()).extend(changes.as_object().unwrap().clone());
        for (method, path) in [
            ("POST", "/lessons".to_owned()),
            ("PUT", format!("/lessons/{id}")),
        ] {
            assert_eq!(
                refusal(&teacher.ask(method, &path, lesson.clone()))["code"],
                code
            );
        }
    }
    assert_eq!(
        teacher.get("")["lessons"],
        json!([{ "id": id, "value": saved }])
    );
}
