use std::fs;
use std::path::Path;
use std::process::Command;

use rusqlite::Connection;
use tempfile::tempdir;
use testkit::{Client, Party, stored_log};

use crate::crowd::Crowd;
use crate::support::{Running, database, failure, output, serve, veillee};

fn copy(verb: &str, file: &Path, data: &Path) -> Command {
    let mut command = veillee(&[verb, "--data"]);
    command.arg(data).arg(file);
    command
}

/// A data folder with one game in it, as `kill -9` leaves it: the game is only in the journal.
fn crashed(data: &Path) -> Party {
    let (_server, site) = Running::server(&mut serve(data));
    Party::playing(site, 2)
}

#[test]
fn a_backup_under_load_restores_to_a_whole_copy() {
    let folder = tempdir().unwrap();
    let [data, file, other] =
        ["data", "l’été 'x'?.db", "other"].map(|name| folder.path().join(name));
    let (_server, site) = Running::server(&mut serve(&data));
    let later = "CREATE TABLE added_later (photo BLOB); INSERT INTO added_later VALUES (x'00ff')";
    Connection::open(database(&data))
        .unwrap()
        .execute_batch(later)
        .unwrap();
    let crowd = Crowd::gather(site, 10, 1);
    crowd.wait_for(100);
    let mut party = Party::playing(site, 2);
    output(&mut copy("backup", &file, &data));
    party[0].play("pass");
    let tables = crowd.finish();

    output(&mut copy("restore", &file, &other));
    let (_restored, site) = Running::server(&mut serve(&other));
    let mut moves = 0;
    for told in tables {
        let kept = stored_log(&other, &told.code);
        assert!(stored_log(&data, &told.code).starts_with(&kept));
        assert!(site.watch(&told.code).seq() >= kept.len() as u64);
        let is_kept = |id: &&String| kept.iter().any(|record| record["by"]["id"] == **id);
        moves += told.accepted.iter().filter(is_kept).count();
    }
    assert!(moves >= 100);
    party.again(site)[0].play("play_card");
    let restored = Connection::open(database(&other)).unwrap();
    let photo = restored.query_row("SELECT photo FROM added_later", [], |row| row.get(0));
    assert_eq!(photo, Ok(vec![0_u8, 255]));
}

#[test]
fn nothing_is_replaced_unasked_or_under_a_running_server() {
    let folder = tempdir().unwrap();
    let [old, new, file] = ["old", "new", "file"].map(|name| folder.path().join(name));
    let (saved, replaced) = (crashed(&old), crashed(&new));
    fs::write(&file, "precious").unwrap();
    assert!(failure(&mut copy("backup", &file, &old)).contains("--force"));
    assert_eq!(fs::read(&file).unwrap(), b"precious");
    assert!(
        failure(copy("backup", &database(&old), &old).arg("--force"))
            .contains("the database itself")
    );
    output(copy("backup", &file, &old).arg("--force"));

    assert!(failure(&mut copy("restore", &file, &new)).contains("already holds data"));
    let (server, site) = Running::server(&mut serve(&new));
    assert!(failure(copy("restore", &file, &new).arg("--force")).contains("already using"));
    replaced.again(site)[0].play("pass");
    drop(server);

    output(copy("restore", &file, &new).arg("--force"));
    let (_server, site) = Running::server(&mut serve(&new));
    assert_eq!(saved[0].again(site).hand(), saved[0].hand());
    assert!(Client::join(site, &replaced.code(), None).is_err());
}

#[test]
fn a_file_that_is_not_a_whole_backup_is_refused_and_the_data_stays() {
    let folder = tempdir().unwrap();
    let [data, file, nowhere] = ["data", "file", "nowhere"].map(|name| folder.path().join(name));
    let party = crashed(&data);
    let refusal = || failure(copy("restore", &file, &data).arg("--force"));
    assert!(refusal().contains("There is no file"));
    assert!(failure(&mut copy("backup", &file, &nowhere)).contains("holds no Veillée data"));
    assert!(failure(&mut copy("backup", &nowhere.join("file"), &data)).contains("Cannot copy"));
    assert!(!file.exists() && !nowhere.exists());

    output(&mut copy("backup", &file, &data));
    let whole = fs::read(&file).unwrap();
    let mut holed = whole.clone();
    holed[4096..8192].fill(0);
    let text = "Il était une fois. ".repeat(100);
    for bytes in [
        &[],
        text.as_bytes(),
        &whole[..whole.len() / 2],
        &whole[..whole.len() - 100],
        &holed,
    ] {
        fs::write(&file, bytes).unwrap();
        assert!(refusal().contains("is damaged, or is not from Veillée"));
    }
    fs::write(&file, whole).unwrap();
    Connection::open(&file)
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    assert!(refusal().contains("newer Veillée"));

    let (_server, site) = Running::server(&mut serve(&data));
    assert_eq!(party[0].again(site).hand(), party[0].hand());
}

#[test]
fn the_data_and_its_backups_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let [data, file] = ["data", "file"].map(|name| folder.path().join(name));
    crashed(&data);
    output(&mut copy("backup", &file, &data));
    for path in [data, file] {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
    }
}
