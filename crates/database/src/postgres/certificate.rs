//! Certificates as PostgreSQL's manual makes them. `psql` takes them and the web's rules do not: they
//! may be of version 1, be their own authority, or have their host only as their common name.

use rustls::pki_types::{
    CertificateDer, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer, UnixTime,
};
use rustls::{CertificateError, Error};
use webpki::RawPublicKeyEntity;
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::oid::db::rfc5280 as oid;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::{BasicConstraints, ExtendedKeyUsage};

type Algorithms<'a> = &'a [&'static dyn SignatureVerificationAlgorithm];

#[derive(Debug, PartialEq)]
pub(super) struct Certificate(x509_cert::Certificate);

impl Certificate {
    pub fn read(der: &CertificateDer<'_>) -> Result<Self, Error> {
        let read = x509_cert::Certificate::from_der(der);
        Ok(Self(read.map_err(|_| CertificateError::BadEncoding)?))
    }

    pub fn key(&self) -> SubjectPublicKeyInfoDer<'static> {
        let key = self.0.tbs_certificate.subject_public_key_info.to_der();
        key.unwrap_or_default().into()
    }

    /// By any of these algorithms.
    pub fn has_signed(&self, message: &[u8], signature: &[u8], algorithms: Algorithms<'_>) -> bool {
        RawPublicKeyEntity::try_from(&self.key()).is_ok_and(|key| {
            (algorithms.iter()).any(|&one| key.verify_signature(one, message, signature).is_ok())
        })
    }

    /// Whether it is one of `trusted`, or leads to one through `chain`, in order.
    pub fn is_vouched_for(
        &self,
        chain: &[Self],
        trusted: &[Self],
        now: UnixTime,
        algorithms: Algorithms<'_>,
    ) -> bool {
        let mut last = self;
        for below in 0..=chain.len() {
            let has_issued = |issuer: &&Self| {
                issuer.may_issue(below)
                    && issuer.is_usable(now)
                    && last.is_issued_by(issuer, algorithms)
            };
            if trusted.contains(last) || trusted.iter().any(|root| has_issued(&root)) {
                return self.is_usable(now);
            }
            match chain.get(below).filter(has_issued) {
                Some(issuer) => last = issuer,
                None => break,
            }
        }
        false
    }

    /// Its common name counts only if it has no other.
    pub fn is_commonly_named(&self, host: &str) -> bool {
        let parts = self.0.tbs_certificate.subject.0.iter();
        let mut parts = parts.flat_map(|part| part.0.iter());
        let name = parts.find(|part| part.oid == COMMON_NAME);
        let name = name.and_then(|name| str::from_utf8(name.value.value()).ok());
        let matches = |name: &str| match name.strip_prefix("*.") {
            Some(domain) => {
                (host.split_once('.')).is_some_and(|(_, its)| its.eq_ignore_ascii_case(domain))
            }
            None => name.eq_ignore_ascii_case(host),
        };
        let has_others = (self.extensions()).any(|one| one.extn_id == oid::ID_CE_SUBJECT_ALT_NAME);
        !has_others && name.is_some_and(matches)
    }

    fn is_issued_by(&self, issuer: &Self, algorithms: Algorithms<'_>) -> bool {
        let (signed, signature) = (&self.0.tbs_certificate, self.0.signature.raw_bytes());
        signed.issuer == issuer.0.tbs_certificate.subject
            && (signed.to_der()).is_ok_and(|bytes| issuer.has_signed(&bytes, signature, algorithms))
    }

    /// With this many other authorities between it and the server's.
    fn may_issue(&self, below: usize) -> bool {
        let constraints = self.0.tbs_certificate.get::<BasicConstraints>();
        matches!(constraints, Ok(Some((_, BasicConstraints { ca: true, path_len_constraint })))
            if path_len_constraint.is_none_or(|most| below <= most.into()))
    }

    /// One with a restriction that is not checked here is left to the web's rules.
    fn is_usable(&self, now: UnixTime) -> bool {
        const UNDERSTOOD: [x509_cert::der::oid::ObjectIdentifier; 2] =
            [oid::ID_CE_BASIC_CONSTRAINTS, oid::ID_CE_KEY_USAGE];
        let is_restricted = self.extensions().any(|one| {
            one.extn_id == oid::ID_CE_NAME_CONSTRAINTS
                || (one.critical && !UNDERSTOOD.contains(&one.extn_id))
        });
        let is_for_servers = match self.0.tbs_certificate.get::<ExtendedKeyUsage>() {
            Ok(uses) => uses.is_none_or(|(_, uses)| uses.0.contains(&oid::ID_KP_SERVER_AUTH)),
            Err(_) => false,
        };
        let life = self.0.tbs_certificate.validity;
        let [start, end] =
            [life.not_before, life.not_after].map(|at| at.to_unix_duration().as_secs());
        (start..=end).contains(&now.as_secs()) && is_for_servers && !is_restricted
    }

    fn extensions(&self) -> impl Iterator<Item = &x509_cert::ext::Extension> {
        self.0.tbs_certificate.extensions.iter().flatten()
    }
}
