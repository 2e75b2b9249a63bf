use futures_util::future::join_all;
use store::Error;

use crate::ids::code;
use crate::place::Place;

on_all!(
    a_log_and_its_packs_are_read_back_after_reopening,
    a_taken_number_is_refused_without_harm_to_writes_beside_it,
    only_idle_tables_are_deleted,
    only_the_next_number_is_taken,
    a_log_with_a_gap_is_damaged,
    a_rewritten_log_shuts_out_whoever_knew_the_old_one,
    what_is_deleted_and_scrubbed_is_in_no_file,
    written_blanks_go_with_their_table_and_built_in_cards_stay,
);

async fn a_log_and_its_packs_are_read_back_after_reopening(place: Place) {
    let store = place.store().await;
    store
        .append(code("BCDFGH"), 0, 1, "one".into())
        .await
        .unwrap();
    store
        .append(code("BCDFGH"), 1, 2, "two".into())
        .await
        .unwrap();
    store.save_pack(&"hash".into(), "cards").await.unwrap();
    store.save_pack(&"hash".into(), "cards").await.unwrap();
    drop(store);

    let store = place.store().await;
    assert_eq!(store.log(code("BCDFGH")).await.unwrap(), ["one", "two"]);
    assert!(store.log(code("ZZZZZZ")).await.unwrap().is_empty());
    assert_eq!(
        store.pack(&"hash".into()).await.unwrap().as_deref(),
        Some("cards")
    );
    assert_eq!(store.pack(&"other".into()).await.unwrap(), None);
}

async fn a_taken_number_is_refused_without_harm_to_writes_beside_it(place: Place) {
    let store = place.store().await;
    let writes = [("A", 0, "first"), ("A", 0, "second"), ("B", 0, "other")];
    let outcomes = join_all(
        writes.map(|(table, seq, record)| store.append(code(table), seq, 0, record.into())),
    )
    .await;
    assert_eq!(outcomes, [Ok(()), Err(Error::Conflict), Ok(())]);
    assert_eq!(store.log(code("A")).await.unwrap(), ["first"]);
    assert_eq!(store.log(code("B")).await.unwrap(), ["other"]);
}

async fn only_idle_tables_are_deleted(place: Place) {
    let store = place.store().await;
    for (table, seq, at) in [("OLD", 0, 1), ("LIVE", 0, 1), ("LIVE", 1, 9)] {
        store
            .append(code(table), seq, at, "record".into())
            .await
            .unwrap();
    }
    assert_eq!(store.idle_since(5).await.unwrap(), [code("OLD")]);
    store.delete_table(code("OLD")).await.unwrap();
    assert!(store.log(code("OLD")).await.unwrap().is_empty());
    assert_eq!(store.log(code("LIVE")).await.unwrap().len(), 2);
}

async fn only_the_next_number_is_taken(place: Place) {
    let store = place.store().await;
    store.append(code("A"), 0, 0, "first".into()).await.unwrap();
    assert_eq!(
        store.append(code("A"), 2, 0, "early".into()).await,
        Err(Error::Conflict)
    );
    store.delete_table(code("A")).await.unwrap();
    assert_eq!(
        store.append(code("A"), 1, 0, "late".into()).await,
        Err(Error::Conflict)
    );
    assert_eq!(store.has_table(code("A")).await, Ok(false));
}

async fn a_log_with_a_gap_is_damaged(place: Place) {
    let store = place.store().await;
    for seq in 0..3 {
        store
            .append(code("A"), seq, 0, "record".into())
            .await
            .unwrap();
    }
    place.behind_its_back("DELETE FROM log WHERE seq = 1");
    assert_eq!(store.log(code("A")).await, Err(Error::Damaged));
}

async fn a_rewritten_log_shuts_out_whoever_knew_the_old_one(place: Place) {
    let store = place.store().await;
    let rewrite = |old: &str| {
        store.rewrite_log(
            code("A"),
            vec![old.into()],
            vec!["new".into()],
            "seal".into(),
        )
    };
    store.append(code("A"), 0, 0, "old".into()).await.unwrap();
    assert_eq!(rewrite("other").await, Err(Error::Conflict));
    rewrite("old").await.unwrap();
    assert_eq!(
        store.append(code("A"), 1, 0, "stale".into()).await,
        Err(Error::Conflict)
    );
    assert_eq!(store.log(code("A")).await.unwrap(), ["new", "seal"]);
}

async fn what_is_deleted_and_scrubbed_is_in_no_file(place: Place) {
    let place = place.alone();
    let store = place.store().await;
    for seq in 0..200 {
        let writes = [("GONE", "Capucine"), ("KEPT", "Barnabé")].map(|(table, name)| {
            store.append(code(table), seq, 0, name.repeat(1 + seq as usize % 40))
        });
        assert_eq!(join_all(writes).await, [Ok(()), Ok(())]);
    }
    // PostgreSQL samples rows for its planner whenever it sees fit.
    place.behind_its_back("ANALYZE");
    store.delete_table(code("GONE")).await.unwrap();
    assert!(place.holds("Capucine"));
    store.scrub().await.unwrap();
    assert!(!place.holds("Capucine") && place.holds("Barnabé"));
    store
        .append(code("KEPT"), 200, 0, "more".into())
        .await
        .unwrap();
}

async fn written_blanks_go_with_their_table_and_built_in_cards_stay(place: Place) {
    let store = place.store().await;
    store
        .append(code("A"), 0, 0, "record".into())
        .await
        .unwrap();
    store.save_pack(&"built-in".into(), "cards").await.unwrap();
    store
        .save_written_pack(&"blanks".into(), "words", 0)
        .await
        .unwrap();
    for pack in ["built-in", "blanks", "blanks"] {
        store.lend_pack(&pack.into(), code("A")).await.unwrap();
    }
    store.sweep_shelves(5).await.unwrap();
    assert!(store.pack(&"blanks".into()).await.unwrap().is_some());
    store.delete_table(code("A")).await.unwrap();
    store.sweep_shelves(5).await.unwrap();
    assert_eq!(store.pack(&"blanks".into()).await, Ok(None));
    assert!(store.pack(&"built-in".into()).await.unwrap().is_some());
}
