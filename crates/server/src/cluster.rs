//! This server among others that share its database. One of them runs each table, and the others
//! carry their players' sockets to it.

use std::time::Duration;

use api::Problem;
use platform::Fault;
use store::{Beat, Node, Nodes};
use story::Code;
use tokio::sync::watch;
use tokio::time::{self, Instant};

const BEAT_EVERY: Duration = Duration::from_millis(500);
/// A node that is silent for this long loses its tables. Players must be back within ten seconds.
const LEASE: Duration = Duration::from_secs(3);
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) struct Cluster {
    nodes: Nodes,
    address: String,
    standing: watch::Sender<Standing>,
}

#[derive(Default, PartialEq)]
struct Standing {
    /// `None` while this node is out of touch with the database.
    id: Option<String>,
    others: Vec<Node>,
}

impl Cluster {
    pub fn new(nodes: Nodes, address: String) -> Self {
        Self {
            nodes,
            address,
            standing: watch::Sender::default(),
        }
    }

    pub fn id(&self) -> Option<String> {
        self.standing.borrow().id.clone()
    }

    pub fn has_other_versions(&self) -> bool {
        let others = &self.standing.borrow().others;
        others.iter().any(|node| node.version != VERSION)
    }

    /// The other node that runs this table, if one does.
    pub async fn runner(&self, code: Code) -> Result<Option<Node>, Problem> {
        let id = self.id().ok_or(Fault::StorageFailed)?;
        let runner = self.nodes.runner(code.as_str()).await?;
        Ok(runner.filter(|node| node.id != id))
    }

    /// The id under which this node now runs the table, if it does.
    pub async fn claim(&self, code: Code) -> Option<String> {
        let id = self.id()?;
        let claimed = self.nodes.claim(code.as_str(), &id).await;
        claimed.is_ok_and(|claimed| claimed).then_some(id)
    }

    /// If this fails, the table stays ours, and is loaded here when someone comes.
    pub async fn release(&self, code: Code, id: &str) {
        let _ = self.nodes.release(code.as_str(), id).await;
    }

    pub async fn evict(&self, code: Code) -> Result<(), store::Error> {
        self.nodes.evict(code.as_str()).await
    }

    pub async fn join(&self) {
        let node = Node {
            id: hex::encode(rand::random::<[u8; 16]>()),
            address: self.address.clone(),
            version: VERSION.into(),
        };
        if self.nodes.join(&node, LEASE).await.is_ok() {
            tracing::info!(node_address = node.address, "joined the other nodes");
            self.stand(Some(node.id), Vec::new());
        }
    }

    /// Renews this node's lease for ever. Once it is lost, so are its tables, and it joins afresh.
    /// `stop` drops one table from memory or, given `None`, all of them.
    pub async fn keep_alive(&self, stop: impl Fn(Option<Code>)) {
        loop {
            if let Some(id) = self.id() {
                let cause = self.renew_until_lost(&stop, &id).await;
                tracing::warn!(cause, "this node gives up its tables");
                self.stand(None, Vec::new());
                stop(None);
                let _ = time::timeout(BEAT_EVERY, self.nodes.leave(&id)).await;
            } else {
                time::sleep(BEAT_EVERY).await;
            }
            self.join().await;
        }
    }

    /// Lets the others take this node's tables without waiting for its lease to run out.
    pub async fn leave(&self) {
        if let Some(id) = self.id() {
            let _ = time::timeout(BEAT_EVERY, self.nodes.leave(&id)).await;
        }
    }

    async fn renew_until_lost(&self, stop: impl Fn(Option<Code>), id: &str) -> String {
        let mut renewed = Instant::now();
        loop {
            match self.nodes.beat(id, LEASE).await {
                Ok(Some(Beat { others, evicted })) => {
                    renewed = Instant::now();
                    self.stand(Some(id.into()), others);
                    let evicted = evicted.iter().filter_map(|code| code.parse().ok());
                    evicted.for_each(|code| stop(Some(code)));
                }
                Ok(None) => return "its lease ran out".into(),
                Err(error) if renewed.elapsed() >= LEASE => return error.to_string(),
                Err(_) => {}
            }
            time::sleep(BEAT_EVERY).await;
        }
    }

    /// Every carried socket watches this, so it is told only of a change.
    fn stand(&self, id: Option<String>, mut others: Vec<Node>) {
        others.sort_by(|one, other| one.id.cmp(&other.id));
        let new = Standing { id, others };
        if *self.standing.borrow() != new {
            self.standing.send_replace(new);
        }
    }

    /// Resolves once a node that was just found in the database is no longer there.
    pub async fn struck_off(&self, node: &Node) {
        let mut standing = self.standing.subscribe();
        // It may have joined since the last heartbeat.
        let listed = standing.wait_for(|standing| standing.others.contains(node));
        drop(time::timeout(2 * BEAT_EVERY, listed).await);
        drop(standing.wait_for(|now| !now.others.contains(node)).await);
    }
}
