//! The address that a request is counted against.

use std::net::{IpAddr, SocketAddr};

use api::Visitor;
use axum::extract::{ConnectInfo, Request};
use axum::http::HeaderMap;
use ipnet::IpNet;

/// The peer or, if the operator named the peer as a proxy, whoever it forwards for.
pub(super) fn visitor(proxies: &[IpNet], request: &Request) -> Option<Visitor> {
    let ConnectInfo(peer) = request.extensions().get::<ConnectInfo<SocketAddr>>()?;
    Some(Visitor(behind(proxies, peer.ip(), request.headers())))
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
