//! A socket's part in listening: the limits on its sound, and whether it may choose the server's model.

use std::net::IpAddr;
use std::num::NonZeroU32;

use api::{MAX_MESSAGE_BYTES, Problem};
use axum::body::Bytes;
use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use story::require;

use super::visitor::betray_a_proxy;
use crate::app::App;
use crate::listening::Audio;

/// Sound has its own allowance, so that it never costs a player a move.
const FRAMES_PER_SECOND: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// What a hiccup of the Wi-Fi lets through all at once.
const BURST: NonZeroU32 = NonZeroU32::new(200).unwrap();

pub(super) struct SoundGate {
    /// On the server's own network, with no proxy in between.
    pub nearby: bool,
    /// `None` until the socket has said what its sound is for.
    rate: Option<Box<DefaultDirectRateLimiter>>,
}

impl SoundGate {
    /// `carried` is whether another node passes this socket on.
    pub fn new(app: &App, address: IpAddr, headers: &HeaderMap, carried: bool) -> Self {
        let proxied = app.config.public_url.is_some() || betray_a_proxy(headers);
        Self {
            nearby: is_local(address) && !proxied && !carried,
            rate: None,
        }
    }

    /// Takes a message that says what sound is for. Binary frames may follow it.
    pub fn announce(&mut self, audio: Audio) -> Audio {
        let quota = Quota::per_second(FRAMES_PER_SECOND).allow_burst(BURST);
        (self.rate).get_or_insert_with(|| Box::new(RateLimiter::direct(quota)));
        audio
    }

    pub fn admit(&self, frame: Bytes) -> Result<Audio, Problem> {
        let unannounced = || Problem::malformed("only a microphone or a dictation sends binary");
        let rate = self.rate.as_ref().ok_or_else(unannounced)?;
        require(frame.len() <= MAX_MESSAGE_BYTES, Problem::TOO_LONG)?;
        if !frame.len().is_multiple_of(2) {
            return Err(Problem::malformed("a sample has two bytes"));
        }
        let per_second = FRAMES_PER_SECOND.get();
        require(
            rate.check().is_ok(),
            Problem::TooManyMessages { per_second },
        )?;
        Ok(Audio::Sound(frame))
    }
}

fn is_local(address: IpAddr) -> bool {
    address.is_loopback()
        || match address {
            IpAddr::V4(address) => address.is_private() || address.is_link_local(),
            IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
        }
}

#[test]
fn only_addresses_that_the_internet_does_not_route_are_local() {
    let local = |address: &str| is_local(address.parse().unwrap());
    assert!(["127.0.0.1", "::1", "192.168.1.20", "10.1.2.3", "fd00::2"].map(local) == [true; 5]);
    assert!(["203.0.113.7", "172.32.0.1", "2001:db8::1"].map(local) == [false; 3]);
}
