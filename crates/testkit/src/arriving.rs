//! The ways to come to a table.

use serde_json::json;

use crate::{Client, Site, token};

impl Site {
    /// Opens a table of `"tale"` or `"builder"`, and connects its host, who has no seat yet.
    #[track_caller]
    pub fn host(self, game: &str) -> Client {
        let token = token();
        let table = json!({ "game": game, "lang": "fr", "token": token });
        let reply = self.post("/api/tables", &[], &table);
        assert_eq!(reply.status, 201, "{}", reply.text());
        let code = reply.json()["code"].as_str().unwrap().to_owned();
        Client::join(self, &code, Some(&token)).unwrap()
    }

    /// A new device, with no seat yet.
    #[track_caller]
    pub fn visit(self, code: &str) -> Client {
        Client::join(self, code, Some(&token())).unwrap()
    }

    /// A table screen: it has no token.
    #[track_caller]
    pub fn watch(self, code: &str) -> Client {
        Client::join(self, code, None).unwrap()
    }
}
