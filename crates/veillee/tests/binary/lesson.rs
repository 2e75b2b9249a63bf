//! A lesson of La Fabrique with two followed children, the first of whom has told a story.

use testkit::{Client, Site, Value, json, token};

pub const PASSPHRASE: &str = "trois petits chats";

pub struct Lesson {
    pub key: String,
    pub adult: Client,
    /// The ids of Capucine and of her story.
    pub child: String,
    pub story: String,
}

impl Lesson {
    pub fn give(site: Site) -> Self {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let key = site.new_shelf();
        let ask = |method, path: &str, body| site.must(&key, method, path, body);
        ask(
            "PUT",
            "shelf/name",
            json!({ "name": "École", "passphrase": PASSPHRASE }),
        );
        let child =
            |name| json!({ "name": name, "picture": "fox", "born": { "year": 2020, "month": 4 } });
        let children = ask(
            "POST",
            "follow/children",
            json!({ "children": [child("Capucine"), child("Tom")] }),
        );
        let lesson = json!({
            "title": "Les causes", "prompts": "none", "built_in": true, "decks": [], "cards": [],
            "rules": { "mode": "deal", "variants": ["no_trading"], "rounds": 1 },
            "targets": ["parce que"], "fresh_cards": false,
        });
        let (lesson, token) = (ask("POST", "follow/lessons", lesson), token());
        ask(
            "POST",
            "follow/groups",
            json!({ "title": "Mardi", "children": children, "lesson": lesson }),
        );
        let game = json!({ "children": children, "lesson": lesson, "lang": "fr", "token": token });
        let code = text(&ask("POST", "follow/tables", game)[0]);

        let mut adult = Client::join(site, &code, Some(&token)).unwrap();
        adult.must(adult.write_on("Euh, le dragon a peur parce qu’il pleut à Zanzibar."));
        for action in [
            json!({ "type": "name_feeling", "words": "la joie" }),
            json!({ "type": "end_story" }),
        ] {
            adult.must(adult.act(action));
        }
        let story =
            text(&ask("GET", &format!("follow/tables/{code}"), Value::Null)["stories"][0]["id"]);
        let note = json!({ "type": "note", "note": "Parle en chuchotant" });
        ask("POST", &format!("follow/stories/{story}/observation"), note);
        let child = text(&children[0]);
        Self {
            key,
            adult,
            child,
            story,
        }
    }
}
