//! What may not cross a network in clear.

use testkit::{Reply, Value, json, token};

use super::{Shelf, accepted, refusal};
use crate::support::{OPERATOR_KEY, Server};

/// As a phone asks, by the laptop's address on the Wi-Fi.
const PHONE: (&str, &str) = ("host", "192.168.1.20:7373");

fn ask(shelf: &Shelf, way: &[(&str, &str)], method: &str, path: &str, body: &Value) -> Reply {
    let own = [
        ("shelf-key", &*shelf.key),
        ("operator-key", OPERATOR_KEY),
        ("content-type", "application/json"),
    ];
    (shelf.site).request(
        method,
        &format!("/api/{path}"),
        &[way, &own].concat(),
        body.to_string().as_bytes(),
    )
}

#[test]
fn passphrases_named_keys_and_the_follow_up_take_https_or_the_hosting_computer() {
    let server = Server::start();
    let [named, unnamed] = [(); 2].map(|()| Shelf::new(server.site));
    let credentials = json!({ "name": "École", "passphrase": "trois petits chats", "code": "0" });
    named.must("PUT", "/name", credentials.clone());

    for way in [
        &[PHONE][..],
        &[("x-forwarded-for", "192.0.2.1")],
        &[("x-forwarded-proto", "http")],
    ] {
        for (shelf, method, path) in [
            (&unnamed, "PUT", "shelf/name"),
            (&unnamed, "POST", "shelf/key"),
            (&unnamed, "POST", "shelf/recovery"),
            (&unnamed, "GET", "operator"),
            (&named, "GET", "shelf/items"),
            (&named, "PUT", "shelf/spare/keys"),
            (&named, "GET", "follow"),
            (&named, "DELETE", "follow/lock"),
        ] {
            assert_eq!(
                refusal(&ask(shelf, way, method, path, &credentials))["code"],
                "needs_https",
                "{path}"
            );
        }
        accepted(&ask(&unnamed, way, "GET", "shelf/items", &credentials));
    }
    let sealed = ask(
        &unnamed,
        &[PHONE, ("archive-passphrase", "x")],
        "POST",
        "shelf/archive",
        &credentials,
    );
    assert_eq!(refusal(&sealed)["code"], "needs_https");

    let proxy = [PHONE, ("x-forwarded-proto", "https")];
    accepted(&ask(&named, &proxy, "GET", "follow", &credentials));
    let spare = ask(&named, &proxy, "PUT", "shelf/spare/keys", &credentials);
    assert!(spare.header("set-cookie").ends_with("; Secure"));
}

#[test]
fn a_key_that_was_used_in_clear_can_be_replaced() {
    let server = Server::start();
    let old = Shelf::new(server.site);
    old.deck("Mer", "tale", &[]);
    let new = Shelf {
        site: server.site,
        key: token(),
    };
    old.must("PUT", "/key", json!(new.key));
    assert_eq!(refusal(&old.send("GET", "", &[]))["code"], "no_shelf");
    assert_eq!(new.titles(""), ["Mer"]);
}
