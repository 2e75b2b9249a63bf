use futures_util::future::join_all;
use store::{Error, OpenError, Store};
use tempfile::tempdir;

#[tokio::test]
async fn a_log_and_its_packs_are_read_back_after_reopening() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store.append("BCDFGH", 0, 1, "one".into()).await.unwrap();
    store.append("BCDFGH", 1, 2, "two".into()).await.unwrap();
    store.save_pack("hash", "cards").await.unwrap();
    store.save_pack("hash", "cards").await.unwrap();
    drop(store);

    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.log("BCDFGH").await.unwrap(), ["one", "two"]);
    assert!(store.log("ZZZZZZ").await.unwrap().is_empty());
    assert_eq!(store.pack("hash").await.unwrap().as_deref(), Some("cards"));
    assert_eq!(store.pack("other").await.unwrap(), None);
}

#[tokio::test]
async fn a_taken_number_is_refused_without_harm_to_writes_beside_it() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let writes = [("A", 0, "first"), ("A", 0, "second"), ("B", 0, "other")];
    let outcomes =
        join_all(writes.map(|(code, seq, record)| store.append(code, seq, 0, record.into()))).await;
    assert_eq!(outcomes, [Ok(()), Err(Error::Conflict), Ok(())]);
    assert_eq!(store.log("A").await.unwrap(), ["first"]);
    assert_eq!(store.log("B").await.unwrap(), ["other"]);
}

#[tokio::test]
async fn only_idle_tables_are_deleted() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    for (code, seq, at) in [("OLD", 0, 1), ("LIVE", 0, 1), ("LIVE", 1, 9)] {
        store.append(code, seq, at, "record".into()).await.unwrap();
    }
    assert_eq!(store.idle_since(5).await.unwrap(), ["OLD"]);
    for code in ["OLD", "LIVE"] {
        store.delete_if_idle_since(code, 5).await.unwrap();
    }
    assert!(store.log("OLD").await.unwrap().is_empty());
    assert_eq!(store.log("LIVE").await.unwrap().len(), 2);
}

#[test]
fn a_folder_serves_one_server_at_a_time() {
    let folder = tempdir().unwrap();
    let _first = Store::open(folder.path()).unwrap();
    assert!(matches!(Store::open(folder.path()), Err(OpenError::InUse)));
}

#[test]
fn a_newer_schema_is_refused() {
    let folder = tempdir().unwrap();
    let connection = rusqlite::Connection::open(folder.path().join("veillee.db")).unwrap();
    connection.pragma_update(None, "user_version", 999).unwrap();
    assert!(matches!(
        Store::open(folder.path()),
        Err(OpenError::Newer { found: 999, .. })
    ));
}
