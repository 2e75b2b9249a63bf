use store::FollowKind::{Retention, Story};
use store::{Error, FollowKind, FollowRow, LogEnd, Quota, Store};

use crate::ids::{code, key};
use crate::place::Place;
use crate::telling::{begin, tell};

on_all!(
    rows_are_their_shelfs_alone_and_change_all_or_none,
    a_log_is_dated,
    a_lock_goes_with_its_key_and_a_code_is_spent_once,
);

async fn open(place: &Place) -> Store {
    let store = place.store().await;
    for shelf in ["ana", "bob"] {
        store
            .create_shelf(&shelf.into(), key(shelf), Quota::NONE)
            .await
            .unwrap();
    }
    store
}

fn row(kind: FollowKind, id: &str, at: i64, revision: u32) -> FollowRow {
    FollowRow {
        kind,
        id: id.into(),
        parent: "child".into(),
        at,
        revision,
        summary: "summary".into(),
        body: "body".into(),
    }
}

async fn rows_are_their_shelfs_alone_and_change_all_or_none(place: Place) {
    let store = open(&place).await;
    let save = async |shelf: &str, rows| {
        store
            .change_follow(&shelf.into(), rows, Vec::new(), Quota::NONE)
            .await
    };
    save(
        "ana",
        vec![row(Story, "late", 9, 0), row(Story, "early", 3, 0)],
    )
    .await
    .unwrap();
    save("ana", vec![row(Story, "late", 8, 1)]).await.unwrap();
    for (shelf, stale) in [("ana", 0), ("ana", 1), ("bob", 2)] {
        let rows = vec![row(Story, "new", 5, 0), row(Story, "late", 7, stale)];
        assert_eq!(save(shelf, rows).await, Err(Error::Conflict));
    }
    let tight = Quota {
        shelf: 2000,
        all: 1 << 20,
    };
    let ana = "ana".into();
    let more = store.change_follow(&ana, vec![row(Story, "new", 5, 0)], Vec::new(), tight);
    assert_eq!(more.await, Err(Error::ShelfFull { max: 2000 }));
    let theirs = vec![row(Retention, "period", 0, 0)];
    store
        .change_follow(&"bob".into(), theirs, vec!["late".into()], Quota::NONE)
        .await
        .unwrap();

    let mut both = vec![row(Story, "early", 3, 1), row(Story, "late", 8, 2)];
    for row in &both {
        let found = store.follow_row(&"ana".into(), Story, &row.id).await;
        assert_eq!(found, Ok(Some(row.clone())));
    }
    assert_eq!(
        store.follow_row(&"bob".into(), Story, "late").await,
        Ok(None)
    );
    both.iter_mut().for_each(|row| row.body.clear());
    assert_eq!(
        store.follow_rows(&"ana".into(), Story, None).await,
        Ok(both)
    );
    assert_eq!(
        store.follow_rows(&"ana".into(), Story, Some("other")).await,
        Ok(Vec::new())
    );
    for story in ["early", "late"] {
        tell(&store, &story.to_uppercase(), 0, begin(story, None, &[])).await;
    }
    assert_eq!(
        store.story_counts(&"ana".into()).await,
        Ok(vec![("child".into(), 2, 8)])
    );
    let with_a_period = store.shelves_with(Retention).await;
    assert_eq!(with_a_period.unwrap(), ["bob".into()]);
}

async fn a_log_is_dated(place: Place) {
    let store = open(&place).await;
    for (seq, at) in [(0, 10), (1, 20)] {
        store
            .append(code("TABLE"), seq, at, "{}".into())
            .await
            .unwrap();
    }
    let ends = store.log_ends(vec![code("TABLE"), code("GONE")]).await;
    assert_eq!(
        ends.unwrap(),
        [LogEnd { records: 2, at: 20 }, LogEnd { records: 0, at: 0 }]
    );
}

async fn a_lock_goes_with_its_key_and_a_code_is_spent_once(place: Place) {
    let store = open(&place).await;
    for shelf in ["ana", "ana", "bob"] {
        store.set_locked(key(shelf), true).await.unwrap();
    }
    for code in ["old", "code"] {
        store.set_recovery_code(&"ana".into(), code).await.unwrap();
    }
    let ana = "ana".into();
    let recover = |code| store.recover_shelf(&ana, (code, "next"), "hash", key("new"));
    assert_eq!(recover("old").await, Err(Error::Missing));
    assert_eq!(recover("code").await, Ok(()));
    assert_eq!(recover("code").await, Err(Error::Missing));
    assert_eq!(
        store.recovery_code(&"ana".into()).await,
        Ok(Some("next".into()))
    );
    assert_eq!(store.shelf_with_key(key("ana")).await, Ok(None));

    store.sweep_locks().await.unwrap();
    assert_eq!(
        (
            store.is_locked(key("ana")).await,
            store.is_locked(key("bob")).await
        ),
        (Ok(false), Ok(true))
    );
    store.set_locked(key("bob"), false).await.unwrap();
    assert_eq!(store.is_locked(key("bob")).await, Ok(false));
}
