//! The addresses at which other devices reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::thread;
use std::time::Duration;

use server::Network;

const LOOK_EVERY: Duration = Duration::from_secs(5);

/// How the names start, on Linux, macOS and Windows, of interfaces that lead to containers, virtual
/// machines or a VPN, and not to the living room.
const VIRTUAL: &str = "docker podman cni flannel br- bridge veth virbr lxc lxd vmnet vmware vbox \
    virtualbox tun utun tap ppp ipsec wg wireguard tailscale zt zerotier openvpn nordlynx proton bluetooth";
const WIRELESS: &str = "wl wi-fi wifi en0";

/// The likeliest first, and never none.
pub fn for_phones(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let connected = interfaces
        .iter()
        .filter(|interface| interface.is_oper_up())
        .map(|interface| (interface.name.as_str(), interface.ip()));
    let with_port = |address| SocketAddr::from((address, listening.port()));
    ranked(connected).into_iter().map(with_port).collect()
}

pub fn url(address: &SocketAddr) -> String {
    format!("http://{address}/")
}

/// A list that stays true when the Wi-Fi comes up late, or the laptop is carried to another.
pub fn follow(listening: SocketAddr) -> Network {
    let look =
        move |network: &Network| network.set(for_phones(listening).iter().map(url).collect());
    let network = Network::default();
    look(&network);
    if listening.ip().is_unspecified() {
        let network = network.clone();
        thread::spawn(move || {
            loop {
                thread::sleep(LOOK_EVERY);
                look(&network);
            }
        });
    }
    network
}

fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let mut found: Vec<_> = interfaces
        .filter_map(|(name, address)| match address {
            IpAddr::V4(address) if !address.is_loopback() => Some((doubts(name, address), address)),
            _ => None,
        })
        .collect();
    found.sort();
    found.dedup();
    if found.is_empty() {
        return vec![Ipv4Addr::LOCALHOST];
    }
    found.into_iter().map(|(_, address)| address).collect()
}

pub fn is_virtual(interface: &str) -> bool {
    is_among(VIRTUAL, interface)
}

fn is_among(starts: &str, interface: &str) -> bool {
    let interface = interface.to_lowercase();
    starts.split(' ').any(|start| interface.starts_with(start))
}

/// Reasons to think that phones are not on this network, the gravest first.
fn doubts(name: &str, address: Ipv4Addr) -> [bool; 6] {
    let [first, .., last] = address.octets();
    [
        is_virtual(name),
        address.is_link_local(),
        !is_among(WIRELESS, name),
        // The first address is the router's: a machine that has it made that network for itself.
        last == 1,
        !address.is_private(),
        first != 192,
    ]
}

#[cfg(test)]
mod tests {
    use super::ranked;

    fn order(interfaces: &[(&str, &str)]) -> Vec<String> {
        let parsed = interfaces
            .iter()
            .map(|&(name, address)| (name, address.parse().unwrap()));
        ranked(parsed).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn the_wifi_comes_before_a_cable_a_vpn_and_containers() {
        let linux = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("enp3s0", "192.168.0.12"),
            ("wlp2s0", "fe80::1"),
            ("wlp2s0", "10.3.4.20"),
        ];
        let expected = ["10.3.4.20", "192.168.0.12", "10.8.0.2", "172.17.0.1"];
        assert_eq!(order(&linux), expected);
    }

    #[test]
    fn virtual_machines_come_after_the_real_network_whatever_their_names() {
        let windows = [
            ("vEthernet (WSL)", "172.22.16.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("Wi-Fi", "169.254.3.9"),
            ("Ethernet", "10.0.0.34"),
        ];
        assert_eq!(order(&windows)[0], "10.0.0.34");
        let mac = [
            ("bridge100", "192.168.64.1"),
            ("utun4", "100.101.3.7"),
            ("en0", "172.20.10.2"),
        ];
        assert_eq!(order(&mac)[0], "172.20.10.2");
    }

    #[test]
    fn with_no_network_it_is_this_computer_only() {
        assert_eq!(order(&[("lo", "127.0.0.1"), ("lo", "::1")]), ["127.0.0.1"]);
    }
}
