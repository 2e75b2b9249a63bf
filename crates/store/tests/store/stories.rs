use serde_json::{from_value, json};
use store::{Content, Error, FollowKind, FollowRow, Item, ItemKind, Quota, Store};
use story::{PictureId, Reader, Story, Writing};

use crate::ids::{code, key};
use crate::place::Place;
use crate::telling::{begin, go_on, tell, try_to_tell, words};

on_all!(
    a_story_is_stored_with_its_move_or_not_at_all,
    no_change_brings_back_an_erased_story,
    a_story_and_its_photos_go_with_the_last_thing_that_holds_it,
    a_followed_story_outlives_its_table_and_its_book,
    a_full_shelf_still_gets_its_book_and_its_followed_story,
    erasing_reaches_every_book_and_import,
    a_book_stands_still_while_its_reader_is_shut_out_and_erasing_reaches_it,
);

/// Ana follows `child` at the table `A`, which has one record, and her shelf gets its books.
async fn lesson(place: &Place) -> Store {
    let store = place.store().await;
    for shelf in ["ana", "bob"] {
        store
            .create_shelf(&shelf.into(), key(shelf), Quota::NONE)
            .await
            .unwrap();
    }
    store
        .append(code("A"), 0, 0, "opened".into())
        .await
        .unwrap();
    let row = |kind, id: &str, parent: &str| FollowRow {
        kind,
        id: id.into(),
        parent: parent.into(),
        at: 0,
        revision: 0,
        summary: String::new(),
        body: "first notes".into(),
    };
    let rows = vec![
        row(FollowKind::Child, "child", ""),
        row(FollowKind::Table, "sitting", code("A").as_str()),
    ];
    let ana = "ana".into();
    store
        .change_follow(&ana, rows, Vec::new(), Quota::NONE)
        .await
        .unwrap();
    store
        .link_shelf(&ana, code("A"), key("adult"), 0)
        .await
        .unwrap();
    store
}

async fn books(store: &Store, shelf: &str) -> Vec<Item> {
    store.items(&shelf.into(), Vec::new()).await.unwrap()
}

async fn delete_anas_book(store: &Store) {
    let id = &books(store, "ana").await[0].entry.id;
    store.delete_item(&"ana".into(), id).await.unwrap();
}

/// On Bob's shelf.
async fn bind(store: &Store, book: &str, chapters: &[&str], stories: Vec<Story>) {
    let chapter = |&story: &&str| (story.into(), format!("changes to {story}"));
    let content = Content {
        chapters: chapters.iter().map(chapter).collect(),
        stories,
        ..Content::default()
    };
    store
        .add_item(
            &"bob".into(),
            (ItemKind::Book, &book.into()),
            content,
            0,
            Quota::NONE,
        )
        .await
        .unwrap();
}

async fn erase_child(store: &Store) {
    store
        .erase(&"ana".into(), vec!["child".into()], Vec::new(), Vec::new())
        .await
        .unwrap();
}

async fn a_story_is_stored_with_its_move_or_not_at_all(place: Place) {
    let store = lesson(&place).await;
    let opening = || begin("tale", Some("child"), &["Un loup", "dort"]);
    assert_eq!(
        try_to_tell(&store, "A", 0, opening()).await,
        Err(Error::Conflict)
    );
    assert_eq!(words(&store, "tale").await, None);
    assert_eq!(books(&store, "ana").await, []);

    tell(&store, "A", 1, opening()).await;
    let stale = try_to_tell(&store, "A", 1, go_on("tale", 0, &["Une fée"]));
    assert_eq!(stale.await, Err(Error::Conflict));
    tell(&store, "A", 2, go_on("tale", 1, &["rêve"])).await;

    // The database now refuses an episode, once the move's record is written.
    place.behind_its_back("CREATE UNIQUE INDEX no_repeats ON episodes (words)");
    let repeating = try_to_tell(&store, "A", 3, go_on("tale", 1, &["Un loup"]));
    assert!(repeating.await.is_err());
    assert_eq!(store.log(code("A")).await.unwrap().len(), 3);
    assert_eq!(words(&store, "tale").await.unwrap(), ["Un loup", "rêve"]);
}

async fn no_change_brings_back_an_erased_story(place: Place) {
    let store = lesson(&place).await;
    tell(&store, "A", 1, begin("tale", Some("child"), &["Un loup"])).await;
    erase_child(&store).await;
    tell(&store, "A", 2, go_on("tale", 0, &["Zanzibar"])).await;
    let mut with_head = begin("tale", None, &["Zanzibar"]);
    with_head.changes[0].opening = None;
    tell(&store, "A", 3, with_head).await;
    assert_eq!(words(&store, "tale").await, None);
    assert_eq!(books(&store, "ana").await, []);
    assert!(!place.holds("Zanzibar"));
}

