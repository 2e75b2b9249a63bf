use std::fs;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::Arc;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use tempfile::tempdir;
use testkit::Site;

use crate::support::{Running, failure, serve};

/// Asks for `/healthz` over TLS, as a client that dialled `name` and trusts only the certificate in `pem`.
fn ask(site: Site, name: &'static str, pem: &str) -> io::Result<String> {
    let mut trusted = RootCertStore::empty();
    trusted.add_parsable_certificates(CertificateDer::pem_slice_iter(pem.as_bytes()).flatten());
    #[allow(deprecated, reason = "ring is the only provider in the build")]
    let settings = ClientConfig::builder()
        .with_root_certificates(trusted)
        .with_no_client_auth();
    let client = ClientConnection::new(Arc::new(settings), name.try_into().unwrap()).unwrap();
    let mut stream = StreamOwned::new(client, TcpStream::connect(site.0)?);
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    Ok(answer)
}

/// Writes `NAME.crt` and `NAME.key`, and returns the certificate.
fn issue(folder: &Path, name: &str) -> String {
    let issued = rcgen::generate_simple_self_signed(["example.org".to_owned()]).unwrap();
    let (certificate, key) = (issued.cert.pem(), issued.signing_key.serialize_pem());
    let as_notepad_saves_it = format!("\u{feff}{}", certificate.replace('\n', "\r\n"));
    fs::write(folder.join(format!("{name}.crt")), as_notepad_saves_it).unwrap();
    fs::write(folder.join(format!("{name}.key")), key).unwrap();
    certificate
}

#[test]
fn one_port_answers_both_with_a_certificate_that_outlives_a_restart() {
    let data = tempdir().unwrap();
    let (server, site) = Running::server(&mut serve(data.path()));
    let refusal = ask(site, "127.0.0.1", "").unwrap_err().to_string();
    assert!(refusal.contains("UnknownIssuer"), "{refusal}");
    let file = data.path().join("https/127.0.0.1.pem");
    let pem = fs::read_to_string(&file).unwrap();
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(fs::metadata(&file).unwrap().mode() & 0o077, 0);
    }
    drop(server);

    let (_server, site) = Running::server(&mut serve(data.path()));
    let _says_nothing = TcpStream::connect(site.0).unwrap();
    for name in ["127.0.0.1", "localhost"] {
        assert!(ask(site, name, &pem).unwrap().ends_with("ok"));
    }
    assert!(ask(site, "example.org", &pem).is_err());
    let addresses = site.get("/api/addresses").json();
    assert_eq!(addresses["https"], "same_port");
    assert_eq!(addresses["network_urls"][0], format!("http://{}/", site.0));
}

/// As in a container, where the address that was dialled is not the one that is reached.
#[test]
fn the_certificate_names_the_public_address() {
    for host in ["192.168.1.20", "contes.example"] {
        let (data, url) = (tempdir().unwrap(), format!("http://{host}:7373"));
        let port = testkit::free_port();
        let mut command = crate::support::veillee(&["serve", "--public-url", &url, "--listen"]);
        command
            .arg(format!("127.0.0.1:{port}"))
            .env("VEILLEE_DATA", data.path());
        let _server = Running::spawn(command.stdout(std::process::Stdio::null()));
        let (site, file) = (
            Site(([127, 0, 0, 1], port).into()),
            data.path().join(format!("https/{host}.pem")),
        );
        testkit::eventually(|| ask(site, host, "").is_err() && file.exists());
        let pem = fs::read_to_string(file).unwrap();
        assert!(ask(site, host, &pem).unwrap().ends_with("ok"));
        assert!(ask(site, "stranger.example", &pem).is_err());
        assert!(!data.path().join("https/stranger.example.pem").exists());
    }
}

#[test]
fn the_operators_certificate_is_used_and_renewed_with_no_restart() {
    let data = tempdir().unwrap();
    let first = issue(data.path(), "site");
    let mut command = serve(data.path());
    command.current_dir(&data);
    command.args(["--https-cert", "site.crt", "--https-key", "site.key"]);
    let (_server, site) = Running::server(&mut command);
    assert!(ask(site, "example.org", &first).unwrap().ends_with("ok"));

    let second = issue(data.path(), "next");
    let renew = |from, to| fs::rename(data.path().join(from), data.path().join(to)).unwrap();
    renew("next.crt", "site.crt");
    assert!(ask(site, "example.org", &first).is_ok());
    renew("next.key", "site.key");
    assert!(ask(site, "example.org", &second).is_ok());
}

#[test]
fn a_certificate_or_key_that_cannot_serve_is_named() {
    let data = tempdir().unwrap();
    issue(data.path(), "one");
    issue(data.path(), "other");
    for (certificate, key, words) in [
        ("none.crt", "one.key", "Cannot read none.crt"),
        ("one.key", "one.crt", "one.key holds no certificate"),
        ("one.crt", "other.crt", "other.crt holds no private key"),
        ("one.crt", "other.key", "other.key does not go with"),
    ] {
        let mut command = serve(data.path());
        command.args(["--https-cert", certificate, "--https-key", key]);
        let said = failure(command.current_dir(&data));
        assert!(said.contains(words), "{said}");
    }
    let alone = failure(serve(data.path()).args(["--https-cert", "one.crt"]));
    assert!(alone.contains("--https-key"), "{alone}");
}

#[test]
fn it_says_when_https_is_off_or_a_proxys_business() {
    let data = tempdir().unwrap();
    let (_server, site) = Running::server(serve(data.path()).env("VEILLEE_NO_HTTPS", "1"));
    assert_eq!(site.get("/api/addresses").json()["https"], "off");
    assert!(ask(site, "localhost", "").is_err());
    assert!(!data.path().join("https").exists());

    let forwarded = [("x-forwarded-for", "192.0.2.1")];
    let proxied = site.request("GET", "/api/addresses", &forwarded, &[]);
    assert_eq!(proxied.json()["https"], "up_to_the_proxy");
    assert_eq!(proxied.json()["network_urls"], serde_json::json!([]));
}
