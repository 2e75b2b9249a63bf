use std::time::Duration;

use store::{Content, CopyError, ItemKind, Quota, Store};

use crate::ids::{code, key};
use crate::place::Place;
use crate::telling::{begin, words};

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
    let writing = begin("tale", None, &[AWKWARD]);
    store
        .append_within(
            Duration::ZERO,
            code("A"),
            0,
            1 << 41,
            AWKWARD.into(),
            writing,
        )
        .await
        .unwrap();
    store
        .create_shelf(&"ana".into(), key("key"), ROOMY)
        .await
        .unwrap();
    store
        .add_picture(&"ana".into(), &"cat".into(), vec![0, 255], 0, ROOMY)
        .await
        .unwrap();
    let content = Content {
        body: AWKWARD.into(),
        pictures: vec!["cat".into()],
        ..Content::default()
    };
    store
        .add_item(
            &"ana".into(),
            (ItemKind::Deck, &"deck".into()),
            content,
            7,
            ROOMY,
        )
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
        assert_eq!(copy.log(code("A")).await.unwrap(), [AWKWARD]);
        assert_eq!(copy.log_ends(vec![code("A")]).await.unwrap()[0].at, 1 << 41);
        assert_eq!(words(&copy, "tale").await.unwrap(), [AWKWARD]);
        assert_eq!(copy.picture(&"cat".into()).await, Ok(Some(vec![0, 255])));
        assert_eq!(
            copy.item(&"ana".into(), &"deck".into())
                .await
                .unwrap()
                .unwrap()
                .body,
            AWKWARD
        );
        assert_eq!(
            copy.shelf_with_key(key("key")).await,
            source.shelf_with_key(key("key")).await
        );
        copy.delete_item(&"ana".into(), &"deck".into())
            .await
            .unwrap();
        assert_eq!(copy.picture(&"cat".into()).await, Ok(None));
    }
}

async fn nothing_is_replaced_unasked(place: Place) {
    let file = place.folder.path().join("backup");
    assert!(matches!(
        place.backup(&file, false).await,
        Err(CopyError::Missing)
    ));
    let store = place.store().await;
    store.append(code("A"), 0, 0, "saved".into()).await.unwrap();
    place.backup(&file, false).await.unwrap();
    store.append(code("A"), 1, 0, "later".into()).await.unwrap();
    drop(store);

    assert!(matches!(
        place.backup(&file, false).await,
        Err(CopyError::Exists)
    ));
    assert!(matches!(
        place.restore(&file, false).await,
        Err(CopyError::Exists)
    ));
    assert_eq!(place.store().await.log(code("A")).await.unwrap().len(), 2);
    place.restore(&file, true).await.unwrap();
    assert_eq!(place.store().await.log(code("A")).await.unwrap(), ["saved"]);
}
