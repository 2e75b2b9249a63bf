//! The address at which other devices reach this machine.

use std::net::{IpAddr, SocketAddr};

/// Interfaces that lead to containers, virtual machines or a VPN, and not to the living room.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "vEthernet",
];

pub fn for_phones(listening: SocketAddr) -> SocketAddr {
    if !listening.ip().is_unspecified() {
        return listening;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let best = best(
        interfaces
            .iter()
            .map(|interface| (interface.name.as_str(), interface.ip())),
    );
    SocketAddr::new(
        best.unwrap_or(IpAddr::from([127, 0, 0, 1])),
        listening.port(),
    )
}

fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let rank = |(name, address): (&str, IpAddr)| {
        let IpAddr::V4(v4) = address else { return None };
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        Some((
            (
                v4.is_loopback(),
                v4.is_link_local(),
                is_virtual,
                !v4.is_private(),
                v4.octets()[0] != 192,
            ),
            address,
        ))
    };
    interfaces
        .filter_map(rank)
        .min()
        .map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::best;

    #[test]
    fn the_home_network_comes_before_loopback_containers_and_a_vpn() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let found = best(
            interfaces
                .into_iter()
                .map(|(name, address)| (name, address.parse().unwrap())),
        );
        assert_eq!(found, "192.168.1.20".parse().ok());
    }
}
