//! TLS to the database, checked as strictly as its address asks.

use std::io;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms, ring};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificate::Certificate;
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
    let named = trusted.iter().filter(|_| url.roots.is_some());
    let named = named.flat_map(Certificate::read).collect();
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(trusted);
    #[expect(deprecated, reason = "the other provider needs more tools to build")]
    let provider = Arc::new(ring::default_provider());
    let verifier = Verifier {
        check: url.check,
        roots,
        named,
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
    /// Those of `sslrootcert`. What the system's authorities sign is held to the web's rules alone.
    named: Vec<Certificate>,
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
        if self.check == Check::Nothing {
            return Ok(ServerCertVerified::assertion());
        }
        let (parsed, all) = (
            ParsedCertificate::try_from(certificate),
            self.algorithms.all,
        );
        let parsed = parsed.as_ref().map_err(Error::clone);
        let own = Certificate::read(certificate)?;
        let issuers = Vec::from_iter(chain.iter().flat_map(Certificate::read));
        if !own.is_vouched_for(&issuers, &self.named, now, all) {
            let parsed = parsed
                .clone()
                .map_err(|_| CertificateError::UnknownIssuer)?;
            verify_server_cert_signed_by_trust_anchor(parsed, &self.roots, chain, now, all)?;
        }
        let is_commonly_named = !self.named.is_empty() && own.is_commonly_named(&name.to_str());
        if self.check == Check::AuthorityAndName && !is_commonly_named {
            verify_server_name(parsed.map_err(|_| CertificateError::NotValidForName)?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let mut schemes = self.algorithms.mapping.iter();
        let ways = schemes.find_map(|&(scheme, ways)| (scheme == signature.scheme).then_some(ways));
        let own = Certificate::read(certificate)?;
        match own.has_signed(message, signature.signature(), ways.unwrap_or_default()) {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = Certificate::read(certificate)?.key();
        crypto::verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
