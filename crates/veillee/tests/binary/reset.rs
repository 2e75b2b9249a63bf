use tempfile::TempDir;
use testkit::json;

use crate::support::{Running, failure, output, serve, veillee};

#[test]
fn the_operator_resets_a_passphrase_while_the_server_runs() {
    let data = TempDir::new().unwrap();
    let (_server, site) = Running::server(&mut serve(data.path()));
    let shelf = site.post("/api/shelf", &[], &json!(null)).json();
    let headers = [
        ("shelf-key", shelf["key"].as_str().unwrap()),
        ("content-type", "application/json"),
    ];
    let naming = json!({ "name": "École", "passphrase": "trois petits chats" }).to_string();
    assert_eq!(
        site.request("PUT", "/api/shelf/name", &headers, naming.as_bytes())
            .status,
        200
    );

    let reset = |name| {
        veillee(&[
            "reset-passphrase",
            name,
            "--data",
            data.path().to_str().unwrap(),
        ])
    };
    assert!(failure(&mut reset("Cabinet")).contains("Cabinet"));
    let said = output(&mut reset("ecole"));
    let recovery =
        json!({ "name": "École", "code": said.lines().last(), "passphrase": "une phrase neuve" });
    assert_eq!(site.post("/api/shelf/recovery", &[], &recovery).status, 200);
}
