//! A database that has been cut short or overwritten in part.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use tempfile::tempdir;
use testkit::Party;

use crate::backup::{copy, crashed};
use crate::support::{Running, database, failure, output, serve};

const PAGE: usize = 4096;

#[test]
fn an_emptied_database_is_neither_served_as_new_nor_backed_up_over_a_good_copy() {
    let folder = tempdir().unwrap();
    let [data, file] = ["data", "file"].map(|name| folder.path().join(name));
    let party = crashed(&data);
    output(&mut copy("backup", &file, &data));
    let journal = database(&data).with_extension("db-wal");
    let read_both = || [&file, &journal].map(|path| fs::read(path).unwrap());
    let (before, whole) = (read_both(), fs::read(database(&data)).unwrap());

    for length in [0, 1, 99] {
        fs::write(database(&data), &whole[..length]).unwrap();
        assert!(failure(&mut serve(&data)).contains("is damaged"));
        assert!(failure(copy("backup", &file, &data).arg("--force")).contains("is damaged"));
    }
    fs::remove_file(database(&data)).unwrap();
    assert!(failure(&mut serve(&data)).contains("has gone"));
    assert!(read_both() == before);

    output(copy("restore", &file, &data).arg("--force"));
    let (_server, site) = Running::server(&mut serve(&data));
    assert_eq!(party[0].again(site).hand(), party[0].hand());
}

/// Overwrites the first page that has `text` in it.
fn spoil(data: &Path, text: &str, filler: u8) {
    let mut bytes = fs::read(database(data)).unwrap();
    let has_it = |page: &&mut [u8]| String::from_utf8_lossy(page).contains(text);
    bytes.chunks_mut(PAGE).find(has_it).unwrap().fill(filler);
    fs::write(database(data), bytes).unwrap();
}

#[test]
fn a_bad_page_costs_a_backup_only_its_own_rows_and_never_the_last_whole_one() {
    for filler in [0, 0xff] {
        let folder = tempdir().unwrap();
        let [data, file, new, other] =
            ["data", "file", "new", "other"].map(|name| folder.path().join(name));
        let before = crashed(&data);
        let long_tale = "INSERT INTO log WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 2000)
            SELECT 'BBBBBB', i, unixepoch() * 1000, 'phrase ' || i || '. ' || hex(zeroblob(100)) FROM n";
        let open = |path: &Path| Connection::open(path).unwrap();
        open(&database(&data)).execute(long_tale, []).unwrap();
        let after: Party = crashed(&data);
        open(&database(&data)).execute_batch("VACUUM").unwrap();
        output(&mut copy("backup", &file, &data));
        let whole = fs::read(&file).unwrap();
        spoil(&data, "phrase 1000. ", filler);

        let said = failure(copy("backup", &file, &data).arg("--force"));
        assert!(said.contains("file.salvaged"), "{said}");
        assert!(fs::read(&file).unwrap() == whole);
        assert!(failure(&mut copy("backup", &new, &data)).contains("All that can still be read"));
        let count = "SELECT count(*) FROM log WHERE code = 'BBBBBB'";
        let kept: usize = open(&new).query_row(count, [], |row| row.get(0)).unwrap();
        assert!((2000 - PAGE / 200..2000).contains(&kept), "{kept}");

        output(&mut copy("restore", &new, &other));
        let (_server, site) = Running::server(&mut serve(&other));
        for party in [before, after] {
            party.again(site)[0].play("play_card");
        }
    }
}

#[test]
fn backup_and_restore_agree_on_damage_that_no_row_shows_and_on_a_file_cut_short() {
    let folder = tempdir().unwrap();
    let [data, file] = ["data", "file"].map(|name| folder.path().join(name));
    let party = crashed(&data);
    let free_pages =
        "VACUUM; INSERT INTO pictures VALUES ('x', 0, zeroblob(100000)); DELETE FROM pictures";
    Connection::open(database(&data))
        .unwrap()
        .execute_batch(free_pages)
        .unwrap();
    let whole = fs::read(database(&data)).unwrap();
    let kept = whole.len() - 100_000 / PAGE * PAGE;
    let overwritten = [&whole[..kept], &vec![0xff; whole.len() - kept]].concat();

    for bytes in [&overwritten, &whole[..kept]] {
        let other = tempdir().unwrap();
        fs::write(database(&data), bytes).unwrap();
        assert!(
            failure(&mut copy("restore", &database(&data), other.path())).contains("is damaged")
        );
        assert!(failure(&mut copy("backup", &file, &data)).contains("All that can still be read"));
        output(&mut copy("restore", &file, other.path()));
        let (_server, site) = Running::server(&mut serve(other.path()));
        assert_eq!(party[0].again(site).hand(), party[0].hand());
        fs::remove_file(&file).unwrap();
    }
}
