//! The flags about HTTPS.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::BoolishValueParser;
use server::{CertificateError, Https, Network};

use crate::output::{Said, said};

#[derive(Args)]
pub struct HttpsOptions {
    /// A certificate and its chain, in PEM [default: one that Veillée makes and keeps]
    #[arg(
        long,
        env = "VEILLEE_HTTPS_CERT",
        value_name = "FILE",
        requires = "https_key"
    )]
    https_cert: Option<PathBuf>,
    /// That certificate's private key, in PEM, with no passphrase
    #[arg(
        long,
        env = "VEILLEE_HTTPS_KEY",
        value_name = "FILE",
        requires = "https_cert"
    )]
    https_key: Option<PathBuf>,
    /// Answer plain HTTP only. Phones then have no microphone, unless a proxy gives them HTTPS
    #[arg(long, env = "VEILLEE_NO_HTTPS", value_parser = BoolishValueParser::new())]
    no_https: bool,
}

impl HttpsOptions {
    pub fn config(
        &self,
        data: &Path,
        public_url: Option<&str>,
        network: Network,
    ) -> Result<Option<Https>, Said> {
        match (&self.https_cert, &self.https_key) {
            _ if self.no_https => Ok(None),
            (Some(chain), Some(key)) => Https::given(chain.clone(), key.clone())
                .map(Some)
                .map_err(|error| unusable(chain, key, &error)),
            _ => Ok(Some(Https::own(data.join("https"), public_url, network))),
        }
    }
}

fn unusable(chain: &Path, key: &Path, error: &CertificateError) -> Said {
    let (chain, key) = (chain.display(), key.display());
    match error {
        CertificateError::Unreadable(file, cause) => said(
            format!("Impossible de lire {} ({cause}).", file.display()),
            format!("Cannot read {} ({cause}).", file.display()),
        ),
        CertificateError::NoCertificate => said(
            format!(
                "{chain} ne contient pas de certificat. --https-cert attend un fichier PEM, avec une ligne «\u{a0}BEGIN CERTIFICATE\u{a0}»."
            ),
            format!(
                "{chain} holds no certificate. --https-cert takes a PEM file, with a line \"BEGIN CERTIFICATE\"."
            ),
        ),
        CertificateError::NoKey => said(
            format!(
                "{key} ne contient pas de clé privée. --https-key attend un fichier PEM, sans phrase de passe."
            ),
            format!(
                "{key} holds no private key. --https-key takes a PEM file, with no passphrase."
            ),
        ),
        CertificateError::Unusable(cause) => said(
            format!("La clé {key} ne va pas avec le certificat {chain} ({cause})."),
            format!("The key {key} does not go with the certificate {chain} ({cause})."),
        ),
    }
}
