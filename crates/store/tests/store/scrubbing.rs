use store::Error;

use crate::ids::code;
use crate::place::Place;

#[tokio::test]
async fn a_scrub_is_not_called_done_while_an_older_transaction_keeps_the_rows() {
    let place = Place::database().alone();
    let store = place.store().await;
    (store.append(code("A"), 0, 0, "Capucine".into()).await).unwrap();
    let reader = place.old_reader();
    store.delete_table(code("A")).await.unwrap();
    assert!(matches!(store.scrub().await, Err(Error::Postponed(_))));
    drop(reader);
    store.scrub().await.unwrap();
    assert!(!place.holds("Capucine"));
}

#[tokio::test]
async fn a_large_database_keeps_no_stray_copy() {
    let place = Place::folder();
    let store = place.store().await;
    // Deleted the way that leaves a row's bytes in its page, as a page that is rebuilt does.
    place.behind_its_back(
        "PRAGMA secure_delete = OFF;
        INSERT INTO pictures VALUES ('large', 0, zeroblob(70000000));
        INSERT INTO log VALUES ('A', 0, 0, 'Capucine'), ('B', 0, 0, 'Tom');
        DELETE FROM log WHERE code = 'A'",
    );
    store.scrub().await.unwrap();
    assert!(!place.holds("Capucine"));
}