async fn a_story_and_its_photos_go_with_the_last_thing_that_holds_it(place: Place) {
    let (store, ana) = (lesson(&place).await, "ana".into());
    let photo = PictureId::of(b"photo");
    store
        .add_picture(&ana, &photo, vec![0], 0, Quota::NONE)
        .await
        .unwrap();
    let card = json!({
        "kind": "character", "label": { "fr": "Mamie", "en": "Granny" }, "interrupt": false,
        "blank": false, "picture": format!("upload:{}", photo.as_str()), "words": { "fr": [], "en": [] },
    });
    let mut writing = begin("tale", None, &["Mamie vole"]);
    writing.changes[0].episodes.as_mut().unwrap().1[0].cards = vec![from_value(card).unwrap()];
    tell(&store, "A", 1, writing).await;
    store.drop_uploads(&ana, vec![photo.clone()]).await.unwrap();
    let are_stored = async || {
        [
            words(&store, "tale").await.is_some(),
            store.picture(&photo).await.unwrap().is_some(),
        ]
    };

    delete_anas_book(&store).await;
    assert_eq!(are_stored().await, [true; 2]);
    bind(&store, "book", &["tale"], Vec::new()).await;
    store.delete_table(code("A")).await.unwrap();
    assert_eq!(are_stored().await, [true; 2]);
    store
        .delete_item(&"bob".into(), &"book".into())
        .await
        .unwrap();
    assert_eq!(are_stored().await, [false; 2]);

    tell(&store, "B", 0, begin("unkept", None, &[])).await;
    store.delete_table(code("B")).await.unwrap();
    assert_eq!(words(&store, "unkept").await, None);
}

async fn a_followed_story_outlives_its_table_and_its_book(place: Place) {
    let store = lesson(&place).await;
    tell(&store, "A", 1, begin("tale", Some("child"), &["Un loup"])).await;
    store.delete_table(code("A")).await.unwrap();
    delete_anas_book(&store).await;
    let followed = async |shelf: &str| {
        store
            .followed_story(&shelf.into(), &"tale".into())
            .await
            .unwrap()
    };
    let (row, story) = followed("ana").await.unwrap();
    assert_eq!([row.body, story.text()], ["first notes", "Un loup"]);
    assert_eq!(followed("bob").await, None);
}

async fn a_full_shelf_still_gets_its_book_and_its_followed_story(place: Place) {
    let (store, ana) = (lesson(&place).await, "ana".into());
    let (full, deck) = (Quota { shelf: 1, all: 1 }, "deck".into());
    let refused = store.add_item(&ana, (ItemKind::Deck, &deck), Content::default(), 0, full);
    assert_eq!(refused.await, Err(Error::ShelfFull { max: 1 }));

    let long = "x".repeat(50_000);
    tell(&store, "A", 1, begin("tale", Some("child"), &[&long])).await;
    assert_eq!(books(&store, "ana").await[0].chapters.len(), 1);
    assert_eq!(
        store.story_counts(&ana).await,
        Ok(vec![("child".into(), 1, 0)])
    );
    let shelf = store.shelf_with_key(key("ana")).await.unwrap().unwrap();
    assert_eq!(shelf.size / 50_000, 1, "it is charged for the story, once");
}

async fn erasing_reaches_every_book_and_import(place: Place) {
    let place = place.alone();
    let store = lesson(&place).await;
    tell(&store, "A", 1, begin("hers", Some("child"), &["Zanzibar"])).await;
    tell(&store, "B", 0, begin("other", None, &["Un loup"])).await;
    let imported = Story {
        id: "imported".into(),
        ..store.story(&"hers".into()).await.unwrap().unwrap()
    };
    bind(&store, "import", &["imported"], vec![imported]).await;
    bind(&store, "collection", &["hers", "other"], Vec::new()).await;

    erase_child(&store).await;
    assert_eq!(books(&store, "ana").await, []);
    let [left] = &books(&store, "bob").await[..] else {
        panic!("only the collection has a chapter left");
    };
    let [chapter] = &left.chapters[..] else {
        panic!("{left:?}");
    };
    assert_eq!(chapter.changes, "changes to other");
    store.scrub().await.unwrap();
    assert!(!place.holds("Zanzibar") && !place.holds("changes to hers"));
    assert!(place.holds("Un loup"));
}

async fn a_book_stands_still_while_its_reader_is_shut_out_and_erasing_reaches_it(place: Place) {
    let store = lesson(&place).await;
    let with_phone = |mut writing: Writing| {
        let mut readers = begin("told", None, &[]).readers.unwrap();
        let (device, unasked) = (key("phone"), false);
        readers.devices.push(Reader { device, unasked });
        writing.readers = Some(readers);
        writing
    };
    let without_phone = || Writing {
        changes: Vec::new(),
        ..begin("told", None, &[])
    };
    let (id, bob, phone) = (
        "0123456789abcdef0123456789abcdef",
        "bob".into(),
        (code("A"), key("phone")),
    );
    let episodes = async || {
        let count = async |shelf| {
            books(&store, shelf).await[0].chapters[0]
                .story
                .episodes
                .len()
        };
        [count("ana").await, count("bob").await]
    };
    tell(
        &store,
        "A",
        1,
        with_phone(begin(id, Some("child"), &["Un"])),
    )
    .await;
    store.keep_books(&bob, phone, 1, 0).await.unwrap();

    tell(&store, "A", 2, without_phone()).await;
    tell(&store, "A", 3, go_on(id, 1, &["deux"])).await;
    assert_eq!(store.keep_books(&bob, phone, 1, 0).await, Ok(Vec::new()));
    assert_eq!(episodes().await, [2, 1]);
    tell(&store, "A", 4, with_phone(go_on(id, 2, &["trois"]))).await;
    assert_eq!(episodes().await, [3, 3]);

    tell(&store, "A", 5, without_phone()).await;
    let copy = books(&store, "bob").await[0].chapters[0].story.id.clone();
    let ana = "ana".into();
    let erasing = store.erase(&ana, vec!["child".into()], Vec::new(), Vec::new());
    erasing.await.unwrap();
    assert_ne!(copy.as_str(), id);
    assert_eq!(words(&store, copy.as_str()).await, None);
    assert!(books(&store, "bob").await.is_empty());
}
