//! Accepts connections. `axum::serve` would wait for ever on a peer that never finishes its request.

use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time;

use crate::https::{Https, Stream, Tls};

/// Bounds a request's head. Cookies of other applications on the same host may take a good part of it.
const LARGEST_BUFFER: usize = 64 * 1024;

/// Serves until `stopping` is set. A request that has begun is then answered.
pub(crate) async fn listen(
    mut listener: TcpListener,
    router: Router,
    https: Option<Https>,
    patience: Duration,
    mut stopping: watch::Receiver<bool>,
) {
    loop {
        let (socket, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            _ = stopping.wait_for(|stopping| *stopping) => return,
        };
        // An interrupt must not wait for more bytes to join it.
        let _ = socket.set_nodelay(true);
        let (router, https, mut stopping) = (router.clone(), https.clone(), stopping.clone());
        tokio::spawn(async move {
            let stream: (Box<dyn Stream>, _) = match https {
                None => (Box::new(socket), Tls(false)),
                Some(https) => tokio::select! {
                    accepted = time::timeout(patience, https.accept(socket)) => match accepted {
                        Ok(Ok(stream)) => stream,
                        // A browser hangs up on a certificate that its user has yet to accept.
                        _ => return,
                    },
                    _ = stopping.wait_for(|stopping| *stopping) => return,
                },
            };
            answer(stream, peer, router, patience, stopping).await;
        });
    }
}

async fn answer(
    (stream, tls): (Box<dyn Stream>, Tls),
    peer: SocketAddr,
    router: Router,
    patience: Duration,
    mut stopping: watch::Receiver<bool>,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(tls);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(patience)
        .max_buf_size(LARGEST_BUFFER)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.wait_for(|stopping| *stopping) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = connection.await;
}
