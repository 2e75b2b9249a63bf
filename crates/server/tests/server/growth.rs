//! What one table or one class may take of a server.

use std::io::{Read, Write};
use std::net::TcpStream;

use testkit::{PATIENCE, Party, command, json};

use crate::support::Server;

/// Makes the table's last record this much longer.
fn pad_last_record(server: &mut Server, code: &str, bytes: u32) {
    server.stop();
    let pad = "UPDATE log SET record = record || printf('%*s', ?2, '')
        WHERE code = ?1 AND seq = (SELECT max(seq) FROM log WHERE code = ?1)";
    server.database().execute(pad, (code, bytes)).unwrap();
    server.restart();
}

#[test]
fn strangers_can_fill_only_their_own_part_of_a_log() {
    let mut server = Server::start();
    let party = Party::seated(server.site, 2);
    server.site.visit(&party.code()).must(command!(room.knock));
    pad_last_record(&mut server, &party.code(), 2_000_000);
    let mut party = party.again(server.site);
    let refusal = (server.site.visit(&party.code())).refused(command!(room.knock));
    assert_eq!(refusal["code"], "log_full");
    party.start();
    party[0].play("play_card");
}

#[test]
fn a_table_whose_log_is_full_opens_and_takes_no_more() {
    let mut server = Server::start();
    let mut adult = server.site.workshop(&["Léa"]);
    adult.must(adult.write_on("Il pleut."));
    pad_last_record(&mut server, &adult.code, 50_000_000);
    let mut adult = adult.again(server.site);
    assert_eq!(adult.workshop()["stories"][0]["text"], "Il pleut.");
    assert_eq!(
        adult.refused(adult.write_on(" Encore."))["code"],
        "log_full"
    );
}

#[test]
fn a_log_of_several_pages_is_read_to_its_end() {
    let mut server = Server::start();
    let party = Party::seated(server.site, 2);
    let (code, seq) = (party.code(), party[1].seq());
    server.stop();
    let lengthen =
        "WITH RECURSIVE more (seq) AS (SELECT ?2 UNION SELECT seq + 1 FROM more WHERE seq < 511)
        INSERT INTO log SELECT ?1, seq, unixepoch() * 1000, '{\"events\":[]}' FROM more";
    (server.database().execute(lengthen, (&code, seq))).unwrap();
    server.restart();
    let mut party = party.again(server.site);
    assert_eq!(party[0].seq(), 512);
    party.start();
}

fn begin_photo(server: &Server, key: &str, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(server.site.0).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let head = format!(
        "POST /api/shelf/pictures HTTP/1.1\r\nshelf-key: {key}\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).unwrap();
    stream
}

#[test]
fn slow_uploads_hold_up_neither_a_deck_nor_another_photo() {
    let server = Server::start();
    let (class, other) = (server.site.new_shelf(), server.site.new_shelf());
    let stall = |_| {
        let mut stream = begin_photo(&server, &class, 9_000_000);
        stream.write_all(&[0; 200_000]).unwrap();
        stream
    };
    let _stalled = Vec::from_iter((0..100).map(stall));
    let deck = json!({ "title": "Vide", "game": "tale", "cards": [] });
    server.site.must(&other, "POST", "shelf/decks", deck);
    let photo = testkit::progressive_jpeg(64, 64);
    let reply = (server.site).with_key(&other, "POST", "shelf/pictures", &photo);
    assert_eq!(reply.status, 200, "{}", reply.text());
}

#[test]
fn a_photo_past_the_limit_is_refused_at_once_and_its_sender_may_still_finish() {
    let (server, length) = (Server::start(), 30_000_000);
    let mut stream = begin_photo(&server, &server.site.new_shelf(), length);
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
    // A browser reads nothing until it has.
    stream.write_all(&vec![0; length]).unwrap();
    let mut rest = String::new();
    stream.read_to_string(&mut rest).unwrap();
    assert!(rest.contains("file_too_large"), "{rest}");
}
