use store::{Content, CopyError, ItemKind, Quota, Store};

use crate::place::Place;

on_both!(
    a_backup_moves_everything_to_either_store,
    nothing_is_replaced_unasked
);

const ROOMY: Quota = Quota {
    shelf: 1 << 20,
    all: 1 << 20,
};
const AWKWARD: &str = "l’été 'x' \"y\" \\N \t\n 🐉";

async fn fill(store: &Store) {
    store.append("A", 0, 1 << 41, AWKWARD.into()).await.unwrap();
    store.create_shelf("ana", "key", ROOMY).await.unwrap();
    store
        .add_picture("ana", "cat", vec![0, 255], 0, ROOMY)
        .await
        .unwrap();
    let content = Content {
        body: AWKWARD.into(),
        pictures: vec!["cat".into()],
        ..Content::default()
    };
    store
        .add_item("ana", (ItemKind::Deck, "deck"), None, content, 7, ROOMY)
        .await
        .unwrap();
}

async fn a_backup_moves_everything_to_either_store(place: Place) {
    let (source, file) = (place.store().await, place.folder.path().join("backup"));
    fill(&source).await;
    place.backup(&file, false).await.unwrap();
    for target in [Place::folder(), Place::database()] {
        target.restore(&file, false).await.unwrap();
        let copy = target.store().await;
        assert_eq!(copy.log("A").await.unwrap(), [AWKWARD]);
        assert_eq!(copy.opened_at("A").await, Ok(1 << 41));
        assert_eq!(copy.picture("cat").await, Ok(Some(vec![0, 255])));
        assert_eq!(
            copy.item("ana", "deck").await.unwrap().unwrap().body,
            AWKWARD
        );
        assert_eq!(
            copy.shelf_with_key("key").await,
            source.shelf_with_key("key").await
        );
        copy.delete_item("ana", "deck").await.unwrap();
        assert_eq!(copy.picture("cat").await, Ok(None));
    }
}

async fn nothing_is_replaced_unasked(place: Place) {
    let file = place.folder.path().join("backup");
    assert!(matches!(
        place.backup(&file, false).await,
        Err(CopyError::Missing)
    ));
    let store = place.store().await;
    store.append("A", 0, 0, "saved".into()).await.unwrap();
    place.backup(&file, false).await.unwrap();
    store.append("A", 1, 0, "later".into()).await.unwrap();
    drop(store);

    assert!(matches!(
        place.backup(&file, false).await,
        Err(CopyError::Exists)
    ));
    assert!(matches!(
        place.restore(&file, false).await,
        Err(CopyError::Exists)
    ));
    assert_eq!(place.store().await.log("A").await.unwrap().len(), 2);
    place.restore(&file, true).await.unwrap();
    assert_eq!(place.store().await.log("A").await.unwrap(), ["saved"]);
}
