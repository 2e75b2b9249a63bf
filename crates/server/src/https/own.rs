//! Self-signed certificates, one for each address or name at which this machine is dialled.
//!
//! A browser remembers that it accepted one certificate at one address. So a laptop that goes from
//! home to school and back shows each network the certificate that its phones already know.

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use axum::http::Uri;
use rcgen::{
    CertificateParams, DistinguishedName, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair,
    KeyUsagePurpose, PKCS_ECDSA_P256_SHA256,
};
use rustls::ServerConfig;
use tempfile::NamedTempFile;

use super::settings_from_pem;
use crate::Network;
use crate::mutex::lock;

const LOOPBACK: &str = "127.0.0.1";
const DAY: Duration = Duration::from_secs(24 * 3600);
/// Apple's devices refuse a certificate that lasts more than 825 days.
const LIFE: Duration = DAY.saturating_mul(800);
/// Allows for a phone whose clock is wrong, at both ends of the certificate's life.
const MARGIN: Duration = DAY.saturating_mul(7);
/// Starts a file's first line, which PEM readers skip. It spares parsing the certificate for its dates.
const MADE: &str = "Made at Unix time ";

#[derive(Debug)]
pub(super) struct Own {
    folder: PathBuf,
    public_host: Option<String>,
    network: Network,
    by_host: Mutex<HashMap<String, Certificate>>,
}

#[derive(Clone, Debug)]
struct Certificate {
    made: SystemTime,
    settings: Arc<ServerConfig>,
}

impl Own {
    pub fn new(folder: PathBuf, public_url: Option<&str>, network: Network) -> Self {
        let host = |url: Uri| Some(url.host()?.trim_matches(['[', ']']).to_lowercase());
        Self {
            public_host: public_url.and_then(|url| host(url.parse().ok()?)),
            by_host: Mutex::default(),
            folder,
            network,
        }
    }

    /// What a device has dialled, from the `name` that it gives and the `address` that it has reached.
    /// It gives no name for an address, and in a container the one that it dialled is the public one.
    pub fn dialled(&self, name: Option<String>, address: IpAddr) -> String {
        let is_public_address = |host: &&String| host.parse::<IpAddr>().is_ok();
        match (name, self.public_host.as_ref().filter(is_public_address)) {
            // Any other name would let a stranger fill the folder.
            (Some(name), _)
                if [&self.public_host, &self.network.name()].contains(&&Some(name.clone())) =>
            {
                name
            }
            (Some(name), _) if name == "localhost" => LOOPBACK.into(),
            (None, Some(public)) => public.clone(),
            _ => match address.to_canonical() {
                // Loopback has millions of addresses.
                IpAddr::V4(address) if address.is_loopback() => LOOPBACK.into(),
                address => address.to_string(),
            },
        }
    }

    pub fn settings(&self, host: &str, now: SystemTime) -> io::Result<Arc<ServerConfig>> {
        let mut known = lock(&self.by_host);
        let certificate = match known.get(host) {
            Some(certificate) if certificate.is_good_at(now) => certificate.clone(),
            _ => self.read_or_make(host, now)?,
        };
        known.insert(host.into(), certificate.clone());
        Ok(certificate.settings)
    }

    fn read_or_make(&self, host: &str, now: SystemTime) -> io::Result<Certificate> {
        // Windows has no colon in a file's name.
        let file = self.folder.join(format!("{host}.pem").replace(':', "-"));
        let kept = fs::read_to_string(&file).ok();
        if let Some(certificate) = kept.as_deref().and_then(Certificate::parse)
            && certificate.is_good_at(now)
        {
            return Ok(certificate);
        }
        let pem = make(host, now).map_err(io::Error::other)?;
        if let Err(error) = keep(&self.folder, &file, &pem) {
            tracing::warn!(%error, "the certificate cannot be kept, and will change at the next start");
        }
        Certificate::parse(&pem).ok_or_else(|| io::Error::other("an unusable certificate was made"))
    }
}

