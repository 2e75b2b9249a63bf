//! A follow-up that has been used for a while.

use testkit::{Client, command, items, json};

use super::super::{Shelf, accepted, text};
use super::{Teacher, is_on_disk, keep_books, tell, write};
use crate::support::Server;

/// Quillemette's name, words, feeling, the draft that was typed over, and the adult's note.
pub const TRACES: [&str; 5] = [
    "Quillemette",
    "zanzibar",
    "bouleversifiante",
    "brouillonnesque",
    "chuchotage",
];

/// Two games of Quillemette and Tom, the second under way, and books of the first on three shelves.
pub struct Term {
    pub teacher: Teacher,
    pub children: Vec<String>,
    pub adult: Client,
    pub first_stories: Vec<String>,
    /// Each holds a chapter of each child.
    pub books: Vec<(Shelf, String)>,
}

pub fn term(server: &Server) -> Term {
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Quillemette", "Tom"]);
    teacher.must(
        "POST",
        "/groups",
        json!({ "title": "Mardi", "children": children, "lesson": null }),
    );
    let mut adult = teacher.start(&children);
    let toms_phone = adult.admit(&[1], false);
    write(&mut adult, 0, "brouillonnesque");
    let splice = json!({ "start": 0, "end": 15, "text": "" });
    adult.must(command!(
        builder.write,
        game = 1,
        seat = 0,
        revision = 1,
        splice = splice
    ));
    tell(
        &mut adult,
        0,
        &"Loin, à Zanzibar. ".repeat(600),
        "bouleversifiante",
    );
    tell(&mut adult, 1, "Un loup.", "La joie");
    let first_stories = teacher.stories_at(&adult);
    teacher.observe(
        &first_stories[0],
        json!({ "type": "note", "note": "chuchotage" }),
    );

    let own = keep_books(&teacher.0, &adult).remove(0);
    let bound = text(&teacher.0.must("POST", "/collections", json!([own]))["id"]);
    let [tom, friend, mover] = [(); 3].map(|()| Shelf::new(server.site));
    let toms = keep_books(&tom, &toms_phone).remove(0);
    let link = text(&tom.must("POST", &format!("/items/{toms}/link"), json!(null)));
    let headers = [("shelf-link", &*link), ("shelf-key", &friend.key)];
    let copy = text(
        &accepted(
            &server
                .site
                .post("/api/shelf/copies", &headers, &json!(null)),
        )["id"],
    );
    accepted(&mover.send("POST", "/archive", &tom.send("GET", "/archive", &[]).body));
    let moved = text(&mover.get("/items")[0]["id"]);
    let again = || Shelf {
        site: server.site,
        key: teacher.0.key.clone(),
    };
    let books = vec![
        (again(), own),
        (again(), bound),
        (tom, toms),
        (friend, copy),
        (mover, moved),
    ];

    adult.must(command!(builder.start));
    write(&mut adult, 1, "Un chat.");
    Term {
        teacher,
        children,
        adult,
        first_stories,
        books,
    }
}

impl Term {
    /// After a restart.
    pub fn reconnect(&mut self, server: &Server) {
        self.teacher.0.site = server.site;
        self.books
            .iter_mut()
            .for_each(|(shelf, _)| shelf.site = server.site);
    }

    #[track_caller]
    pub fn assert_books_are_toms_alone(&self) {
        for (shelf, id) in &self.books {
            let book = shelf.get(&format!("/items/{id}"));
            let chapters = items(&book["work"]["chapters"]).iter();
            let texts: Vec<_> = chapters
                .map(|chapter| &chapter["passages"][0]["text"])
                .collect();
            assert_eq!(texts, ["Un loup."]);
        }
    }
}

pub fn traces(server: &Server) -> Vec<&'static str> {
    TRACES
        .into_iter()
        .filter(|trace| is_on_disk(server, trace))
        .collect()
}
