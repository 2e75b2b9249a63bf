use store::{Content, Error, ItemKind, Quota, Store};

use crate::ids::{code, key};
use crate::place::Place;

on_all!(
    a_picture_lasts_as_long_as_something_holds_it,
    a_pack_and_its_pictures_last_as_long_as_their_table,
    quotas_refuse_growth_and_never_shrinking,
    strangers_never_take_the_room_of_a_named_shelf,
    the_bin_makes_room_at_once_and_holds_only_so_much,
    a_picture_that_many_shelves_hold_weighs_once_on_all_of_them,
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
        store
            .create_shelf(&shelf.into(), key(shelf), ROOMY)
            .await
            .unwrap();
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
        .add_item(
            &shelf.into(),
            (ItemKind::Deck, &id.into()),
            content,
            0,
            quota,
        )
        .await
}

async fn size(store: &Store, shelf: &str) -> u64 {
    store
        .shelf_with_key(key(shelf))
        .await
        .unwrap()
        .unwrap()
        .size
}

async fn a_picture_lasts_as_long_as_something_holds_it(place: Place) {
    let store = two_shelves(&place).await;
    let empty = size(&store, "ana").await;
    store
        .add_picture(&"ana".into(), &"cat".into(), vec![0; 5000], 0, ROOMY)
        .await
        .unwrap();
    for (shelf, id) in [("ana", "deck"), ("bob", "book")] {
        add(&store, shelf, id, content(1, &["cat", "cat"]), ROOMY)
            .await
            .unwrap();
        assert_eq!(size(&store, shelf).await / 5000, 1);
    }
    store
        .delete_item(&"ana".into(), &"deck".into())
        .await
        .unwrap();
    assert_eq!(size(&store, "ana").await, empty);
    assert!(store.picture(&"cat".into()).await.unwrap().is_some());
    store
        .replace_item(&"bob".into(), &"book".into(), 1, content(1, &[]), 0, ROOMY)
        .await
        .unwrap();
    assert_eq!(store.picture(&"cat".into()).await.unwrap(), None);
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
            .add_picture(&"ana".into(), &id.into(), vec![0], at, ROOMY)
            .await
            .unwrap();
    }
    let pictures = vec!["played".into()];
    store
        .add_shelf_pack(
            &"ana".into(),
            &"pack".into(),
            "cards".into(),
            pictures,
            0,
            ROOMY,
        )
        .await
        .unwrap();
    store
        .append(code("BCDFHJ"), 0, 1, "record".into())
        .await
        .unwrap();
    store
        .lend_pack(&"pack".into(), code("BCDFHJ"))
        .await
        .unwrap();

    store.sweep_shelves(5).await.unwrap();
    assert_eq!(
        store.pictures_on(&"ana".into()).await.unwrap(),
        ["played", "fresh"].map(Into::into).into()
    );
    assert!(store.pack(&"pack".into()).await.unwrap().is_some());

    store.delete_table(code("BCDFHJ")).await.unwrap();
    store.sweep_shelves(10).await.unwrap();
    assert_eq!(
        store.lend_pack(&"pack".into(), code("ZZZZZZ")).await,
        Err(Error::Missing)
    );
    assert_eq!(store.picture(&"played".into()).await.unwrap(), None);
    assert_eq!(size(&store, "ana").await, empty);
}

async fn quotas_refuse_growth_and_never_shrinking(place: Place) {
    let store = two_shelves(&place).await;
    let quota = Quota {
        shelf: 10_000,
        all: 30_000,
    };
    let refused = add(&store, "ana", "a", content(10_000, &[]), quota).await;
    assert_eq!(refused, Err(Error::ShelfFull { max: 10_000 }));
    add(&store, "ana", "a", content(8000, &[]), quota)
        .await
        .unwrap();
    let refused = add(&store, "bob", "b", content(8000, &[]), quota).await;
    assert_eq!(refused, Err(Error::ShelvesFull { max: 15_000 }));
    assert_eq!(store.item(&"bob".into(), &"b".into()).await.unwrap(), None);

    let lowered = Quota { shelf: 1, all: 1 };
    store
        .replace_item(&"ana".into(), &"a".into(), 1, content(10, &[]), 0, lowered)
        .await
        .unwrap();
    add(&store, "bob", "b", content(8000, &[]), quota)
        .await
        .unwrap();
}

async fn strangers_never_take_the_room_of_a_named_shelf(place: Place) {
    let store = two_shelves(&place).await;
    let quota = Quota {
        shelf: 20_000,
        all: 50_000,
    };
    let name = async |shelf: &str, at| {
        let id = shelf.into();
        let named = store.name_shelf(&id, (shelf, shelf), "hash", key(shelf), at);
        named.await.unwrap();
    };
    // Fills shelves, named or not, until the server refuses.
    let flood = async |is_named: bool| {
        for number in 0.. {
            let shelf = format!("{is_named}{number}");
            let id = (*shelf).into();
            store.create_shelf(&id, key(&shelf), ROOMY).await.unwrap();
            if is_named {
                name(&shelf, 10 + number).await;
            }
            if let Err(refusal) = add(&store, &shelf, &shelf, content(2000, &[]), quota).await {
                return refusal;
            }
        }
        unreachable!()
    };
    name("ana", 1).await;
    assert_eq!(flood(false).await, Error::ShelvesFull { max: 25_000 });
    let latecomer = "cleo".into();
    (store.create_shelf(&latecomer, key("cleo"), quota).await).unwrap();
    name("cleo", 2).await;
    (add(&store, "cleo", "c", content(9000, &[]), quota).await).unwrap();
    assert_eq!(flood(true).await, Error::ShelvesFull { max: 50_000 });
    (add(&store, "ana", "a", content(18_000, &[]), quota).await).unwrap();
}

