//! A server's life from start to stop.

use std::sync::Arc;
use std::time::Duration;

use api::{Backups, Core};
use futures_util::future::OptionFuture;
use store::Store;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time;

use crate::app::App;
use crate::backups::LiveBackups;
use crate::cluster::Cluster;
use crate::hosting::{Server, settings};
use crate::listen::listen;
use crate::tables::Tables;
use crate::threads::Threads;
use crate::{Config, http};

const MINUTE: Duration = Duration::from_secs(60);

/// Converts what an earlier release stored. It comes before [`serve`].
pub async fn upgrade(store: &Store) -> Result<(), store::Error> {
    api::upgrade(store, Threads::new(None)).await
}

/// For the operator: a new recovery code for the shelf of this name, if there is one.
pub async fn reset_passphrase(store: &Store, name: &str) -> Result<Option<String>, store::Error> {
    api::reset_passphrase(store, &(Threads::new(None) as _), name).await
}

/// Serves until `stop` resolves. Each table then finishes the move that it is making.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    config: Config,
    stop: impl Future<Output = ()>,
) {
    let listening = listener.local_addr().map(|address| address.to_string());
    let node = store
        .nodes()
        .zip(config.node_address.clone().or(listening.ok()));
    let cluster = node.map(|(nodes, address)| Cluster::new(nodes, address));
    let (platform, stopping) = (Threads::new(config.seed), watch::Sender::new(false));
    let config = Arc::new(config);
    let tables = Arc::new(Tables::new(
        config.clone(),
        cluster,
        platform.clone(),
        stopping.clone(),
    ));
    let backups = config.backups.clone().map(|folder| {
        let tables = tables.clone();
        LiveBackups::new(folder, store.clone(), platform.clone(), move || {
            tables.stop_all()
        })
    });
    let server = Server::new(config.clone(), tables.clone(), backups.clone());
    let core = Core::new(store, platform.clone(), server, settings(&config));
    let app = Arc::new(App {
        config,
        core,
        tables,
        platform,
        stopping,
    });
    let (cluster, config) = (app.tables.cluster.as_ref(), &app.config);
    OptionFuture::from(cluster.map(Cluster::join)).await;
    let (router, https, patience) = (
        http::router(app.clone()),
        config.https.clone(),
        config.timings.patience(),
    );
    tokio::spawn(listen(
        listener,
        router,
        https,
        patience,
        app.stopping.subscribe(),
    ));
    let drop_tables = |code: Option<_>| match code {
        Some(code) => app.tables.stop(code),
        None => app.tables.stop_all(),
    };
    tokio::select! {
        () = stop => {}
        () = tend(&app.core, backups) => {}
        Some(()) = OptionFuture::from(cluster.map(|cluster| cluster.keep_alive(drop_tables))) => {}
    }
    app.stopping.send_replace(true);
    // A stalled download must not keep the server from stopping.
    let _ = time::timeout(Duration::from_millis(2500), app.stopping.closed()).await;
    OptionFuture::from(cluster.map(Cluster::leave)).await;
}

/// Runs for ever.
async fn tend(core: &Core, backups: Option<LiveBackups>) {
    let mut ticks = time::interval(MINUTE);
    ticks.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    for minute in 0_u64.. {
        ticks.tick().await;
        api::finish_erasures(core).await;
        if let Some(backups) = &backups {
            // One that failed is tried again at the hour.
            if minute % 60 == 0 || backups.trouble().is_none() {
                backups.take_daily().await;
            }
            // Another node may have erased something.
            if minute % 60 == 0
                && let Err(problem) = backups.erase().await
            {
                tracing::warn!(
                    ?problem,
                    "the backups could not be cleared of what was erased"
                );
            }
        }
        if minute % 60 == 0 {
            api::sweep(core).await;
        }
    }
}
