use store::{Content, Error, ItemKind, Quota, Store};
use tempfile::{TempDir, tempdir};

const ROOMY: Quota = Quota {
    shelf: 1 << 20,
    all: 1 << 20,
};

async fn two_shelves() -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    for shelf in ["ana", "bob"] {
        store.create_shelf(shelf, shelf, ROOMY).await.unwrap();
    }
    (folder, store)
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

#[tokio::test]
async fn a_picture_lasts_as_long_as_something_holds_it() {
    let (_folder, store) = two_shelves().await;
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

#[tokio::test]
async fn a_pack_and_its_pictures_last_as_long_as_their_table() {
    let (_folder, store) = two_shelves().await;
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

#[tokio::test]
async fn quotas_refuse_growth_and_never_shrinking() {
    let (_folder, store) = two_shelves().await;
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

#[tokio::test]
async fn a_change_to_an_old_revision_is_refused() {
    let (_folder, store) = two_shelves().await;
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
