//! A player's socket, carried to the node that runs their table. Frames pass unread, so the two
//! nodes need not be of one version.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::OptionalFromRequestParts;
use axum::http::request::Parts;
use futures_util::{SinkExt, StreamExt};
use sha2::{Digest, Sha256};
use store::Node;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientRequestBuilder, Message};

use super::heartbeat::{Beat, Heartbeat};
use crate::app::App;
use crate::line::WebSocket;

/// `ID ADDRESS`, then ` known-only` for a visitor who has guessed too many codes.
const HEADER: &str = "veillee-node";
const KNOWN_ONLY: &str = "known-only";

/// What the node that a player reached has found out about them.
#[derive(Clone, Copy)]
pub(crate) struct Carried {
    pub address: IpAddr,
    /// They may come in only on a device that the table knows.
    pub known_only: bool,
}

impl OptionalFromRequestParts<Arc<App>> for Carried {
    type Rejection = Infallible;

    /// Only another node knows this one's id. Anyone else's header is ignored. Hashes are compared,
    /// so that the time taken gives nothing away.
    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<Option<Self>, Infallible> {
        let read = || {
            let mut words = parts.headers.get(HEADER)?.to_str().ok()?.split(' ');
            let id = app.tables.cluster.as_ref()?.id()?;
            (Sha256::digest(words.next()?) == Sha256::digest(id)).then_some(Self {
                address: words.next()?.parse().ok()?,
                known_only: words.next() == Some(KNOWN_ONLY),
            })
        };
        Ok(read())
    }
}

pub(crate) struct Bridge {
    pub to: Node,
    pub visitor: Carried,
}

impl Bridge {
    /// Ends when either side closes, or the other node is struck off. The player then reconnects.
    pub async fn carry(&self, app: &App, hello: &str, player: &mut WebSocket) {
        let Some(cluster) = &app.tables.cluster else {
            return;
        };
        let mut stopping = app.stopping.subscribe();
        let patience = app.config.timings.patience();
        let carry = async {
            match timeout(patience, self.open(hello)).await {
                Ok(Ok(mut runner)) => _ = pass_frames(player, &mut runner, app).await,
                Ok(Err(error)) => {
                    tracing::warn!(%error, node_address = self.to.address, "another node cannot be reached");
                }
                Err(_) => tracing::warn!(
                    node_address = self.to.address,
                    "another node does not answer"
                ),
            }
        };
        tokio::select! {
            () = carry => {}
            () = cluster.struck_off(&self.to) => {}
            () = async { drop(stopping.wait_for(|stopping| *stopping).await) } => {}
        }
    }

    async fn open(&self, hello: &str) -> Result<WebSocketStream<TcpStream>, tungstenite::Error> {
        let stream = TcpStream::connect(&self.to.address).await?;
        stream.set_nodelay(true)?;
        let Carried {
            address,
            known_only,
        } = self.visitor;
        let known_only = if known_only { KNOWN_ONLY } else { "" };
        let header = format!("{} {address} {known_only}", self.to.id);
        let request =
            ClientRequestBuilder::new(format!("ws://{}/socket", self.to.address).parse()?)
                .with_header(HEADER, header.trim_end());
        let config = WebSocketConfig::default()
            .read_buffer_size(4096)
            .write_buffer_size(0);
        let (mut runner, _) = client_async_with_config(request, stream, Some(config)).await?;
        runner.send(Message::text(hello)).await?;
        Ok(runner)
    }
}

/// The library answers the runner's pings by itself, so the player's silence is timed here.
async fn pass_frames(
    player: &mut WebSocket,
    runner: &mut WebSocketStream<TcpStream>,
    app: &App,
) -> Option<Infallible> {
    let (timings, mut heartbeat) = (app.config.timings, Heartbeat::start(app));
    loop {
        let is_there = tokio::select! {
            message = runner.next() => match message?.ok()? {
                Message::Text(text) => player.line.say(text.into()),
                Message::Close(_) => return None,
                _ => continue,
            },
            message = player.receive() => {
                heartbeat.hear();
                let message = match message.ok()? {
                    Message::Close(_) => return None,
                    // Passed on so that they count towards the runner's limit on messages.
                    Message::Ping(_) | Message::Pong(_) => Message::Pong(Default::default()),
                    message => message,
                };
                timeout(timings.patience(), runner.send(message)).await.ok()?.is_ok()
            }
            beat = heartbeat.silence() => matches!(beat, Beat::Ping) && player.line.ping(),
        };
        is_there.then_some(())?;
    }
}
