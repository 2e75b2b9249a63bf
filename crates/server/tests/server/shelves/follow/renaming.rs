use testkit::{Value, items, json};

use super::{Teacher, tell};
use crate::support::Server;

/// A child who has told a story in « Les causes », and that lesson.
fn after_a_lesson(teacher: &Teacher) -> (String, String) {
    let (mut children, lesson) = (teacher.add(&["Zoé"]), teacher.lesson(json!({})));
    tell(
        &mut teacher.open_tables(&children, &lesson)[0],
        0,
        "Il pleut.",
        "",
    );
    (children.remove(0), lesson)
}

fn rename(teacher: &Teacher, id: &str, title: &str) {
    let view = teacher.get("");
    let listed = items(&view["lessons"])
        .iter()
        .find(|lesson| lesson["id"] == id);
    let mut lesson = listed.unwrap()["value"].clone();
    lesson["title"] = json!(title);
    teacher.must("PUT", &format!("/lessons/{id}"), lesson);
}

/// The id and the title on the child's page.
fn lesson_of(teacher: &Teacher, child: &str) -> Value {
    let row = &teacher.get(&format!("/children/{child}/progress"))["stories"][0];
    json!([row["lesson_id"], row["lesson"]])
}

#[test]
fn a_story_follows_its_lesson_through_a_rename_and_outlasts_it() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    teacher.lesson(json!({}));
    let (child, lesson) = after_a_lesson(&teacher);
    rename(&teacher, &lesson, "Pourquoi");
    assert_eq!(lesson_of(&teacher, &child), json!([lesson, "Pourquoi"]));
    assert_eq!(teacher.get("")["tables"][0]["lesson"], "Pourquoi");
    let path = format!("/children/{child}/file?format=csv&lang=fr");
    let sheet = teacher.ask("GET", &path, json!(null)).body;
    assert!(String::from_utf8(sheet).unwrap().contains(";Pourquoi;"));

    teacher.must("DELETE", &format!("/lessons/{lesson}"), json!(null));
    assert_eq!(lesson_of(&teacher, &child), json!([null, "Les causes"]));
}

#[test]
fn a_story_that_knows_its_lesson_by_title_alone_follows_it_too() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let (child, lesson) = after_a_lesson(&teacher);
    let as_before =
        "UPDATE follow SET body = json_remove(body, '$.lesson_id') WHERE body LIKE '%lesson_id%'";
    assert_eq!(server.database().execute(as_before, []), Ok(2));
    assert_eq!(lesson_of(&teacher, &child), json!([lesson, "Les causes"]));

    rename(&teacher, &lesson, "Pourquoi");
    teacher.lesson(json!({}));
    rename(&teacher, &lesson, "Parce que");
    assert_eq!(lesson_of(&teacher, &child), json!([lesson, "Parce que"]));
}
