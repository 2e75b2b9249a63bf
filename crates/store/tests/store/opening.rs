use futures_util::future::join_all;
use store::{DatabaseUrl, Location, OpenError, Store};
use testkit::Postgres;

use crate::ids::code;
use crate::place::Place;

on_all!(
    a_newer_schema_is_refused,
    a_schema_that_was_never_released_is_refused
);

async fn a_newer_schema_is_refused(place: Place) {
    drop(place.store().await);
    place.set_version(999);
    assert!(matches!(
        place.open().await,
        Err(OpenError::Newer { found: 999, .. })
    ));
}

async fn a_schema_that_was_never_released_is_refused(place: Place) {
    drop(place.store().await);
    for version in 1..=4 {
        place.set_version(version);
        let refused = place.open().await;
        assert!(matches!(refused, Err(OpenError::Unreleased { found }) if found == version));
    }
}

#[test]
fn a_folder_serves_one_server_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let _first = Store::open(folder.path()).unwrap();
    assert!(matches!(Store::open(folder.path()), Err(OpenError::InUse)));
}

#[tokio::test]
async fn several_servers_may_start_at_once_on_an_empty_database() {
    let place = Place::database();
    let stores = join_all([(); 4].map(|()| place.store())).await;
    stores[0]
        .append(code("A"), 0, 0, "record".into())
        .await
        .unwrap();
    assert_eq!(stores[3].log(code("A")).await.unwrap(), ["record"]);
}

#[tokio::test]
async fn the_planners_samples_of_schema_5_do_not_outlast_a_scrub() {
    let place = Place::database().alone();
    drop(place.store().await);
    place.go_back_to_schema_5();
    place.behind_its_back(
        "ALTER TABLE log ALTER record SET STATISTICS -1;
        INSERT INTO log VALUES ('A', 0, 0, 'Capucine'), ('A', 1, 0, 'Capucine');
        ANALYZE log; DELETE FROM log",
    );
    place.store().await.scrub().await.unwrap();
    assert!(!place.holds("Capucine"));
}

#[tokio::test]
async fn tls_is_checked_as_strictly_as_the_address_asks() {
    let (postgres, stranger) = (Postgres::shared(), Postgres::new());
    let by_number = postgres.database();
    let by_name = by_number.replace("127.0.0.1", "localhost");
    let [ours, theirs] =
        [&*postgres, &stranger].map(|server| server.authority().display().to_string());
    let cases = [
        (&by_number, "sslmode=disable".into(), Some("f")),
        (&by_number, String::new(), Some("t")),
        (&by_number, "sslmode=require".into(), Some("t")),
        (
            &by_number,
            format!("sslmode=require&sslrootcert={theirs}"),
            None,
        ),
        (
            &by_number,
            format!("sslmode=verify-ca&sslrootcert={ours}"),
            Some("t"),
        ),
        (
            &by_number,
            format!("sslmode=verify-full&sslrootcert={ours}"),
            None,
        ),
        (
            &by_name,
            format!("sslmode=verify-full&sslrootcert={ours}"),
            Some("t"),
        ),
        (
            &by_name,
            format!("sslmode=verify-full&sslrootcert={theirs}"),
            None,
        ),
        (&by_name, "sslmode=verify-full".into(), None),
        (
            &by_name,
            "sslmode=verify-full&sslrootcert=/nowhere".into(),
            None,
        ),
    ];
    for (number, (url, query, encrypted)) in cases.into_iter().enumerate() {
        let address = format!("{url}?application_name=case{number}&{query}");
        let store = Location::Database(Box::new(address.parse().unwrap()))
            .open()
            .await;
        let select = format!(
            "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
             WHERE application_name = 'case{number}'"
        );
        let found = store
            .is_ok()
            .then(|| postgres.query(&by_number, &select).concat());
        assert_eq!(found.as_deref(), encrypted, "{query}");
    }
}

#[test]
fn an_address_is_shown_without_its_password_and_a_bad_one_is_refused() {
    let url: DatabaseUrl = "postgresql://ana:s%40cret@db.example/contes"
        .parse()
        .unwrap();
    assert_eq!(url.to_string(), "postgres://db.example:5432/contes");
    assert!(!format!("{url:?}").contains("cret"));
    for bad in [
        "contes.db",
        "postgres:///contes",
        "postgres://db/contes?sslmode=on",
        "postgres://db:x/contes",
    ] {
        assert!(bad.parse::<DatabaseUrl>().is_err(), "{bad}");
    }
}
