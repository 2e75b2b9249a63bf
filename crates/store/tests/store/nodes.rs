use std::time::Duration;

use store::{CopyError, Node, Nodes, OpenError};

use crate::place::Place;

const AGES: Duration = Duration::from_secs(3600);

async fn join(place: &Place, id: &str) -> (Nodes, Node) {
    let nodes = place.store().await.nodes().unwrap();
    let node = Node {
        id: id.into(),
        address: format!("{id}:7373"),
        version: "1".into(),
    };
    nodes.join(&node, AGES).await.unwrap();
    (nodes, node)
}

#[tokio::test]
async fn one_node_runs_a_table_until_it_lets_go() {
    let place = Place::database();
    let ((one, first), (other, _)) = (join(&place, "one").await, join(&place, "other").await);
    assert_eq!(one.claim("A", "one").await, Ok(true));
    assert_eq!(other.claim("A", "other").await, Ok(false));
    other.release("A", "other").await.unwrap();
    assert_eq!(other.runner("A").await, Ok(Some(first)));

    other.evict("A").await.unwrap();
    assert_eq!(one.beat("one", AGES).await.unwrap().unwrap().evicted, ["A"]);
    one.release("A", "one").await.unwrap();
    assert_eq!(other.claim("A", "other").await, Ok(true));
    other.leave("other").await.unwrap();
    assert_eq!(one.runner("A").await, Ok(None));
}

#[tokio::test]
async fn a_node_whose_lease_has_run_out_loses_its_tables_and_is_told() {
    let place = Place::database();
    let ((one, first), (other, _)) = (join(&place, "one").await, join(&place, "other").await);
    assert_eq!(one.claim("A", "one").await, Ok(true));
    assert_eq!(
        other.beat("other", AGES).await.unwrap().unwrap().others,
        [first]
    );

    place.behind_its_back("UPDATE nodes SET alive_until = now() WHERE id = 'one'");
    assert_eq!(other.beat("other", AGES).await.unwrap().unwrap().others, []);
    assert_eq!(other.claim("A", "other").await, Ok(true));
    assert!(one.beat("one", AGES).await.unwrap().is_none());
    assert_eq!(one.claim("B", "one").await, Ok(false));
}

#[tokio::test]
async fn a_database_is_not_restored_under_a_running_node() {
    let place = Place::database();
    let (_running, file) = (
        join(&place, "one").await,
        place.folder.path().join("backup"),
    );
    place.backup(&file, false).await.unwrap();
    let refused = place.restore(&file, true).await;
    assert!(matches!(refused, Err(CopyError::Open(OpenError::InUse))));
}

#[tokio::test]
async fn a_schema_is_not_upgraded_under_a_running_node() {
    let place = Place::database();
    let (nodes, _) = join(&place, "older").await;
    place.go_back_to_schema_5();
    assert!(matches!(place.open().await, Err(OpenError::OlderServers)));
    nodes.leave("older").await.unwrap();
    assert_eq!(place.store().await.story(&"none".into()).await, Ok(None));
}
