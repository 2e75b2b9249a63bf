//! Where other servers on the same database reach this one.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs, UdpSocket};

use clap::Args;
use store::Location;

#[derive(Args)]
pub struct NodeOptions {
    /// With --database, where the other servers reach this one [default: the address from which it reaches the database]
    #[arg(long, env = "VEILLEE_NODE_ADDRESS", value_name = "HOST:PORT", value_parser = host_and_port)]
    node_address: Option<String>,
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    match text.rsplit_once(':') {
        Some((host, port))
            if port.parse::<u16>().is_ok() && !host.is_empty() && !host.contains(['/', ' ']) =>
        {
            Ok(text.into())
        }
        _ => Err("expected a host and a port, such as 10.0.0.5:7373"),
    }
}

impl NodeOptions {
    pub fn address(&self, listening: SocketAddr, location: &Location) -> Option<String> {
        let Location::Database(url) = location else {
            return None;
        };
        self.node_address.clone().or_else(|| {
            let mut address = listening;
            if address.ip().is_unspecified() {
                // A database on this machine says nothing of the way to it from another.
                let towards = url.host().and_then(own_address_towards);
                let towards = towards.filter(|own| !own.is_loopback());
                address.set_ip(towards.unwrap_or(crate::address::for_phones(listening)[0].ip()));
            }
            Some(address.to_string())
        })
    }
}

/// Connecting a datagram socket sends nothing, but makes the system choose a route.
fn own_address_towards(host: (&str, u16)) -> Option<IpAddr> {
    let target = host.to_socket_addrs().ok()?.find(SocketAddr::is_ipv4)?;
    let socket = UdpSocket::bind("0.0.0.0:0").ok()?;
    socket.connect(target).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
