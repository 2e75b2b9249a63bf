//! A followed group at several tables, and a child who arrives late.

use testkit::{Client, Reply, items, json, token};

use super::super::{Shelf, accepted, refusal, text};
use super::{PASSPHRASE, Teacher, is_on_disk, tell};
use crate::support::Server;

fn open(teacher: &Teacher, children: &[String], sizes: &[usize], replace: bool) -> Reply {
    let class = json!({ "group": "ce1", "title": "CE1", "sizes": sizes, "replace": replace });
    let game = json!({ "children": children, "lesson": null, "lang": "fr", "token": token(), "class": class });
    teacher.ask("POST", "/tables", game)
}

#[test]
fn a_group_plays_at_the_tables_that_the_adult_made_and_is_listed_without_a_name() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé", "Tom", "Léa"]);
    for sizes in [&[2, 2][..], &[3, 0], &[]] {
        assert_eq!(
            refusal(&open(&teacher, &children, sizes, false))["code"],
            "malformed"
        );
    }
    let codes = accepted(&open(&teacher, &children, &[1, 2], false));
    let view = teacher.get("");
    let second = items(&view["tables"])
        .iter()
        .find(|table| table["code"] == codes[1]);
    assert_eq!(second.unwrap()["children"], json!(children[1..]));
    let classes = teacher.0.get("/classes");
    assert_eq!(classes[0]["tables"], codes);
    assert!(!classes.to_string().contains("Zoé") && !classes.to_string().contains(&children[0]));

    let refused = open(&teacher, &children, &[2, 1], false);
    assert_eq!(refusal(&refused)["code"], "class_has_tables");
    let codes = accepted(&open(&teacher, &children, &[2, 1], true));
    let classes = teacher.0.get("/classes");
    assert_eq!((items(&classes).len(), &classes[0]["tables"]), (1, &codes));
}

#[test]
fn a_groups_seating_is_kept_loses_an_erased_child_and_moves_with_the_shelf() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let ids = teacher.add(&["Zoé", "Tom", "Léa"]);
    let seating = json!({ "tablets": 2, "groups": [[ids[2], ids[0]], [ids[1], "stranger"]] });
    let group = json!({ "title": "CE1", "children": ids, "lesson": null, "seating": seating });
    teacher.must("POST", "/groups", group);
    teacher.must("DELETE", &format!("/children/{}", ids[0]), json!(null));

    let archive = teacher.0.ask("POST", "/whole-archive", json!(PASSPHRASE));
    let other = Teacher::new(server.site, "Autre école");
    accepted(&Shelf::import(&other.0, &archive.body, Some(PASSPHRASE)));
    for view in [teacher.get(""), other.get("")] {
        let [lea, tom] = [0, 1].map(|at| &view["children"][at]["id"]);
        assert_eq!(
            view["groups"][0]["value"]["seating"]["groups"],
            json!([[lea], [tom]])
        );
    }
}

#[test]
fn a_latecomers_story_is_filed_and_goes_when_the_child_is_erased() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Tom", "Capucine"]);
    let adult = teacher.start(&children[..1]);
    let path = format!("/tables/{}/children", adult.code);
    for _ in 0..2 {
        teacher.must("POST", &path, json!({ "children": [children[1]] }));
    }
    let mut adult: Client = adult.again(server.site);
    assert_eq!(items(&adult.workshop()["view"]["boards"]).len(), 2);
    tell(&mut adult, 0, "Un loup", "");
    tell(&mut adult, 1, "Une baleine", "");
    assert_eq!(teacher.texts(&children[1]), ["Une baleine"]);

    teacher.must("DELETE", &format!("/children/{}", children[1]), json!(null));
    assert!(!is_on_disk(&server, "Capucine") && !is_on_disk(&server, "Une baleine"));
    let adult = adult.again(server.site);
    assert_eq!(text(&adult.workshop()["stories"][0]["text"]), "Un loup");
    assert_eq!(items(&adult.workshop()["view"]["boards"]).len(), 1);
}
