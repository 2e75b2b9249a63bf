//! What an operator can watch. Only counts: no code, name or address.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use platform::{BoxFuture, Fault};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use story::Code;
use table::{Entry, Journal, Unstored};
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::listen::listen;

const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Clones share their counts.
#[derive(Clone, Debug)]
pub struct Metrics {
    pub(crate) tables_live: Gauge,
    pub(crate) tables_opened: Counter,
    pub(crate) table_panics: Counter,
    pub(crate) sockets_open: Gauge,
    pub(crate) moves_failed: Counter,
    pub(crate) move_seconds: Histogram,
    registry: Arc<Registry>,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("veillee");
        let list = &mut registry;
        let times = Histogram::new(exponential_buckets(0.000_25, 2.0, 14));
        Self {
            tables_live: add(list, "tables_live", "Tables in memory", Gauge::default()),
            tables_opened: add(list, "tables_opened", "New tables", Counter::default()),
            table_panics: add(
                list,
                "table_panics",
                "Tables stopped by a fault",
                Counter::default(),
            ),
            sockets_open: add(list, "sockets_open", "WebSockets", Gauge::default()),
            moves_failed: add(
                list,
                "moves_failed",
                "Moves that the store refused",
                Counter::default(),
            ),
            move_seconds: add(list, "move_seconds", "Time to put a move on disk", times),
            registry: Arc::new(registry),
        }
    }
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    /// Answers `GET /metrics` for ever. It has a listener of its own, so no proxy exposes it by mistake.
    pub async fn serve(self, listener: TcpListener) {
        let report = async move || {
            let mut text = String::new();
            encode(&mut text, &self.registry).expect("a string takes any text");
            ([(CONTENT_TYPE, MEDIA_TYPE)], text)
        };
        let router = Router::new().route("/metrics", get(report));
        let never = watch::Sender::new(false);
        listen(
            listener,
            router,
            None,
            Duration::from_secs(30),
            never.subscribe(),
        )
        .await;
    }
}

/// A journal whose moves are counted and timed.
pub(crate) struct Watched(pub Arc<dyn Journal>, pub Metrics);

impl Journal for Watched {
    fn log(&self, code: Code, wanted: Range<u32>) -> BoxFuture<'_, Result<Vec<String>, Fault>> {
        self.0.log(code, wanted)
    }

    fn append(&self, entry: Entry) -> BoxFuture<'_, Result<(), Unstored>> {
        let (Self(journal, metrics), opens, began) = (self, entry.seq == 0, Instant::now());
        Box::pin(async move {
            let stored = journal.append(entry).await;
            match (opens, stored) {
                (true, Ok(())) => _ = metrics.tables_opened.inc(),
                (true, Err(_)) => {}
                (false, Ok(())) => metrics.move_seconds.observe(began.elapsed().as_secs_f64()),
                (false, Err(_)) => _ = metrics.moves_failed.inc(),
            }
            stored
        })
    }
}

/// Counts one in a gauge for as long as it lives.
pub(crate) struct Counted<'a>(&'a Gauge);

impl<'a> Counted<'a> {
    pub fn within(gauge: &'a Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}
