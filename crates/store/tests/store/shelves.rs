use store::{Content, Error, ItemKind, Quota, Store};

use crate::place::Place;

on_all!(
    a_picture_lasts_as_long_as_something_holds_it,
    a_pack_and_its_pictures_last_as_long_as_their_table,
    quotas_refuse_growth_and_never_shrinking,
    a_change_to_an_old_revision_is_refused,
    a_search_finds_every_term_and_takes_any_text_as_text,
    a_link_is_made_once_and_can_be_taken_away,
    a_named_shelf_takes_in_an_unnamed_one,
);

const ROOMY: Quota = Quota {
    shelf: 1 << 20,
    all: 1 << 20,
};

async fn two_shelves(place: &Place) -> Store {
    let store = place.store().await;
    for shelf in ["ana", "bob"] {
        store.create_shelf(shelf, shelf, ROOMY).await.unwrap();
    }
    store
}

fn content(bytes: usize, pictures: &[&str]) -> Content {
    Content {
        body: "x".repeat(bytes),
        pictures: pictures.iter().map(|&id| id.into()).collect(),
        ..Content::default()
    }
}

async fn add(
    store: &Store,
    shelf: &str,
    id: &str,
    content: Content,
    quota: Quota,
) -> Result<(), Error> {
    store
        .add_item(shelf, (ItemKind::Deck, id), None, content, 0, quota)
        .await
}

async fn size(store: &Store, key: &str) -> u64 {
    store.shelf_with_key(key).await.unwrap().unwrap().size
}

async fn a_picture_lasts_as_long_as_something_holds_it(place: Place) {
    let store = two_shelves(&place).await;
    let empty = size(&store, "ana").await;
    store
        .add_picture("ana", "cat", vec![0; 5000], 0, ROOMY)
        .await
        .unwrap();
    for (shelf, id) in [("ana", "deck"), ("bob", "book")] {
        add(&store, shelf, id, content(1, &["cat", "cat"]), ROOMY)
            .await
            .unwrap();
        assert_eq!(size(&store, shelf).await / 5000, 1);
    }
    store.delete_item("ana", "deck").await.unwrap();
    assert_eq!(size(&store, "ana").await, empty);
    assert!(store.picture("cat").await.unwrap().is_some());
    store
        .replace_item("bob", "book", 1, content(1, &[]), 0, ROOMY)
        .await
        .unwrap();
    assert_eq!(store.picture("cat").await.unwrap(), None);
    assert_eq!(
        add(&store, "ana", "late", content(1, &["cat"]), ROOMY).await,
        Err(Error::Missing)
    );
}

async fn a_pack_and_its_pictures_last_as_long_as_their_table(place: Place) {
    let store = two_shelves(&place).await;
    let empty = size(&store, "ana").await;
    for (id, at) in [("played", 0), ("unused", 0), ("fresh", 9)] {
        store
            .add_picture("ana", id, vec![0], at, ROOMY)
            .await
            .unwrap();
    }
    let pictures = vec!["played".into()];
    store
        .add_shelf_pack("ana", "pack", "cards".into(), pictures, 0, ROOMY)
        .await
        .unwrap();
    store.append("BCDFHJ", 0, 1, "record".into()).await.unwrap();
    store.lend_pack("pack", "BCDFHJ").await.unwrap();

    store.sweep_shelves(5).await.unwrap();
    assert_eq!(
        store.pictures_on("ana").await.unwrap(),
        ["played", "fresh"].map(String::from).into()
    );
    assert!(store.pack("pack").await.unwrap().is_some());

    store.delete_if_idle_since("BCDFHJ", 5).await.unwrap();
    store.sweep_shelves(10).await.unwrap();
    assert_eq!(store.lend_pack("pack", "ZZZZZZ").await, Err(Error::Missing));
    assert_eq!(store.picture("played").await.unwrap(), None);
    assert_eq!(size(&store, "ana").await, empty);
}

