//! A disk that fills, and memory under a cap.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::tempdir;
use testkit::{PATIENCE, Party, Site, command, eventually, json};

use crate::backup::{copy, crashed};
use crate::lesson::{Lesson, PASSPHRASE};
use crate::support::{BINARY, Running, output, serve};

const SMALL_DISK: &str = r#"mount -t tmpfs -o size=2m tmpfs "$1""#;

/// Serves from `data`, which is `$1`, after a line of shell.
fn serve_after(mut shell: Command, line: &str, data: &Path) -> (Running, Site) {
    let script = format!(r#"{line} && exec "$0" serve --listen 127.0.0.1:0 --data "$1""#);
    Running::server(shell.args(["-c", &script, BINARY]).arg(data))
}

/// A shell whose mounts nobody else sees, and which end with it.
fn shell_apart() -> Command {
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh"]);
    command
}

/// `fill` leaves no room for a write, and `free` gives it back.
fn play_through_a_full_disk(
    server: &Running,
    site: Site,
    code: &str,
    fill: impl Fn(),
    free: impl Fn(),
) {
    let mut party = Party::seated(site, 3);
    party.set_clock("objection", 3000);
    party.start();
    party[1].play("interrupt");
    fill();
    let rename = command!(room.rename, seat = 0, name = "Ada");
    // The journal's last block may have room for a move.
    eventually(|| {
        party[0]
            .ask_as(&testkit::token(), &rename)
            .unwrap()
            .is_some()
    });
    let before = party[0].seq();
    assert_eq!(party[0].refused(rename.clone())["code"], code);
    let table = json!({ "game": "tale", "lang": "fr" });
    assert_eq!(site.post("/api/tables", &[], &table).json()["code"], code);

    // The interrupt's clock runs out meanwhile. It starts again, and nobody is told what is not stored.
    let mut last = u64::MAX;
    eventually(|| {
        let left = party[2].again(site).view()["clocks"][0]["left"]
            .as_u64()
            .unwrap();
        left > std::mem::replace(&mut last, left)
    });
    assert_eq!(party[2].again(site).seq(), before);

    free();
    party[1].play("play_card");
    party[0].must(rename);
    assert!(!server.log().contains("panic"));
}

#[test]
fn on_a_full_disk_a_locked_device_can_still_erase_a_child_and_no_word_of_hers_stays() {
    let data = tempdir().unwrap();
    let (server, site) = serve_after(shell_apart(), &SMALL_DISK.replace("2m", "8m"), data.path());
    let inside = format!("/proc/{}/root{}", server.child.id(), data.path().display());
    let inside = Path::new(&inside);
    eventually(|| inside.join("veillee.reserve").exists());
    let Lesson { key, child, .. } = Lesson::give(site);
    site.must(&key, "POST", "follow/lock", json!(null));
    let mut ballast = File::create(inside.join("ballast")).unwrap();
    assert!(io::copy(&mut io::repeat(1).take(8 << 20), &mut ballast).is_err());
    let table = json!({ "game": "tale", "lang": "fr" });
    eventually(|| site.post("/api/tables", &[], &table).status == 507);

    site.must(&key, "DELETE", "follow/lock", json!(PASSPHRASE));
    site.must(
        &key,
        "DELETE",
        &format!("follow/children/{child}"),
        json!(null),
    );
    for file in ["veillee.db", "veillee.db-wal"] {
        let bytes = fs::read(inside.join(file)).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(
            !text.contains("Capucine") && !text.contains("Zanzibar"),
            "{file}"
        );
    }
}

#[test]
fn on_a_full_disk_moves_are_refused_and_play_resumes_when_there_is_room() {
    let data = tempdir().unwrap();
    let trial = shell_apart()
        .args(["-c", SMALL_DISK, "sh"])
        .arg(data.path())
        .stderr(Stdio::null())
        .status();
    assert!(
        trial.is_ok_and(|status| status.success()),
        "no small disk can be mounted here: this test needs `unshare --map-root-user --mount` to be allowed"
    );
    let (server, site) = serve_after(shell_apart(), SMALL_DISK, data.path());
    let ballast = format!(
        "/proc/{}/root{}/ballast",
        server.child.id(),
        data.path().display()
    );
    let fill = || {
        let filled = io::copy(
            &mut io::repeat(1).take(4 << 20),
            &mut File::create(&ballast).unwrap(),
        );
        assert_eq!(filled.unwrap_err().kind(), io::ErrorKind::StorageFull);
    };
    play_through_a_full_disk(&server, site, "disk_full", fill, || {
        fs::remove_file(&ballast).unwrap()
    });
}

#[test]
fn on_a_full_disk_a_stopped_server_is_backed_up_to_another_and_starts_again() {
    let (folder, data) = (tempdir().unwrap(), tempdir().unwrap());
    let [first, before, after, last] =
        ["first", "before", "after", "last"].map(|name| folder.path().join(name));
    let party = crashed(&first);
    output(&mut copy("backup", &before, &first));
    let mut shell = shell_apart();
    shell.current_dir(&folder);
    let run_stop_fill_and_back_up = format!(
        r#"{SMALL_DISK} && "$0" restore --data "$1" before >&2 || exit
        "$0" serve --listen 127.0.0.1:0 --data "$1" >address &
        until [ -s address ]; do sleep 0.02; done
        kill $! && wait $! && ! cat /dev/zero >"$1/ballast" && "$0" backup --data "$1" after >&2"#
    );
    let (_server, site) = serve_after(shell, &run_stop_fill_and_back_up, data.path());
    assert_eq!(party[0].again(site).hand(), party[0].hand());

    output(&mut copy("restore", &after, &last));
    let (_server, site) = Running::server(&mut serve(&last));
    party.again(site)[0].play("play_card");
}

#[test]
fn a_limit_on_the_size_of_files_does_the_same_though_the_log_cannot_be_written_either() {
    let data = tempdir().unwrap();
    let (server, site) = serve_after(Command::new("sh"), "trap '' XFSZ", data.path());
    let pid = server.child.id().to_string();
    let limit = |size: &str| drop(output(Command::new("prlimit").args(["--pid", &pid, size])));
    play_through_a_full_disk(
        &server,
        site,
        "storage_failed",
        || limit("--fsize=1:"),
        || limit("--fsize=unlimited:"),
    );
}

/// The cap is 128 MiB. Threads' stacks count too, so their number is fixed.
fn serve_under_a_cap(data: &Path) -> (Running, Site) {
    let cap = "export TOKIO_WORKER_THREADS=2 && ulimit -d 131072";
    serve_after(Command::new("sh"), cap, data)
}

#[test]
fn pictures_and_sheets_past_their_limits_are_refused_within_a_cap_on_memory() {
    let data = tempdir().unwrap();
    let (_server, site) = serve_under_a_cap(data.path());
    let key = site.new_shelf();
    // The header of a PNG of 9,000 by 9,000 pixels, which would take 243 MB to decode.
    let huge_picture = b"\x89PNG\x0d\x0a\x1a\x0a\0\0\0\x0dIHDR\0\0\x23\x28\0\0\x23\x28\x08\x02\0\0\0\xe2\xb7\xe5\xed\0\0\0\0IDAT";
    let sheet = |rows| format!("famille;carte\n{}", "lieu;Un port\n".repeat(rows)).into_bytes();
    for (route, body, code) in [
        ("pictures", huge_picture.to_vec(), "picture_too_large"),
        ("sheets?game=tale", sheet(2001), "too_many_cards"),
        ("sheets?game=tale", sheet(450_000), "too_large"),
    ] {
        let reply = site
            .with_key(&key, "POST", &format!("shelf/{route}"), &body)
            .text();
        assert!(reply.contains(&format!("\"{code}\"")), "{reply:.300}");
    }
    Party::playing(site, 2)[0].play("play_card");
}

#[test]
fn the_largest_photos_are_taken_together_within_512_mb() {
    let data = tempdir().unwrap();
    let cap = "export TOKIO_WORKER_THREADS=2 && ulimit -d 500000";
    let (_server, site) = serve_after(Command::new("sh"), cap, data.path());
    let (key, photo) = (site.new_shelf(), testkit::progressive_jpeg(8656, 5776));
    let mut party = Party::playing(site, 2);
    std::thread::scope(|scope| {
        for route in ["shelf/pictures", "shelf/pictures?zoom=9"] {
            scope.spawn(|| {
                let reply = site.with_key(&key, "POST", route, &photo);
                assert_eq!(reply.status, 200, "{}", reply.text());
            });
        }
    });
    party[0].play("play_card");
}

#[test]
fn endless_input_is_refused_within_a_cap_on_memory() {
    let data = tempdir().unwrap();
    let (_server, site) = serve_under_a_cap(data.path());
    let mut party = Party::playing(site, 2);
    let post = "POST /api/tables HTTP/1.1\r\ncontent-type: application/json\r\n";
    let socket = "GET /socket HTTP/1.1\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
        sec-websocket-version: 13\r\nsec-websocket-key: dmVpbGxlZSB2ZWlsbGVlIQ==\r\n\r\n";
    let frame_of_a_gibibyte = b"\x81\xff\0\0\0\0\x40\0\0\0\0\0\0\0";
    let fragment = |first: u8| [&[first, 0xfd, 0, 0, 0, 0][..], &[b'a'; 125]].concat();
    let endless: [(Vec<u8>, Vec<u8>); 6] = [
        ("GET /".into(), "a".into()),
        ("GET / HTTP/1.1\r\ncookie: ".into(), "a".into()),
        (
            format!("{post}content-length: 9999999999\r\n\r\n").into(),
            " ".into(),
        ),
        (
            format!("{post}transfer-encoding: chunked\r\n\r\n").into(),
            "4\r\n    \r\n".into(),
        ),
        (
            [socket.as_bytes(), frame_of_a_gibibyte].concat(),
            "a".into(),
        ),
        ([socket.as_bytes(), &fragment(1)].concat(), fragment(0)),
    ];
    for (start, filler) in endless {
        let filler = filler.repeat(65_536 / filler.len());
        let mut streams: Vec<_> = (0..50)
            .map(|_| TcpStream::connect(site.0).unwrap())
            .collect();
        for stream in &mut streams {
            stream.set_write_timeout(Some(PATIENCE)).unwrap();
            stream.write_all(&start).unwrap();
        }
        // All fifty send until they are cut off, which must come long before 64 MiB each.
        for _ in 0..1024 {
            streams.retain_mut(|stream| stream.write_all(&filler).is_ok());
        }
        assert!(streams.is_empty(), "{}", String::from_utf8_lossy(&start));
        party = party.again(site);
    }
    party[0].play("play_card");
}
