//! One damaged game in the store.

use testkit::{Client, Party};

use crate::support::Server;

#[test]
fn a_damaged_table_says_so_and_the_rest_open() {
    let mut server = Server::start();
    let mut sound = Party::playing(server.site, 2);
    let damaged = [
        "UPDATE log SET record = substr(record, 1, 40) WHERE code = ? AND seq = 3",
        "UPDATE log SET record = CAST(x'ff00fe' AS TEXT) WHERE code = ? AND seq = 3",
        "UPDATE log SET record = replace(record, 'dealt', 'danced') WHERE code = ?",
        r#"UPDATE log SET record = replace(record, '"packs":["', '"packs":["lost') WHERE code = ?"#,
        "DELETE FROM log WHERE code = ? AND seq = 3",
        "DELETE FROM log WHERE code = ? AND seq = 0",
    ]
    .map(|damage| {
        let code = Party::playing(server.site, 2).code();
        server.database().execute(damage, [&code]).unwrap();
        (damage, code)
    });
    server.restart();
    for (damage, code) in damaged {
        let refusal = Client::join(server.site, &code, None).expect_err(damage);
        assert_eq!(refusal["problem"]["code"], "table_damaged", "{damage}");
    }
    sound = sound.again(server.site);
    sound[0].play("play_card");
}
