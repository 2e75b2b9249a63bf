//! The address that a request is counted against.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::rejection::ExtensionRejection;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use ipnet::IpNet;

use crate::app::App;

/// The peer or, if the operator named the peer as a proxy, whoever it forwards for.
pub(crate) struct Visitor(pub IpAddr);

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = ExtensionRejection;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<Self, Self::Rejection> {
        let ConnectInfo(peer) = ConnectInfo::<SocketAddr>::from_request_parts(parts, app).await?;
        Ok(Self(behind(
            &app.config.trusted_proxies,
            peer.ip(),
            &parts.headers,
        )))
    }
}

/// They are not verified, since a visitor who forges one is only offered less.
pub(super) fn betray_a_proxy(headers: &HeaderMap) -> bool {
    let names = [
        "forwarded",
        "via",
        "x-forwarded-for",
        "x-forwarded-host",
        "x-forwarded-proto",
        "x-real-ip",
    ];
    names.into_iter().any(|name| headers.contains_key(name))
}

/// Each proxy appends the address that it saw, so the list is believed from its end, and only for
/// as long as it was written by a proxy. Its start is whatever the visitor chose to send.
fn behind(proxies: &[IpNet], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let mut address = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&address))
        && let Some(earlier) = hops.next_back().and_then(parse)
    {
        address = earlier.to_canonical();
    }
    address
}

/// Some proxies add the port.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = || hop.parse().ok().as_ref().map(SocketAddr::ip);
    hop.parse().ok().or_else(with_port)
}
