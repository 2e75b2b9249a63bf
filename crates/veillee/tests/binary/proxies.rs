//! The way that a model's download takes, on a network that has a proxy.

use std::io::Read;
use std::net::TcpListener;

use tempfile::tempdir;
use testkit::eventually;
use testkit::voice::ALONE;

use crate::support::{Running, veillee};

/// What the download first says to `PROXY`, with these variables. The hub and `OTHER` answer nothing.
fn heard_by_proxy(variables: &[(&str, &str)]) -> Vec<u8> {
    let [proxy, other] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [at_proxy, at_other] = [&proxy, &other].map(|one| one.local_addr().unwrap().to_string());
    let data = tempdir().unwrap();
    let mut command = veillee(&["transcribe", "--model", "tiny", "--data"]);
    command.arg(data.path()).arg(ALONE.path());
    command.env("HF_ENDPOINT", format!("https://{at_other}"));
    for (name, value) in variables {
        let value = value.replace("PROXY", &at_proxy);
        command.env(name, value.replace("OTHER", &at_other));
    }
    let _download = Running::spawn(&mut command);
    proxy.set_nonblocking(true).unwrap();
    let mut caller = None;
    eventually(|| {
        caller = proxy.accept().ok();
        caller.is_some()
    });
    let (mut stream, mut said) = (caller.unwrap().0, vec![0; 1000]);
    stream.set_nonblocking(false).unwrap();
    let length = stream.read(&mut said).unwrap();
    said[..length].to_vec()
}

#[test]
fn the_proxy_for_https_comes_before_the_one_for_everything_and_gets_its_password() {
    let said = heard_by_proxy(&[
        ("ALL_PROXY", "socks5://OTHER"),
        ("HTTPS_PROXY", "http://ana:s%40cret@PROXY"),
    ]);
    let said = String::from_utf8(said).unwrap();
    assert!(said.starts_with("CONNECT 127.0.0.1:"), "{said}");
    assert!(said.contains("YW5hOnNAY3JldA=="), "{said}");
}

#[test]
fn a_socks_proxy_alone_is_used() {
    const SOCKS_VERSION: u8 = 5;
    let said = heard_by_proxy(&[("all_proxy", "socks5h://PROXY")]);
    assert_eq!(said[0], SOCKS_VERSION);
}
