//! A database's address. `sslmode` and `sslrootcert` mean what they do to `psql`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};

const USUAL_PORT: u16 = 5432;

/// It is shown without its password.
#[derive(Clone, Debug)]
pub struct DatabaseUrl {
    config: Config,
    pub(super) check: Check,
    /// The authorities to trust, in place of the system's.
    pub(super) roots: Option<PathBuf>,
}

/// What is asked of the database's certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Check {
    Nothing,
    Authority,
    AuthorityAndName,
}

#[derive(Debug, thiserror::Error)]
pub enum UrlError {
    #[error("it does not begin with postgres://")]
    Scheme,
    #[error("it names no host")]
    NoHost,
    #[error("sslmode is disable, prefer, require, verify-ca or verify-full")]
    SslMode,
    #[error("{0}")]
    Other(String),
}

impl FromStr for DatabaseUrl {
    type Err = UrlError;

    fn from_str(url: &str) -> Result<Self, UrlError> {
        let url = url.trim();
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            return Err(UrlError::Scheme);
        }
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let (mut mode, mut roots, mut rest) = ("prefer", None, Vec::new());
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            match pair.split_once('=') {
                Some(("sslmode", value)) => mode = value,
                Some(("sslrootcert", "system")) => {}
                Some(("sslrootcert", path)) => {
                    roots = Some(percent_decode_str(path).decode_utf8_lossy().as_ref().into());
                }
                _ => rest.push(pair),
            }
        }
        let (mode, check) = match mode {
            "disable" => (SslMode::Disable, Check::Nothing),
            "prefer" if query.contains("sslrootcert=system") => {
                (SslMode::Require, Check::AuthorityAndName)
            }
            "allow" | "prefer" => (SslMode::Prefer, Check::Nothing),
            "require" if !query.contains("sslrootcert=") => (SslMode::Require, Check::Nothing),
            "require" | "verify-ca" if roots.is_some() => (SslMode::Require, Check::Authority),
            // Anyone can get some certificate from a public authority, so there the name must match.
            "require" | "verify-ca" | "verify-full" => (SslMode::Require, Check::AuthorityAndName),
            _ => return Err(UrlError::SslMode),
        };
        let mut config: Config = format!("{base}?{}", rest.join("&"))
            .parse()
            .map_err(|error| UrlError::Other(super::error::with_causes(&error)))?;
        if config.get_hosts().is_empty() {
            return Err(UrlError::NoHost);
        }
        config.ssl_mode(mode);
        if config.get_application_name().is_none() {
            config.application_name("veillee");
        }
        Ok(Self {
            config,
            check,
            roots,
        })
    }
}

impl DatabaseUrl {
    pub(super) fn config(&self) -> &Config {
        &self.config
    }

    /// Its first host and port, unless it is reached through a file.
    pub fn host(&self) -> Option<(&str, u16)> {
        let port = self.config.get_ports().first().copied();
        match self.config.get_hosts().first()? {
            Host::Tcp(host) => Some((host, port.unwrap_or(USUAL_PORT))),
            #[cfg(unix)]
            Host::Unix(_) => None,
        }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = self.host().map(|(host, port)| format!("{host}:{port}"));
        let name = self.config.get_dbname().unwrap_or_default();
        write!(formatter, "postgres://{}/{name}", host.unwrap_or_default())
    }
}
