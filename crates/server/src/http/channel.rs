//! Whether a request has crossed a network in clear.
//!
//! This protects honest people from eavesdroppers, and gives nobody a power: whoever forges a header
//! exposes only their own secret.

use std::net::{IpAddr, SocketAddr};

use api::Channel;
use axum::extract::{ConnectInfo, Request};
use axum::http::header::{HOST, ORIGIN, REFERER};
use axum::http::{HeaderMap, Uri};

use super::visitor::betray_a_proxy;
use crate::Config;
use crate::https::Tls;

pub(super) fn channel(config: &Config, request: &Request) -> Channel {
    let Some(ConnectInfo(peer)) = request.extensions().get::<ConnectInfo<SocketAddr>>() else {
        return Channel::Clear;
    };
    let is_tls = matches!(request.extensions().get(), Some(Tls(true)));
    judge(config, peer.ip().to_canonical(), is_tls, request.headers())
}

fn judge(config: &Config, peer: IpAddr, is_tls: bool, headers: &HeaderMap) -> Channel {
    let text = |name: &str| headers.get(name)?.to_str().ok();
    let page = [ORIGIN, REFERER]
        .iter()
        .find_map(|name| text(name.as_str())?.parse::<Uri>().ok());
    let page = page.filter(|page| page.scheme().is_some());
    let forwarded = text("x-forwarded-proto").and_then(|all| all.split(',').next());
    let scheme = forwarded
        .map(str::trim)
        .or(page.as_ref().and_then(Uri::scheme_str));
    let host = text(HOST.as_str()).and_then(|host| host.parse::<Uri>().ok());
    let is_direct = !betray_a_proxy(headers) && host.iter().chain(&page).all(is_loopback);
    // Between any other proxy and this server, there is a network.
    let is_beside = peer.is_loopback()
        || config
            .trusted_proxies
            .iter()
            .any(|proxy| proxy.contains(&peer));
    let is_https = match scheme {
        Some(scheme) => scheme.eq_ignore_ascii_case("https"),
        None => {
            is_tls
                || config
                    .public_url
                    .as_ref()
                    .is_some_and(|url| url.starts_with("https:"))
        }
    };
    if peer.is_loopback() && is_direct && !is_tls {
        Channel::Local
    } else if is_https && (is_tls || is_beside) {
        Channel::Encrypted
    } else {
        Channel::Clear
    }
}

fn is_loopback(address: &Uri) -> bool {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use api::Channel::*;

    use super::*;

    const HERE: &str = "127.0.0.1";
    const PHONE: &str = "192.168.1.31";
    const PROXY: &str = "10.0.0.2";

    fn came(
        public_url: Option<&str>,
        peer: &str,
        is_tls: bool,
        lines: &[(&'static str, &str)],
    ) -> Channel {
        let config = Config {
            public_url: public_url.map(Into::into),
            trusted_proxies: vec!["10.0.0.2/32".parse().unwrap()],
            ..Config::default()
        };
        let mut headers = HeaderMap::new();
        for (name, value) in lines {
            headers.insert(*name, value.parse().unwrap());
        }
        judge(&config, peer.parse().unwrap(), is_tls, &headers)
    }

    #[test]
    fn only_the_hosting_computer_may_do_without_https() {
        for host in ["localhost:7373", "127.0.0.1:7373", "[::1]:7373"] {
            assert_eq!(came(None, HERE, false, &[("host", host)]), Local);
            assert_eq!(came(None, PHONE, false, &[("host", host)]), Clear);
        }
        assert_eq!(
            came(None, PHONE, true, &[("host", "192.168.1.20:7373")]),
            Encrypted
        );
    }

    #[test]
    fn a_proxy_is_believed_only_on_this_machine_or_if_it_is_named() {
        let https = [("x-forwarded-proto", "https")];
        assert_eq!(
            [HERE, PROXY, PHONE].map(|peer| came(None, peer, false, &https)),
            [Encrypted, Encrypted, Clear]
        );
        assert_eq!(
            came(None, PROXY, true, &[("x-forwarded-proto", "http")]),
            Clear
        );
    }

    #[test]
    fn a_proxy_that_says_nothing_is_judged_by_the_page_and_then_by_the_public_address() {
        let page = |url| {
            came(
                None,
                HERE,
                false,
                &[("host", "127.0.0.1:7373"), ("referer", url)],
            )
        };
        assert_eq!(
            ["http://ecole.test/", "https://ecole.test/"].map(page),
            [Clear, Encrypted]
        );
        let program = |url| came(url, HERE, false, &[("host", "ecole.test")]);
        let urls = [
            None,
            Some("http://ecole.test/"),
            Some("https://ecole.test/"),
        ];
        assert_eq!(urls.map(program), [Clear, Clear, Encrypted]);
    }
}
