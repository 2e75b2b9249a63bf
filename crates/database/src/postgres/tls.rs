//! TLS to the database, checked as strictly as its address asks.

use std::io;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms, ring};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url::{Check, DatabaseUrl};
use crate::OpenError;

pub(super) fn connector(url: &DatabaseUrl) -> Result<MakeRustlsConnect, OpenError> {
    let trusted = match (&url.roots, url.check) {
        (_, Check::Nothing) => Vec::new(),
        (None, _) => rustls_native_certs::load_native_certs().certs,
        (Some(file), _) => CertificateDer::pem_file_iter(file)
            .and_then(Iterator::collect)
            .map_err(|error| OpenError::Authorities(file.clone(), io::Error::other(error)))?,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(trusted);
    #[expect(deprecated, reason = "the other provider needs more tools to build")]
    let provider = Arc::new(ring::default_provider());
    let verifier = Verifier {
        check: url.check,
        roots,
        algorithms: provider.signature_verification_algorithms,
    };
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring supports them")
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    Ok(MakeRustlsConnect::new(config))
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _revocation: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.check != Check::Nothing {
            let (parsed, all) = (
                ParsedCertificate::try_from(certificate)?,
                self.algorithms.all,
            );
            verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, chain, now, all)?;
            if self.check == Check::AuthorityAndName {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
