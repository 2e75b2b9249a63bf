//! Other sites, proxies and caches.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::num::NonZeroU32;

use testkit::{Site, json};

use crate::support::Server;

const SOCKET: [(&str, &str); 4] = [
    ("connection", "upgrade"),
    ("upgrade", "websocket"),
    ("sec-websocket-version", "13"),
    ("sec-websocket-key", "dmVpbGxlZSB2ZWlsbGVlIQ=="),
];

fn open_table(site: Site, headers: &[(&str, &str)]) -> u16 {
    let table = json!({ "game": "tale", "lang": "fr" });
    site.post("/api/tables", headers, &table).status
}

fn open_socket(site: Site, headers: &[(&str, &str)]) -> u16 {
    let lines = SOCKET
        .iter()
        .chain(headers)
        .map(|(name, value)| format!("{name}: {value}\r\n"));
    let request = format!(
        "GET /socket HTTP/1.1\r\nhost: {}\r\n{}\r\n",
        site.0,
        lines.collect::<String>()
    );
    let mut stream = TcpStream::connect(site.0).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    str::from_utf8(&status[9..]).unwrap().parse().unwrap()
}

#[test]
fn only_our_own_pages_open_sockets_and_change_things() {
    let server =
        Server::with(|config| config.public_url = Some("https://Veillee.test:443/jeu/".into()));
    let (site, own) = (server.site, format!("http://{}", server.site.0));
    for origin in [&own, "https://veillee.test"] {
        let from = [("origin", origin)];
        assert_eq!(
            (open_table(site, &from), open_socket(site, &from)),
            (201, 101)
        );
    }
    for origin in [
        "null",
        "https://other.test",
        "https://veillee.test.other.test",
        "https://veillee.test:8443",
        "http://127.0.0.1",
        &format!("{own}0"),
    ] {
        let from = [("origin", origin)];
        assert_eq!(
            (open_table(site, &from), open_socket(site, &from)),
            (403, 403),
            "{origin}"
        );
        for method in ["PUT", "PATCH", "DELETE"] {
            let reply = site.request(method, "/api/anything", &from, &[]);
            assert_eq!(reply.json()["code"], "foreign_origin");
        }
    }
}

#[test]
fn every_answer_forbids_foreign_and_inline_code_and_framing() {
    let server = Server::start();
    for path in [
        "/healthz",
        "/icons/castle",
        "/api/tables/AAAAAA",
        "/nowhere",
    ] {
        let reply = server.site.get(path);
        let policy = reply.header("content-security-policy");
        for rule in [
            "default-src 'none';",
            "script-src 'self' 'wasm-unsafe-eval';",
            "frame-ancestors 'none'",
        ] {
            assert!(policy.contains(rule), "{path}: {policy}");
        }
        // It lets our own scripts compile the Opus decoder, and allows no `eval` of JavaScript.
        let policy = policy.replace("'wasm-unsafe-eval'", "");
        assert!(!policy.contains("unsafe") && !policy.contains('*'));
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn a_request_for_the_socket_without_its_headers_is_told_which_is_missing() {
    let server = Server::start();
    let reply = server.site.request("GET", "/socket", &SOCKET[..1], &[]);
    assert_eq!(
        (reply.status, &reply.json()["code"]),
        (426, &json!("no_upgrade"))
    );
    assert!(
        reply.text().contains("Upgrade: websocket"),
        "{}",
        reply.text()
    );
}

/// Whether each of these in turn may open a table, when an address may open one.
fn taken_for_new(proxies: &[&str], forwarded: &[&str]) -> Vec<bool> {
    let server = Server::with(|config| {
        config.limits.new_tables = NonZeroU32::MIN;
        config.trusted_proxies = proxies.iter().map(|net| net.parse().unwrap()).collect();
    });
    let opens = |list: &&str| open_table(server.site, &[("x-forwarded-for", list)]) == 201;
    forwarded.iter().map(opens).collect()
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    let two = ["192.0.2.1", "192.0.2.2"];
    assert_eq!(taken_for_new(&[], &two), [true, false]);
    assert_eq!(taken_for_new(&["198.51.100.0/24"], &two), [true, false]);
    assert_eq!(taken_for_new(&["127.0.0.1/32"], &two), [true, true]);
}

#[test]
fn a_visitor_cannot_pass_for_another_through_a_named_proxy() {
    let proxies = ["127.0.0.0/8", "198.51.100.0/24"];
    let same = [
        "192.0.2.1",
        "192.0.2.9, 192.0.2.1",
        "nobody, 192.0.2.1:5000, 198.51.100.7",
        "::ffff:192.0.2.1",
    ];
    assert_eq!(taken_for_new(&proxies, &same), [true, false, false, false]);
    let v6 = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"];
    assert_eq!(taken_for_new(&proxies, &v6), [true, false, true]);
}

#[test]
fn only_what_has_its_version_in_its_address_is_cached_for_good() {
    let server = Server::with(|config| {
        config.client = &[
            ("index.html", b"{{edition}}"),
            ("assets/a-1.js", b"plain"),
            ("assets/a-1.js.gz", b"gzip"),
            ("assets/a-1.js.br", b"br"),
        ];
    });
    let edition = server.site.get("/").text();
    let lasts = |path: &str| {
        server
            .site
            .get(path)
            .header("cache-control")
            .contains("immutable")
    };
    for picture in ["/icons/castle", "/art/tale/item/face"] {
        assert!(lasts(&format!("{picture}?v={edition}&picture=sword")));
        assert!(!lasts(picture) && !lasts(&format!("{picture}?v=0ld")));
    }
    assert!(lasts("/assets/a-1.js"));
    assert!(
        !lasts("/") && !lasts("/assets/a-2.js") && !lasts(&format!("/icons/no-such?v={edition}"))
    );

    for (accepted, sent) in [
        ("identity", "plain"),
        ("gzip, deflate", "gzip"),
        ("gzip, br", "br"),
    ] {
        let reply = server.site.request(
            "GET",
            "/assets/a-1.js",
            &[("accept-encoding", accepted)],
            &[],
        );
        assert_eq!(reply.text(), sent);
        assert_eq!(reply.header("content-encoding"), sent.replace("plain", ""));
    }
}
