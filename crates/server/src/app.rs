//! What all of a server's tasks share, and its life from start to stop.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures_util::future::OptionFuture;
use rules::Millis;
use store::Store;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::{self, Instant};

use crate::Config;
use crate::cluster::Cluster;
use crate::heavy::Heavy;
use crate::http::{self, Throttle};
use crate::listening::Listener;
use crate::model::Model;
use crate::packs::Packs;
use crate::sweep::sweep;
use crate::table::Tables;

pub(crate) struct App {
    pub config: Config,
    pub store: Store,
    /// Where other servers can share the store.
    pub cluster: Option<Cluster>,
    pub packs: Packs,
    pub tables: Tables,
    pub model: Option<Arc<Model>>,
    pub listener: Listener,
    pub new_tables: Throttle,
    pub wrong_codes: Throttle,
    pub new_shelves: Throttle,
    pub wrong_passphrases: Throttle,
    pub heavy: Heavy,
    /// Set when the server is asked to stop. Each task that holds a receiver is waited for.
    pub stopping: watch::Sender<bool>,
    started: Instant,
}

impl App {
    /// The time that games' clocks run on. Setting the machine's date does not move it.
    pub fn now(&self) -> Millis {
        Millis(self.started.elapsed().as_millis() as u64)
    }

    /// During an upgrade, a record that this node cannot read may be a newer one's and not damaged.
    pub fn is_among_other_versions(&self) -> bool {
        (self.cluster.as_ref()).is_some_and(Cluster::has_other_versions)
    }

    pub fn instant(&self, moment: Millis) -> Instant {
        self.started + Duration::from_millis(moment.0)
    }
}

/// Milliseconds since 1970, for what is stored.
pub(crate) fn date() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as i64)
}

/// Serves until `stop` resolves. Each table then finishes the move that it is making.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    config: Config,
    stop: impl Future<Output = ()>,
) {
    let listening = listener.local_addr().map(|address| address.to_string());
    let node_address = config.node_address.clone().or(listening.ok());
    let app = Arc::new(App {
        cluster: store
            .nodes()
            .zip(node_address)
            .map(|(nodes, address)| Cluster::new(nodes, address)),
        packs: Packs::new(store.clone()),
        tables: Tables::default(),
        model: config.model.clone().map(Model::new),
        listener: Listener::new(config.listening.clone()),
        new_tables: Throttle::per_minute(config.limits.new_tables),
        wrong_codes: Throttle::per_minute(config.limits.wrong_codes),
        new_shelves: Throttle::per_minute(config.limits.new_tables),
        wrong_passphrases: Throttle::per_minute(config.limits.wrong_passphrases),
        heavy: Heavy::default(),
        stopping: watch::Sender::new(false),
        started: Instant::now(),
        store,
        config,
    });
    if let Some(cluster) = &app.cluster {
        cluster.join().await;
    }
    let (router, patience) = (http::router(app.clone()), app.config.timings.patience());
    tokio::spawn(http::listen(
        listener,
        router,
        app.config.https.clone(),
        patience,
        app.stopping.subscribe(),
    ));
    tokio::select! {
        () = stop => {}
        () = sweep(&app) => {}
        Some(()) = OptionFuture::from(app.cluster.as_ref().map(|cluster| cluster.keep_alive(&app))) => {}
    }
    app.stopping.send_replace(true);
    // A stalled download must not keep the server from stopping.
    let _ = time::timeout(Duration::from_millis(2500), app.stopping.closed()).await;
    if let Some(cluster) = &app.cluster {
        cluster.leave().await;
    }
}
