use testkit::{Reply, Site, json};

use super::super::{Shelf, accepted, refusal, text};
use super::{PASSPHRASE, Teacher, is_on_disk};
use crate::support::Server;

fn recover(site: Site, name: &str, code: &str, passphrase: &str) -> Reply {
    let recovery = json!({ "name": name, "code": code, "passphrase": passphrase });
    site.post("/api/shelf/recovery", &[], &recovery)
}

#[test]
fn a_recovery_code_sets_a_new_passphrase_once_and_closes_the_other_devices() {
    let server = Server::start();
    let (site, teacher) = (server.site, Teacher::new(server.site, "École"));
    Teacher::new(site, "Cabinet");
    teacher.add(&["Zoé"]);
    let [old, code] =
        [(); 2].map(|()| text(&teacher.0.must("POST", "/recovery-code", json!(PASSPHRASE))));
    assert!(!is_on_disk(&server, &code) && !is_on_disk(&server, &code.replace('-', "")));
    for (name, code) in [
        ("École", &*old),
        ("Cabinet", &code),
        ("Cabinet", ""),
        ("Nulle part", &code),
    ] {
        assert_eq!(
            refusal(&recover(site, name, code, "une phrase neuve"))["code"],
            "wrong_recovery_code"
        );
    }
    assert_eq!(
        refusal(&recover(site, "École", &code, "courte"))["code"],
        "passphrase_length"
    );

    let copied = code
        .to_lowercase()
        .replace('-', " ")
        .replace('0', "O")
        .replace('1', "l");
    let reply = recover(site, " ecole", &copied, "une phrase neuve");
    assert_eq!(
        Teacher(Shelf::with_key(site, &reply)).get("")["children"][0]["name"],
        "Zoé"
    );
    assert_eq!(
        refusal(&teacher.ask("GET", "", json!(null)))["code"],
        "no_shelf"
    );
    let open = |passphrase| {
        site.post(
            "/api/shelf/key",
            &[],
            &json!({ "name": "École", "passphrase": passphrase }),
        )
        .status
    };
    assert_eq!((open(PASSPHRASE), open("une phrase neuve")), (403, 200));
    assert_eq!(
        recover(site, "École", &code, "encore une autre").status,
        403
    );
    accepted(&recover(
        site,
        "École",
        &text(&reply.json()["code"]),
        "encore une autre",
    ));
}

#[test]
fn wrong_codes_and_wrong_unlockings_count_as_wrong_passphrases() {
    let server = Server::with(|config| config.limits.wrong_passphrases = 2.try_into().unwrap());
    let teacher = Teacher::new(server.site, "École");
    assert_eq!(
        recover(server.site, "École", "AAAA", "une phrase neuve").status,
        403
    );
    assert_eq!(teacher.ask("DELETE", "/lock", json!("non")).status, 403);
    assert_eq!(
        recover(server.site, "École", "BBBB", "une phrase neuve").status,
        429
    );
    assert_eq!(
        teacher.ask("DELETE", "/lock", json!(PASSPHRASE)).status,
        429
    );
}