async fn the_bin_makes_room_at_once_and_holds_only_so_much(place: Place) {
    let (store, ana) = (two_shelves(&place).await, "ana".into());
    let quota = Quota {
        shelf: 10_000,
        ..ROOMY
    };
    let empty = size(&store, "ana").await;
    for id in ["a", "b"] {
        (add(&store, "ana", id, content(8000, &[]), quota).await).unwrap();
        let deck = (store::BinKind::Item, vec![id.into()]);
        (store.put_in_bin(deck, &ana, store::Cause::Owner, 0).await).unwrap();
        assert_eq!(size(&store, "ana").await, empty);
    }
    let refused = add(&store, "ana", "c", content(8000, &[]), quota).await;
    assert_eq!(refused, Err(Error::ShelfFull { max: 10_000 }));
    let bin = store.bin_of(&ana).await.unwrap();
    store.bring_back(bin, 0).await.unwrap();
    assert_eq!(store.items(&ana, Vec::new()).await.unwrap().len(), 2);
}

async fn a_picture_that_many_shelves_hold_weighs_once_on_all_of_them(place: Place) {
    let store = two_shelves(&place).await;
    let quota = Quota {
        shelf: 60_000,
        all: 200_000,
    };
    let upload = async |shelf: &str, id: &str| {
        let (shelf, id) = (shelf.into(), id.into());
        store
            .add_picture(&shelf, &id, vec![0; 40_000], 0, quota)
            .await
    };
    upload("ana", "cat").await.unwrap();
    for stranger in ["s1", "s2", "s3", "s4", "s5"] {
        let id = stranger.into();
        store.create_shelf(&id, key(stranger), quota).await.unwrap();
        add(&store, stranger, stranger, content(1, &["cat"]), quota)
            .await
            .unwrap();
    }
    upload("bob", "dog").await.unwrap();
    store
        .create_shelf(&"eve".into(), key("eve"), quota)
        .await
        .unwrap();
    assert_eq!(
        upload("eve", "owl").await,
        Err(Error::ShelvesFull { max: 100_000 })
    );
}

async fn a_change_to_an_old_revision_is_refused(place: Place) {
    let store = two_shelves(&place).await;
    add(&store, "ana", "a", content(1, &[]), ROOMY)
        .await
        .unwrap();
    let (ana, item) = ("ana".into(), "a".into());
    let change = |bytes| store.replace_item(&ana, &item, 1, content(bytes, &[]), 0, ROOMY);
    assert_eq!(
        (change(2).await, change(3).await),
        (Ok(()), Err(Error::Conflict))
    );
    assert_eq!(
        store
            .item(&"ana".into(), &"a".into())
            .await
            .unwrap()
            .unwrap()
            .body,
        "xx"
    );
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
        let found = store.items(&"ana".into(), terms).await.unwrap();
        assert_eq!(
            String::from_iter(found.iter().map(|item| item.entry.id.as_str())),
            expected
        );
    }
    assert_eq!(store.items(&"bob".into(), Vec::new()).await, Ok(Vec::new()));
}

async fn a_link_is_made_once_and_can_be_taken_away(place: Place) {
    let store = two_shelves(&place).await;
    add(&store, "ana", "a", content(3, &[]), ROOMY)
        .await
        .unwrap();
    assert_eq!(
        store
            .set_link(&"bob".into(), &"a".into(), Some("stolen".into()))
            .await,
        Err(Error::Missing)
    );
    for link in ["first", "second"] {
        store
            .set_link(&"ana".into(), &"a".into(), Some(link.into()))
            .await
            .unwrap();
    }
    assert!(store.linked_item("first").await.unwrap().is_some());
    store
        .set_link(&"ana".into(), &"a".into(), None)
        .await
        .unwrap();
    assert_eq!(store.linked_item("first").await, Ok(None));
}

async fn a_named_shelf_takes_in_an_unnamed_one(place: Place) {
    let store = two_shelves(&place).await;
    add(&store, "bob", "b", content(3, &[]), ROOMY)
        .await
        .unwrap();
    store
        .name_shelf(&"ana".into(), ("Ana", "ana"), "hash", key("ana"), 0)
        .await
        .unwrap();
    assert_eq!(
        store
            .name_shelf(&"bob".into(), ("ANA", "ana"), "x", key("bob"), 0)
            .await,
        Err(Error::Conflict)
    );
    let ana = "ana".into();
    let open = |hash| store.add_shelf_key(&ana, hash, key("new"), Some("bob".into()), ROOMY);
    assert_eq!(open("stale").await, Err(Error::Missing));
    open("hash").await.unwrap();
    assert_eq!(
        store.shelf_with_key(key("new")).await,
        store.shelf_named("ana").await
    );
    assert_eq!(store.shelf_with_key(key("bob")).await, Ok(None));
    assert!(
        store
            .item(&"ana".into(), &"b".into())
            .await
            .unwrap()
            .is_some()
    );
}