impl Certificate {
    fn parse(pem: &str) -> Option<Self> {
        let seconds = pem.lines().next()?.strip_prefix(MADE)?.parse().ok()?;
        Some(Self {
            made: SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))?,
            settings: settings_from_pem(pem.as_bytes(), pem.as_bytes()).ok()?,
        })
    }

    fn is_good_at(&self, now: SystemTime) -> bool {
        let age = (now + DAY).duration_since(self.made);
        age.is_ok_and(|age| age < LIFE - MARGIN)
    }
}

/// It is no authority: whoever stole its key could pass for nothing but this host.
fn make(host: &str, now: SystemTime) -> Result<String, rcgen::Error> {
    let mut names = vec![host.to_owned()];
    names.extend((host == LOOPBACK).then(|| "localhost".to_owned()));
    let mut wanted = CertificateParams::new(names)?;
    wanted.distinguished_name = DistinguishedName::new();
    wanted
        .distinguished_name
        .push(DnType::CommonName, format!("Veillée {host}"));
    wanted.not_before = (now - MARGIN).into();
    wanted.not_after = (now + LIFE).into();
    wanted.is_ca = IsCa::ExplicitNoCa;
    wanted.key_usages = vec![KeyUsagePurpose::DigitalSignature];
    wanted.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    let key = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256)?;
    let (certificate, key) = (wanted.self_signed(&key)?.pem(), key.serialize_pem());
    let since_1970 = now.duration_since(SystemTime::UNIX_EPOCH);
    let seconds = since_1970.unwrap_or_default().as_secs();
    Ok(format!("{MADE}{seconds}\n{certificate}{key}"))
}

/// Whole or not at all, and for its owner's eyes only.
fn keep(folder: &Path, file: &Path, pem: &str) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(pem.as_bytes())?;
    draft.persist(file)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;

    /// The file that a server leaves, when it is started and dialled at that moment.
    fn shown(folder: &TempDir, address: &str, now: SystemTime) -> String {
        let server = Own::new(folder.path().to_owned(), None, Network::default());
        server.settings(address, now).unwrap();
        let name = format!("{}.pem", address.replace(':', "-"));
        fs::read_to_string(folder.path().join(name)).unwrap()
    }

    #[test]
    fn each_network_is_shown_the_certificate_that_it_knows() {
        let (folder, now) = (tempdir().unwrap(), SystemTime::now());
        let home = shown(&folder, "192.168.1.20", now);
        assert_ne!(shown(&folder, "10.0.0.7", now), home);
        assert_ne!(shown(&folder, "fd00::7", now), home);
        assert_eq!(shown(&folder, "192.168.1.20", now + DAY * 400), home);
    }

    #[test]
    fn one_that_is_about_to_expire_or_dated_in_the_future_is_replaced() {
        let (folder, now) = (tempdir().unwrap(), SystemTime::now());
        let first = shown(&folder, "10.0.0.7", now);
        let second = shown(&folder, "10.0.0.7", now + LIFE - DAY);
        assert_ne!(second, first);
        assert_ne!(shown(&folder, "10.0.0.7", now), second);
    }

    #[test]
    fn a_damaged_file_is_replaced() {
        let (folder, now) = (tempdir().unwrap(), SystemTime::now());
        let whole = shown(&folder, "10.0.0.7", now);
        let half = &whole[..whole.len() / 2];
        fs::write(folder.path().join("10.0.0.7.pem"), half).unwrap();
        assert!(Certificate::parse(&shown(&folder, "10.0.0.7", now)).is_some());
    }

    #[test]
    fn one_that_cannot_be_kept_lasts_as_long_as_the_server() {
        let file = NamedTempFile::new().unwrap();
        let server = Own::new(file.path().join("https"), None, Network::default());
        let [first, second] =
            [(); 2].map(|()| server.settings(LOOPBACK, SystemTime::now()).unwrap());
        assert!(Arc::ptr_eq(&first, &second));
    }
}
