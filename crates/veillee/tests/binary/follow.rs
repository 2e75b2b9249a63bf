//! The operator's reset, and the follow-up on a database that two nodes share.

use tempfile::tempdir;
use testkit::{Client, Postgres, Site, Value, command, json, token};

use crate::support::{Running, failure, output, serve, veillee};

const PASSPHRASE: &str = "trois petits chats";

#[track_caller]
pub fn ask(site: Site, key: &Value, method: &str, path: &str, body: Value) -> Value {
    let headers = [
        ("shelf-key", key.as_str().unwrap_or_default()),
        ("content-type", "application/json"),
    ];
    let reply = site.request(
        method,
        &format!("/api/{path}"),
        &headers,
        body.to_string().as_bytes(),
    );
    assert_eq!(reply.status, 200, "{method} {path}: {}", reply.text());
    reply.json()
}

/// Names a shelf, then gets back into it with the operator's code. Returns the new key.
fn reset_shelf(site: Site, data: [&str; 2]) -> Value {
    let key = &ask(site, &json!(null), "POST", "shelf", json!(null))["key"];
    ask(
        site,
        key,
        "PUT",
        "shelf/name",
        json!({ "name": "École", "passphrase": "phrase oubliée" }),
    );
    assert!(failure(veillee(&["reset-passphrase", "Cabinet"]).args(data)).contains("Cabinet"));
    let [_, said] = [(); 2].map(|()| output(veillee(&["reset-passphrase", "ecole"]).args(data)));
    let recovery =
        json!({ "name": "École", "code": said.lines().last(), "passphrase": PASSPHRASE });
    ask(site, &json!(null), "POST", "shelf/recovery", recovery)["key"].take()
}

#[test]
fn the_operator_resets_a_passphrase_while_the_server_runs() {
    let data = tempdir().unwrap();
    let (_server, site) = Running::server(&mut serve(data.path()));
    let key = reset_shelf(site, ["--data", data.path().to_str().unwrap()]);
    assert_eq!(
        ask(site, &key, "GET", "shelf", json!(null))["name"],
        "École"
    );
}

#[test]
fn a_child_who_plays_on_one_node_is_followed_and_deleted_through_another() {
    let (postgres, folders) = (Postgres::shared(), [(); 2].map(|()| tempdir().unwrap()));
    let url = postgres.database();
    let node = |folder: &tempfile::TempDir| {
        Running::server(serve(folder.path()).args(["--database", &url]))
    };
    let [(_first, playing), (_second, following)] = folders.each_ref().map(node);
    let key = reset_shelf(following, ["--database", &url]);
    let follow =
        |method, path: &str, body| ask(following, &key, method, &format!("follow{path}"), body);

    let children =
        ["Quillemette", "Tom"].map(|name| json!({ "name": name, "picture": "fox", "born": null }));
    let children = follow("POST", "/children", json!({ "children": children }));
    let lesson = json!({
        "title": "Un", "rules": { "mode": "deal", "variants": ["no_trading"], "rounds": 1 }, "prompts": "none",
        "built_in": true, "decks": [], "cards": [], "targets": [], "fresh_cards": true,
    });
    let (lesson, token) = (follow("POST", "/lessons", lesson), token());
    let codes = follow(
        "POST",
        "/tables",
        json!({ "children": children, "lesson": lesson, "lang": "fr", "token": token }),
    );
    assert_eq!(follow("POST", "/lock", json!(null)), true);
    let mut adult = Client::join(playing, codes[0].as_str().unwrap(), Some(&token)).unwrap();
    for (seat, text) in ["À Zanzibar.", "Un loup."].into_iter().enumerate() {
        let splice = json!({ "start": 0, "end": 0, "text": text });
        adult.must(command!(
            builder.write,
            game = 1,
            seat = seat,
            revision = 0,
            splice = splice
        ));
        let step = adult.state["you"]["private"]["table"]["play"]["view"]["step"].clone();
        adult.must(command!(
            builder.act,
            game = 1,
            step = step,
            action = json!({ "type": "skip_story" })
        ));
    }
    ask(
        playing,
        &key,
        "POST",
        "shelf/stories",
        json!({ "table": adult.code, "token": token, "from": 0 }),
    );
    follow("DELETE", "/lock", json!(PASSPHRASE));
    follow("PUT", "/retention", json!(12));
    assert_eq!(follow("GET", "", json!(null))["children"][0]["stories"], 1);

    let stored = || {
        let select = "SELECT log::text FROM log UNION ALL SELECT items::text FROM items UNION ALL SELECT follow::text FROM follow";
        let rows = postgres.query(&url, select).concat();
        ["Quillemette", "Zanzibar", "Un loup."].map(|words| rows.contains(words))
    };
    assert_eq!(stored(), [true; 3]);
    follow(
        "DELETE",
        &format!("/children/{}", children[0].as_str().unwrap()),
        json!(null),
    );
    assert_eq!(stored(), [false, false, true]);
    adult.until_closed();
    assert_eq!(adult.again(playing).state["room"]["seats"][0]["name"], "…");
}
