//! HTTPS, without which a browser lends no microphone. It shares its port with plain HTTP.

mod given;
mod own;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::Acceptor;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::LazyConfigAcceptor;

use crate::Network;
use given::Given;
use own::Own;

/// The first byte of every TLS handshake. An HTTP request starts with a letter.
const HANDSHAKE: u8 = 0x16;

/// Where the server's certificate comes from.
#[derive(Clone, Debug)]
pub struct Https(Arc<Source>);

#[derive(Debug)]
enum Source {
    Own(Own),
    Given(Given),
}

#[derive(Debug)]
pub enum CertificateError {
    Unreadable(PathBuf, io::Error),
    NoCertificate,
    NoKey,
    /// The key is another certificate's, or of a kind that is not supported.
    Unusable(rustls::Error),
}

/// Whether a request came by TLS. It is among the request's extensions.
#[derive(Clone, Copy)]
pub(crate) struct Tls(pub bool);

pub(crate) trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

impl Https {
    /// With certificates that the server makes when they are first needed, and keeps in `folder`.
    pub fn own(folder: PathBuf, public_url: Option<&str>, network: Network) -> Self {
        Self(Arc::new(Source::Own(Own::new(folder, public_url, network))))
    }

    /// With the operator's two PEM files. They are read again when they change.
    pub fn given(chain: PathBuf, key: PathBuf) -> Result<Self, CertificateError> {
        Ok(Self(Arc::new(Source::Given(Given::read(chain, key)?))))
    }

    /// Waits for the peer's first byte, and shakes hands if it speaks TLS.
    pub(crate) async fn accept(self, socket: TcpStream) -> io::Result<(Box<dyn Stream>, Tls)> {
        let mut first = [0];
        socket.peek(&mut first).await?;
        if first != [HANDSHAKE] {
            return Ok((Box::new(socket), Tls(false)));
        }
        let address = socket.local_addr()?.ip();
        let hello = Box::pin(LazyConfigAcceptor::new(Acceptor::default(), socket)).await?;
        let name = hello.client_hello().server_name().map(str::to_owned);
        let settings = tokio::task::spawn_blocking(move || match &*self.0 {
            Source::Own(own) => own.settings(&own.dialled(name, address), SystemTime::now()),
            Source::Given(given) => Ok(given.settings()),
        });
        let handshake = Box::pin(hello.into_stream(settings.await??));
        Ok((Box::new(handshake.await?), Tls(true)))
    }
}

fn settings_from_pem(chain: &[u8], key: &[u8]) -> Result<Arc<ServerConfig>, CertificateError> {
    let chain = CertificateDer::pem_slice_iter(chain)
        .collect::<Result<Vec<_>, _>>()
        .ok()
        .filter(|chain| !chain.is_empty())
        .ok_or(CertificateError::NoCertificate)?;
    let key = PrivateKeyDer::from_pem_slice(key).map_err(|_| CertificateError::NoKey)?;
    #[allow(
        deprecated,
        reason = "ring is not post-quantum, but builds with no other tool"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
        .map(Arc::new)
        .map_err(CertificateError::Unusable)
}
