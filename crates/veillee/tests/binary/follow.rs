//! The operator's reset, and the follow-up on a database that several nodes share.

use tempfile::tempdir;
use testkit::{Site, Value, command, eventually, json};

use crate::fleet::Fleet;
use crate::lesson::{Lesson, PASSPHRASE};
use crate::support::{Running, failure, output, serve, veillee};

/// Gets back into a lesson's shelf with the operator's code. Returns the new key.
fn reset_shelf(site: Site, data: [&str; 2], passphrase: &str) -> String {
    assert!(failure(veillee(&["reset-passphrase", "Cabinet"]).args(data)).contains("Cabinet"));
    let [_, said] = [(); 2].map(|()| output(veillee(&["reset-passphrase", "ecole"]).args(data)));
    let recovery =
        json!({ "name": "École", "code": said.lines().last(), "passphrase": passphrase });
    let opened = site.must("", "POST", "shelf/recovery", recovery);
    opened["key"].as_str().unwrap().into()
}

/// Whether the database has the lesson's first child, her story, and the second child's.
fn stored(fleet: &Fleet) -> [bool; 3] {
    let tables = ["log", "items", "follow", "stories", "episodes", "chapters"];
    let selects = tables.map(|table| format!("SELECT {table}::text FROM {table}"));
    let rows = fleet.ask(&selects.join(" UNION ALL ")).concat();
    ["Capucine", "Zanzibar", "Un loup."].map(|words| rows.contains(words))
}

#[test]
fn the_operator_resets_a_passphrase_while_the_server_runs() {
    let data = tempdir().unwrap();
    let (_server, site) = Running::server(&mut serve(data.path()));
    Lesson::give(site);
    let key = reset_shelf(
        site,
        ["--data", data.path().to_str().unwrap()],
        "une autre phrase",
    );
    assert_eq!(
        site.must(&key, "GET", "shelf", Value::Null)["name"],
        "École"
    );
}

#[test]
fn a_child_who_plays_on_one_node_is_followed_and_deleted_through_another() {
    let fleet = Fleet::start();
    let (playing, following) = (fleet.site(0), fleet.site(1));
    let Lesson {
        mut adult, child, ..
    } = Lesson::give(playing);
    let key = reset_shelf(following, ["--database", &fleet.url], PASSPHRASE);
    let follow =
        |method, path: &str, body| following.must(&key, method, &format!("follow{path}"), body);

    assert_eq!(follow("POST", "/lock", Value::Null), true);
    let splice = json!({ "start": 0, "end": 0, "text": "Un loup." });
    adult.must(command!(
        builder.write,
        game = 1,
        seat = 1,
        revision = 0,
        splice = splice
    ));
    adult.must(adult.act(json!({ "type": "skip_story" })));
    let table = json!({ "table": adult.code, "token": adult.token, "from": 0 });
    playing.must(&key, "POST", "shelf/stories", table);
    follow("DELETE", "/lock", json!(PASSPHRASE));
    follow("PUT", "/retention", json!(12));
    assert_eq!(follow("GET", "", Value::Null)["children"][0]["stories"], 1);

    assert_eq!(stored(&fleet), [true; 3]);
    follow("DELETE", &format!("/children/{child}"), Value::Null);
    assert_eq!(stored(&fleet), [false, false, true]);
    adult.until_closed();
    let seats = adult.again(playing).state["room"]["seats"].take();
    assert_eq!(
        (&seats[0]["name"], &seats[1]),
        (&json!("Tom"), &Value::Null)
    );
}

#[test]
fn a_deletion_during_an_upgrade_spares_a_table_that_only_a_newer_node_can_read() {
    let fleet = Fleet::start();
    let Lesson {
        key, adult, child, ..
    } = Lesson::give(fleet.site(0));
    fleet.ask("INSERT INTO nodes VALUES ('newer', '127.0.0.1:0', '99.0.0', now() + '1 hour')");
    fleet.ask(r#"INSERT INTO log SELECT code, max(seq) + 1, max(at), '{"events":["new"]}' FROM log GROUP BY code"#);
    fleet.ask("DELETE FROM runners");
    let (old, log) = (
        fleet.site(1),
        fleet.ask("SELECT record FROM log ORDER BY seq"),
    );
    eventually(|| adult.rejoin(old).unwrap_err()["problem"]["code"] == "storage_failed");

    let reply = old.with_key(&key, "DELETE", &format!("follow/children/{child}"), b"null");
    assert_eq!(reply.json(), json!({ "finishing": true }));
    assert_eq!(fleet.ask("SELECT record FROM log ORDER BY seq"), log);
}
