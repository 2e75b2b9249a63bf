//! A name on the Wi-Fi, by mDNS, that stays when the router gives this machine another address.

use std::thread;

use mdns_sd::{DaemonEvent, IfKind, IfPredicate, RRType, ServiceDaemon, ServiceInfo};
use server::Network;
use sha2::{Digest, Sha256};

use crate::address::is_virtual;

/// A browser gives its keys to whichever machine has the name, so each data folder has its own.
fn name_for(operator_key: &str) -> String {
    let digest = Sha256::digest(format!("name/{operator_key}"));
    let number = u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]]);
    format!("veillee-{}", 1000 + number % 9000)
}

/// For as long as the program runs. If it cannot, only the addresses are offered.
pub fn answer_to(operator_key: &str, port: u16, network: &Network) {
    if let Err(error) = announce(&name_for(operator_key), port, network.clone()) {
        tracing::info!(%error, "this machine has no name on its network");
    }
}

fn announce(name: &str, port: u16, network: Network) -> mdns_sd::Result<()> {
    let daemon = ServiceDaemon::new()?;
    daemon.disable_interface(IfKind::Predicate(IfPredicate::new(|interface| {
        !interface.ip().is_ipv4() || interface.is_loopback() || is_virtual(&interface.name)
    })))?;
    let (events, host) = (daemon.monitor()?, format!("{name}.local."));
    let service = ServiceInfo::new("_http._tcp.local.", name, &host, (), port, None)?;
    daemon.register(service.enable_addr_auto())?;
    let call = move |host: &str| network.set_name(host.trim_end_matches('.'), port);
    call(&host);
    thread::spawn(move || {
        let _running = daemon;
        for event in events {
            // Another machine had it first.
            if let DaemonEvent::NameChange(change) = event
                && change.rr_type == RRType::A
            {
                call(&change.new_name);
            }
        }
    });
    Ok(())
}
