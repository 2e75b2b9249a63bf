//! The operator's link, and the backups that the binary takes by itself.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use tempfile::tempdir;
use testkit::{Postgres, Site, Value, eventually, items, json};

use crate::backup::copy;
use crate::lesson::Lesson;
use crate::support::{Running, database, failure, output, serve, veillee};

/// Follows the link that the command prints. Gives the way to ask as the operator.
fn operator(site: Site, data: &Path) -> impl Fn(&str, &str) -> Value + use<> {
    let said = output(veillee(&["operator", "--data"]).arg(data));
    let (_, pass) = said
        .trim()
        .split_once("http://localhost:7373/#/operator/")
        .unwrap();
    let key = site.must("", "POST", "operator/key", json!(pass));
    move |method, path| {
        let key = [("operator-key", key.as_str().unwrap())];
        let reply = site.request(method, &format!("/api/operator{path}"), &key, &[]);
        assert_eq!(reply.status, 200, "{}", reply.text());
        reply.json()
    }
}

fn backups_hold(data: &Path, words: &str) -> bool {
    let mut files = fs::read_dir(data.join("backups")).unwrap();
    files.any(|file| {
        String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains(words)
    })
}

#[test]
fn a_database_is_backed_up_as_it_was_before_it_is_migrated_and_that_copy_can_be_put_back() {
    let data = tempdir().unwrap();
    output(&mut copy(
        "restore",
        Path::new("tests/schema-5/backup.sqlite"),
        data.path(),
    ));
    let (_server, site) = Running::server(serve(data.path()).args(["--keep-days", "100000"]));
    let operate = operator(site, data.path());
    assert_eq!(
        operate("GET", "")["backups"][0]["occasion"],
        "before_upgrade"
    );
    let files = fs::read_dir(data.path().join("backups")).unwrap();
    let file = (files.map(|file| file.unwrap().path()))
        .find(|path| path.to_string_lossy().ends_with("before-upgrade.db"))
        .unwrap();
    let version = Connection::open(file)
        .unwrap()
        .pragma_query_value(None, "user_version", |row| row.get(0));
    assert_eq!(version, Ok(5));

    let everything = || [operate("GET", "/tables"), operate("GET", "/shelves")];
    let before = everything();
    assert!(!items(&before[0]).is_empty());
    site.host("tale");
    operate("POST", "/backups/1/restore");
    assert_eq!(everything(), before);
}

#[test]
fn an_emptied_or_deleted_database_names_its_last_backup() {
    let data = tempdir().unwrap();
    let (server, site) = Running::server(&mut serve(data.path()));
    let lesson = Lesson::give(site);
    operator(site, data.path())("POST", "/backups");
    assert!(!server.log().contains("operator/"));
    drop(server);
    fs::write(database(data.path()), "").unwrap();
    let said = failure(&mut serve(data.path()));
    for file in ["veillee.db", "veillee.db-wal", "veillee.db-shm"] {
        let _ = fs::remove_file(data.path().join(file));
    }
    assert_eq!(failure(&mut serve(data.path())), said);
    let (_, backup) = said.trim().split_once("The latest backup is ").unwrap();
    output(copy("restore", Path::new(backup), data.path()).arg("--force"));
    let (_server, site) = Running::server(&mut serve(data.path()));
    assert_eq!(
        items(&site.must(&lesson.key, "GET", "follow", Value::Null)["children"]).len(),
        2
    );
}

#[test]
fn on_postgresql_backups_are_taken_erased_from_and_put_back_too() {
    let (data, postgres) = (tempdir().unwrap(), Postgres::new());
    let url = postgres.database();
    let (_server, site) = Running::server(serve(data.path()).args(["--database", &url]));
    let Lesson {
        key,
        mut adult,
        child,
        ..
    } = Lesson::give(site);
    let operate = operator(site, data.path());
    operate("POST", "/backups");
    let number = operate("GET", "")["backups"][0]["number"].take();
    assert!(backups_hold(data.path(), "Capucine"));
    site.must(
        &key,
        "DELETE",
        &format!("follow/children/{child}"),
        Value::Null,
    );
    assert!(!backups_hold(data.path(), "Capucine"));

    let later = json!({ "children": [{ "name": "Ada", "picture": "fox", "born": null }] });
    site.must(&key, "POST", "follow/children", later);
    operate("POST", &format!("/backups/{number}/restore"));
    let children = site.must(&key, "GET", "follow", Value::Null)["children"].take();
    assert_eq!(
        (items(&children).len(), &children[0]["name"]),
        (1, &json!("Tom"))
    );
    adult.until_closed();
    eventually(|| adult.rejoin(site).is_ok());
}
