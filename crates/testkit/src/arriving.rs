//! The ways to come to a table.

use serde_json::json;

use crate::{Client, Site, command, token};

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

    /// A connection with no token.
    #[track_caller]
    pub fn watch(self, code: &str) -> Client {
        Client::join(self, code, None).unwrap()
    }
}

impl Client {
    /// A new screen at a table of Le Conte, which this host admits.
    #[track_caller]
    pub fn admit_screen(&mut self) -> Self {
        let mut screen = self.site.visit(&self.code);
        screen.must(command!(room.knock));
        let device = &screen.state["you"]["device"];
        self.must(command!(room.answer_knock, device = device, admit = true));
        screen.until(|state| state["seq"].as_u64() >= Some(self.seq()));
        screen
    }
}
