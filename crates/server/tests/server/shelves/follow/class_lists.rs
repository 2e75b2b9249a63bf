use testkit::json;

use super::super::{accepted, refusal};
use super::{Teacher, is_on_disk};
use crate::support::Server;

#[test]
fn a_class_lists_file_comes_back_as_text_and_is_not_kept() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let send =
        |file: &[u8]| (server.site).with_key(&teacher.0.key, "POST", "follow/class-list", file);
    let reply = send(b"Nom;Pr\xe9nom\r\nKERVAZO;Na\xebl");
    let sheets = json!([{ "name": "", "text": "Nom;Prénom\nKERVAZO;Naël" }]);
    assert_eq!(accepted(&reply), sheets);
    assert_eq!(reply.header("cache-control"), "no-store");
    assert!(!is_on_disk(&server, "KERVAZO"));

    let cause = json!({ "code": "other_format", "format": "PDF" });
    assert_eq!(refusal(&send(b"%PDF-1.7"))["faults"][0]["cause"], cause);
    assert_eq!(
        refusal(&send(&vec![b'a'; 1_000_001]))["code"],
        "file_too_large"
    );
}
