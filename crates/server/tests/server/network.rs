//! Connections that are cut, half-open, slow or deaf.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use testkit::{Closed, PATIENCE, Party, Site, command, items, json};

use crate::support::Server;

/// A line for one connection. What the client sends crosses it a few bytes at a time.
struct Line {
    site: Site,
    /// How many more of those bytes will cross.
    credit: Arc<AtomicUsize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Then {
    Cut,
    /// Both ends stay open, and the server hears no more.
    Stall,
}

impl Line {
    fn to(server: &Server, then: Then) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let line = Self {
            site: Site(listener.local_addr().unwrap()),
            credit: Arc::new(AtomicUsize::new(usize::MAX)),
        };
        let (credit, mut far) = (
            line.credit.clone(),
            TcpStream::connect(server.site.0).unwrap(),
        );
        far.set_nodelay(true).unwrap();
        thread::spawn(move || -> io::Result<()> {
            let (mut near, _) = listener.accept()?;
            let (mut from, mut to) = (far.try_clone()?, near.try_clone()?);
            thread::spawn(move || {
                let _ = io::copy(&mut from, &mut to);
                to.shutdown(Shutdown::Both)
            });
            let mut bytes = [0; 16];
            while let read @ 1.. = near.read(&mut bytes)? {
                let passing = read.min(credit.load(SeqCst));
                let left = credit.fetch_sub(passing, SeqCst) - passing;
                far.write_all(&bytes[..passing])?;
                if left == 0 && then == Then::Cut {
                    break;
                }
                thread::sleep(Duration::from_millis(2));
            }
            far.shutdown(Shutdown::Both)
        });
        line
    }
}

#[test]
fn a_command_cut_at_any_point_and_sent_again_is_played_once() {
    let server = Server::start();
    let mut host = server.site.host("tale");
    let sit = command!(room.sit, name = "Ada");
    let message = |id: &str| json!({ "type": "command", "id": id, "command": sit });
    // A frame has six bytes before its text. The last cut comes just after the whole command.
    let whole = 6 + message("0").to_string().len();
    for (seats, (id, cut)) in (1..).zip([("1", 1), ("2", 6), ("3", whole - 1), ("4", whole)]) {
        let line = Line::to(&server, Then::Cut);
        let mut phone = host.again(line.site);
        line.credit.store(cut, SeqCst);
        phone.say(&message(id));
        phone.until_closed();
        host = host.again(server.site);
        assert_eq!(host.ask_as(id, &sit), Ok(None));
        assert_eq!(items(&host.state["room"]["seats"]).len(), seats);
    }
}

#[test]
fn a_half_open_connection_is_found_out_and_its_player_is_away() {
    let server = Server::with(|config| {
        config.timings.heartbeat = Duration::from_millis(500);
        config.timings.away = Duration::from_millis(100);
    });
    let mut party = Party::seated(server.site, 2);
    let line = Line::to(&server, Then::Stall);
    party[1] = party[1].again(line.site);
    line.credit.store(0, SeqCst);
    party[0].until(|state| state["room"]["away"] == json!([1]));
    party[1].until_closed();
}

#[test]
fn an_interrupt_that_is_delayed_past_the_turn_loses_the_race_at_no_cost() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    let mut slow = party[2].again(Line::to(&server, Then::Stall).site);
    let (interrupt, cards) = (
        slow.offer("interrupt").unwrap(),
        slow.hand()["cards"].clone(),
    );
    party[0].play("pass");
    assert_eq!(slow.refused(interrupt)["code"], "lost_race");
    assert_eq!(slow.hand()["cards"], cards);
}

#[test]
fn a_client_that_never_reads_is_dropped_and_never_waited_for() {
    // This server would wait half an hour on a socket, so each answer shows that the table did not.
    let server = Server::start();
    let mut adult = server.site.workshop(&["Léa"]);
    let mut deaf = adult.again(server.site);
    for _ in 0..20 {
        adult.must(adult.write_on(&"🐉".repeat(4000)));
    }
    // Each of these states has the whole story.
    for locked in [true, false].repeat(40) {
        adult.must(command!(room.lock, locked = locked));
        adult.heard.clear();
    }
    deaf.until_closed();
    assert!(deaf.seq() < adult.seq());
}

#[test]
fn a_request_or_a_greeting_that_never_ends_is_given_up() {
    let server = Server::with(|config| config.timings.heartbeat = Duration::from_millis(100));
    let body = "POST /api/tables HTTP/1.1\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n{";
    for start in ["", "GET / HTTP/1.1\r\nhost:", body] {
        let mut stream = TcpStream::connect(server.site.0).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream.read_to_end(&mut Vec::new()).expect(start);
    }
    // No fatal error comes first: a phone that dozed off must try again.
    let mut silent = testkit::Client::open(server.site).unwrap();
    assert_eq!(silent.receive(), Err(Closed));
}
