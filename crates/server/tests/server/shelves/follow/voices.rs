//! A followed child's voices and drawings.

use std::fs;
use std::io::Cursor;

use testkit::{command, eventually, items, json};

use super::super::media::{Album, card_spot, png, server_with, stored, story_at};
use super::super::{Shelf, accepted, refusal, text};
use super::{PASSPHRASE, Teacher, keep_books};
use crate::support::Server;

/// How many of a file's pieces are in the data folder or its backups. A database cuts it into pages.
fn pieces_on_disk(server: &Server, file: &[u8]) -> usize {
    let folders = ["", "backups"].map(|folder| fs::read_dir(server.data.path().join(folder)));
    let entries = folders.into_iter().flatten().flatten().flatten();
    let entries = entries.filter(|entry| entry.file_name() != "veillee.reserve");
    let disk = Vec::from_iter(entries.filter_map(|entry| fs::read(entry.path()).ok()));
    // The start of an MP3 or a JPEG is like any other's, and so is padding.
    let pieces = file[700..].chunks_exact(500).map(|chunk| &chunk[..24]);
    let pieces = Vec::from_iter(pieces.filter(|piece| piece.windows(3).all(|w| w[0] != w[2])));
    assert!(!pieces.is_empty());
    let finder = |piece: &&&[u8]| {
        disk.iter()
            .any(|bytes| memchr::memmem::find(bytes, piece).is_some())
    };
    pieces.iter().filter(finder).count()
}

#[test]
fn erasing_a_child_leaves_none_of_their_sound_in_the_data_folder() {
    let mut server = server_with(|_| {});
    server.restart_with_backups();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Léa", "Tom"]);
    let mut adult = teacher.start(&children);
    let tablet = adult.admit(&[1], false);
    let [lea, tom] = [0, 1].map(|board| Album::at_table(&adult, &story_at(&adult, board)));
    lea.record("ending", 210.0);
    let mut hers = lea.contents();
    lea.record("ending", 310.0);
    lea.record(&card_spot(&adult, 0, 0), 410.0);
    accepted(&lea.put("kind=drawing&spot=ending", &png(200, 200)));
    tom.record("ending", 730.0);
    let followed = Album::on_shelf(&teacher.0, &story_at(&adult, 0));
    followed.record("whole", 510.0);
    hers.extend(followed.contents());

    // A book in the bin, a frozen one, an imported one, and a backup of them all.
    let [home, imported] = [(); 2].map(|()| Shelf::new(server.site));
    keep_books(&home, &tablet);
    adult.must(command!(
        builder.dismiss,
        device = tablet.state["you"]["device"]
    ));
    let book = keep_books(&teacher.0, &adult).remove(0);
    accepted(&imported.import(&teacher.0.send("GET", "/archive", &[]).body, None));
    teacher
        .0
        .must("DELETE", &format!("/items/{book}"), json!(null));
    server.must_operate("POST", "/backups");
    let his = tom.contents();
    assert!(
        hers[1..]
            .iter()
            .all(|(_, file)| pieces_on_disk(&server, file) > 0)
    );

    teacher.must("DELETE", &format!("/children/{}", children[0]), json!(null));
    for (spot, file) in &hers {
        assert_eq!(pieces_on_disk(&server, file), 0, "{spot}");
    }
    assert_eq!((tom.contents(), stored(&server)), (his, 2));
}

#[test]
fn a_backup_brings_voices_back_but_not_one_that_was_taken_out() {
    let mut server = server_with(|_| {});
    let mut teacher = Teacher::new(server.site, "École");
    let adult = teacher.start(&teacher.add(&["Léa"]));
    let story = story_at(&adult, 0);
    let album = Album::at_table(&adult, &story);
    let [regretted, _] = ["ending", "whole"].map(|spot| album.record(spot, 300.0));
    let before = album.contents();
    server.restart_with_backups();
    eventually(|| !items(&server.must_operate("GET", "")["backups"]).is_empty());
    teacher.0.site = server.site;
    let album = Album::on_shelf(&teacher.0, &story);
    accepted(&album.remove(&regretted));
    album.record("whole", 600.0);
    server.must_operate("POST", "/backups/1/restore");
    assert_eq!(album.contents(), before[1..]);
}

#[test]
fn they_move_with_the_follow_up_are_in_the_childs_archive_and_are_behind_its_lock() {
    let [here, elsewhere] = [(); 2].map(|()| server_with(|_| {}));
    let teacher = Teacher::new(here.site, "École");
    let children = teacher.add(&["Léa"]);
    let adult = teacher.start(&children);
    let (story, spot) = (story_at(&adult, 0), card_spot(&adult, 0, 1));
    let album = Album::at_table(&adult, &story);
    album.record(&spot, 300.0);
    let file = teacher
        .0
        .ask("POST", "/whole-archive", json!(PASSPHRASE))
        .body;
    let there = Teacher(Shelf::new(elsewhere.site));
    accepted(&there.0.import(&file, Some(PASSPHRASE)));
    let moved = Album::on_shelf(&there.0, &story);
    assert_eq!(moved.contents(), album.contents());

    let child = text(&there.get("")["children"][0]["id"]);
    let reply = there.ask("GET", &format!("/children/{child}/archive"), json!(null));
    let mut zip = zip::ZipArchive::new(Cursor::new(reply.body)).unwrap();
    let size = zip.by_name("stories/001-01.mp3").unwrap().size();
    assert_eq!(size as usize, album.contents()[0].1.len());
    for book in items(&there.0.get("/items")) {
        there.0.delete_for_good(&text(&book["id"]));
    }
    assert_eq!(moved.list().len(), 1);
    there.must("POST", "/lock", json!(null));
    assert_eq!(refusal(&moved.ask("GET", "", &[]))["code"], "locked");
}
