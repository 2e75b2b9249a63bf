//! The way to the hub, as this machine's browser would take it.

use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy, ProxyProtocol};

/// How long the hub may say nothing.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) fn for_hub(hub: &str) -> Result<Agent, ureq::Error> {
    // Its successor needs more than a C compiler to build.
    #[allow(deprecated)]
    let cryptography = rustls::crypto::ring::default_provider();
    // Windows has few authorities until its own verifier is asked, and fetches the one that is needed.
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(cryptography))
        .root_certs(RootCerts::PlatformVerifier)
        .build();
    let config = Agent::config_builder()
        .tls_config(tls)
        .proxy(proxy_to(&hub.parse().map_err(ureq::http::Error::from)?)?)
        .timeout_resolve(Some(PATIENCE))
        .timeout_connect(Some(PATIENCE))
        .timeout_per_read(Some(PATIENCE));
    Ok(config.build().into())
}

/// ureq's own choice puts `ALL_PROXY` first, and knows nothing of macOS's settings.
fn proxy_to(hub: &Uri) -> Result<Option<Proxy>, ureq::Error> {
    let named = Matcher::from_env().intercept(hub).map(|way| {
        let protocol = way.uri().scheme_str().unwrap_or("http").try_into()?;
        proxy(protocol, &way)
    });
    // A proxy that the system has for HTTPS is spoken to in plain HTTP, like its others.
    let systems = || {
        Some(proxy(
            ProxyProtocol::Http,
            &Matcher::from_system().intercept(hub)?,
        ))
    };
    named.or_else(systems).transpose()
}

fn proxy(protocol: ProxyProtocol, way: &Intercept) -> Result<Proxy, ureq::Error> {
    let mut proxy = Proxy::builder(protocol).host(way.uri().host().unwrap_or_default());
    if let Some(port) = way.uri().port_u16() {
        proxy = proxy.port(port);
    }
    let basic = way.basic_auth().and_then(|header| {
        let pair = BASE64_STANDARD.decode(header.as_bytes().strip_prefix(b"Basic ")?);
        String::from_utf8(pair.ok()?).ok()
    });
    if let Some((user, password)) = (way.raw_auth()).or_else(|| basic.as_ref()?.split_once(':')) {
        proxy = proxy.username(user).password(password);
    }
    proxy.build()
}