async fn quotas_refuse_growth_and_never_shrinking(place: Place) {
    let store = two_shelves(&place).await;
    let quota = Quota {
        shelf: 10_000,
        all: 15_000,
    };
    let refused = add(&store, "ana", "a", content(10_000, &[]), quota).await;
    assert_eq!(refused, Err(Error::ShelfFull { max: 10_000 }));
    add(&store, "ana", "a", content(8000, &[]), quota)
        .await
        .unwrap();
    let refused = add(&store, "bob", "b", content(8000, &[]), quota).await;
    assert_eq!(refused, Err(Error::ShelvesFull { max: 15_000 }));
    assert_eq!(store.item("bob", "b").await.unwrap(), None);

    let lowered = Quota { shelf: 1, all: 1 };
    store
        .replace_item("ana", "a", 1, content(10, &[]), 0, lowered)
        .await
        .unwrap();
    add(&store, "bob", "b", content(8000, &[]), quota)
        .await
        .unwrap();
}

async fn a_change_to_an_old_revision_is_refused(place: Place) {
    let store = two_shelves(&place).await;
    add(&store, "ana", "a", content(1, &[]), ROOMY)
        .await
        .unwrap();
    let change = |bytes| store.replace_item("ana", "a", 1, content(bytes, &[]), 0, ROOMY);
    assert_eq!(
        (change(2).await, change(3).await),
        (Ok(()), Err(Error::Conflict))
    );
    assert_eq!(store.item("ana", "a").await.unwrap().unwrap().body, "xx");
}

async fn a_search_finds_every_term_and_takes_any_text_as_text(place: Place) {
    let store = two_shelves(&place).await;
    for (id, words) in [("a", "le loup gris"), ("b", "le loup 100%")] {
        let content = Content {
            words: words.into(),
            ..Content::default()
        };
        add(&store, "ana", id, content, ROOMY).await.unwrap();
    }
    for (terms, expected) in [
        ("loup", "ab"),
        ("oup gri", "a"),
        ("%", "b"),
        ("_", ""),
        ("'", ""),
        ("\0", ""),
    ] {
        let terms = terms.split(' ').map(Into::into).collect();
        let found = store.entries("ana", terms).await.unwrap();
        assert_eq!(
            String::from_iter(found.into_iter().map(|entry| entry.id)),
            expected
        );
    }
    assert_eq!(store.entries("bob", Vec::new()).await, Ok(Vec::new()));
}

async fn a_link_is_made_once_and_can_be_taken_away(place: Place) {
    let store = two_shelves(&place).await;
    add(&store, "ana", "a", content(3, &[]), ROOMY)
        .await
        .unwrap();
    assert_eq!(store.has_copy("ana", "xxx").await, Ok(true));
    assert_eq!(store.has_copy("bob", "xxx").await, Ok(false));
    assert_eq!(
        store.set_link("bob", "a", Some("stolen".into())).await,
        Err(Error::Missing)
    );
    for link in ["first", "second"] {
        store.set_link("ana", "a", Some(link.into())).await.unwrap();
    }
    assert!(store.linked_item("first").await.unwrap().is_some());
    store.set_link("ana", "a", None).await.unwrap();
    assert_eq!(store.linked_item("first").await, Ok(None));
}

async fn a_named_shelf_takes_in_an_unnamed_one(place: Place) {
    let store = two_shelves(&place).await;
    add(&store, "bob", "b", content(3, &[]), ROOMY)
        .await
        .unwrap();
    store
        .name_shelf("ana", "Ana", "ana", "hash", "ana")
        .await
        .unwrap();
    assert_eq!(
        store.name_shelf("bob", "ANA", "ana", "x", "bob").await,
        Err(Error::Conflict)
    );
    let open = |hash| store.add_shelf_key("ana", hash, "new", Some("bob".into()), ROOMY);
    assert_eq!(open("stale").await, Err(Error::Missing));
    open("hash").await.unwrap();
    assert_eq!(
        store.shelf_with_key("new").await,
        store.shelf_named("ana").await
    );
    assert_eq!(store.shelf_with_key("bob").await, Ok(None));
    assert!(store.item("ana", "b").await.unwrap().is_some());
}
