use store::FollowKind::{Retention, Story};
use store::{Content, Error, FollowKind, FollowRow, ItemKind, LogEnd, Quota, Store};

use crate::place::Place;

on_all!(
    rows_are_their_shelfs_alone_and_change_all_or_none,
    a_log_is_dated_and_a_book_is_found_by_its_stories,
    a_lock_goes_with_its_key_and_a_code_is_spent_once,
);

async fn open(place: &Place) -> Store {
    let store = place.store().await;
    for shelf in ["ana", "bob"] {
        store.create_shelf(shelf, shelf, Quota::NONE).await.unwrap();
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
    let save = |shelf, rows| store.change_follow(shelf, rows, Vec::new(), Quota::NONE);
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
    let more = store.change_follow("ana", vec![row(Story, "new", 5, 0)], Vec::new(), tight);
    assert_eq!(more.await, Err(Error::ShelfFull { max: 2000 }));
    let theirs = vec![row(Retention, "period", 0, 0)];
    store
        .change_follow("bob", theirs, vec!["late".into()], Quota::NONE)
        .await
        .unwrap();

    let mut both = vec![row(Story, "early", 3, 1), row(Story, "late", 8, 2)];
    assert_eq!(
        store.whole_follow_rows("ana", Story, "child").await,
        Ok(both.clone())
    );
    assert_eq!(
        store.follow_row("ana", Story, "late").await,
        Ok(Some(both[1].clone()))
    );
    assert_eq!(store.follow_row("bob", Story, "late").await, Ok(None));
    both.iter_mut().for_each(|row| row.body.clear());
    assert_eq!(store.follow_rows("ana", Story, None).await, Ok(both));
    assert_eq!(
        store.follow_rows("ana", Story, Some("other")).await,
        Ok(Vec::new())
    );
    assert_eq!(
        store.story_counts("ana").await,
        Ok(vec![("child".into(), 2, 8)])
    );
    assert_eq!(store.shelves_to_tend().await.unwrap(), ["bob"]);
}

async fn a_log_is_dated_and_a_book_is_found_by_its_stories(place: Place) {
    let store = open(&place).await;
    for (seq, at) in [(0, 10), (1, 20)] {
        store.append("TABLE", seq, at, "{}".into()).await.unwrap();
    }
    let ends = store.log_ends(vec!["TABLE".into(), "GONE".into()]).await;
    assert_eq!(
        ends.unwrap(),
        [LogEnd { records: 2, at: 20 }, LogEnd { records: 0, at: 0 }]
    );
    assert_eq!(store.record_date("TABLE", 0).await, Ok(10));

    let stories = || vec!["one".to_owned(), "two".to_owned()];
    let add = |id| {
        store.add_item(
            "bob",
            (ItemKind::Story, id),
            None,
            Content::default(),
            0,
            Quota::NONE,
        )
    };
    for (book, at) in [("kept", 1), ("forgotten", 1), ("coming", 9)] {
        store.note_book(book, stories(), at).await.unwrap();
    }
    add("kept").await.unwrap();
    store.sweep_follow(5).await.unwrap();
    for book in ["forgotten", "coming"] {
        add(book).await.unwrap();
    }
    let found = ["coming", "kept"].map(|book| ("bob".to_owned(), book.to_owned()));
    assert_eq!(store.books_with(stories()).await.unwrap(), found);
}

async fn a_lock_goes_with_its_key_and_a_code_is_spent_once(place: Place) {
    let store = open(&place).await;
    for key in ["ana", "ana", "bob"] {
        store.set_locked(key, true).await.unwrap();
    }
    for code in ["old", "code"] {
        store.set_recovery_code("ana", code).await.unwrap();
    }
    let recover = |code| store.recover_shelf("ana", (code, "next"), "hash", "new key");
    assert_eq!(recover("old").await, Err(Error::Missing));
    assert_eq!(recover("code").await, Ok(()));
    assert_eq!(recover("code").await, Err(Error::Missing));
    assert_eq!(store.recovery_code("ana").await, Ok(Some("next".into())));
    assert_eq!(store.shelf_with_key("ana").await, Ok(None));

    store.sweep_follow(0).await.unwrap();
    assert_eq!(
        (store.is_locked("ana").await, store.is_locked("bob").await),
        (Ok(false), Ok(true))
    );
    store.set_locked("bob", false).await.unwrap();
    assert_eq!(store.is_locked("bob").await, Ok(false));
}
