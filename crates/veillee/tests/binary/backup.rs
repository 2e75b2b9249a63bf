use std::path::Path;
use std::process::Command;
use std::{fs, io};

use rusqlite::Connection;
use tempfile::tempdir;
use testkit::{Client, Party, eventually, stored_log};

use crate::crowd::Crowd;
use crate::support::{Running, database, failure, output, serve, veillee};

pub fn copy(verb: &str, file: &Path, data: &Path) -> Command {
    let mut command = veillee(&[verb, "--data"]);
    command.arg(data).arg(file);
    command
}

/// A data folder with one game in it, as `kill -9` leaves it: the game is only in the journal.
pub fn crashed(data: &Path) -> Party {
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
fn the_data_and_its_backups_are_their_owners_alone_even_in_a_folder_that_is_open_to_all() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let [data, file] = ["data", "file"].map(|name| folder.path().join(name));
    let is_private = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o077 == 0;
    crashed(&data);
    output(&mut copy("backup", &file, &data));
    assert!(is_private(&data) && is_private(&file));

    let files = ["db", "db-wal", "db-shm"].map(|ending| database(&data).with_extension(ending));
    assert!(files.iter().all(|file| is_private(file)));
    for path in files.iter().chain([&data]) {
        fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    crashed(&data);
    assert!(files.iter().all(|file| is_private(file)));
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

/// Starts a copy, and freezes it while its file in `folder` is half written.
fn frozen_midway(command: &mut Command, folder: &Path) -> Running {
    let is_midway = || {
        names_in(folder)
            .iter()
            .any(|name| name.ends_with(".partial"))
    };
    let running = Running::spawn(command);
    eventually(is_midway);
    running.signal("STOP");
    assert!(is_midway());
    running
}

#[test]
fn a_copy_that_is_cut_short_does_not_stay() {
    let (data, out, other) = (tempdir().unwrap(), tempdir().unwrap(), tempdir().unwrap());
    let (data, out, other) = (data.path(), out.path(), other.path());
    let file = out.join("lundi.db");
    crashed(data);
    let ballast = "INSERT INTO packs WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1000000)
        SELECT i, hex(zeroblob(20)) FROM n";
    Connection::open(database(data))
        .unwrap()
        .execute(ballast, [])
        .unwrap();
    let interrupt = |mut running: Running| {
        running.signal("INT");
        running.signal("CONT");
        assert_eq!(running.wait().code(), Some(130));
    };

    interrupt(frozen_midway(&mut copy("backup", &file, data), out));
    assert_eq!(names_in(out), [""; 0]);
    drop(frozen_midway(&mut copy("backup", &file, data), out));
    assert!(names_in(out)[0].starts_with("lundi.db."));
    output(&mut copy("backup", &file, data));
    assert_eq!(names_in(out), ["lundi.db"]);

    interrupt(frozen_midway(&mut copy("restore", &file, other), other));
    assert_eq!(names_in(other), ["veillee.lock"]);
    drop(frozen_midway(&mut copy("restore", &file, other), other));
    // As 0.2.0 left one, beside another program's file.
    fs::copy(
        "tests/fixtures/0.2.0/backup.sqlite",
        other.join(".tmpAb12Cd"),
    )
    .unwrap();
    fs::write(other.join(".tmpEf34Gh"), "not ours").unwrap();
    let _server = Running::server(&mut serve(other));
    let is_copy = |name: &String| name.starts_with('.') || name.contains(".partial");
    assert!(
        names_in(other)
            .into_iter()
            .filter(is_copy)
            .eq([".tmpEf34Gh"])
    );
}
