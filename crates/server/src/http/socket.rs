//! One WebSocket: its greeting, its heartbeat and its limits.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use governor::{Quota, RateLimiter};
use tokio::time;
use tungstenite::handshake::server::create_response_with_body;
use tungstenite::{Message, Utf8Bytes};

use api::{Hello, MAX_MESSAGE_BYTES, Problem, Visitor, turn_away};
use bytes::Bytes;
use story::require;
use table::{Notice, encode, refuse, type_of};

use super::bridge::Carried;
use super::greeting::{Admitted, admit};
use super::heartbeat::{Beat, Heartbeat};
use super::sound::SoundGate;
use crate::app::App;
use crate::line::WebSocket;
use crate::listening::{Audio, ListeningMessage, ListeningRequest};
use crate::metrics::Counted;
use crate::tables::Connection;

const MESSAGES_PER_SECOND: NonZeroU32 = NonZeroU32::new(40).unwrap();
/// A peer that sends this many in a second is not listening to its refusals, and is dropped.
const FLOOD: NonZeroU32 = NonZeroU32::new(400).unwrap();

struct Socket {
    inner: WebSocket,
    sound: SoundGate,
}

/// The socket is of no more use.
struct Gone;

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    carried: Option<Carried>,
    mut request: Request,
) -> Result<Response, Problem> {
    let response = create_response_with_body(&request, Body::empty);
    let response = response.map_err(|error| Problem::NoUpgrade {
        detail: error.to_string(),
    })?;
    let address = carried.map_or(address, |carried| carried.address);
    let upgraded = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let mut socket = Socket {
            inner: match upgraded.await {
                Ok(stream) => WebSocket::new(stream),
                Err(_) => return,
            },
            sound: SoundGate::default(),
        };
        let _waited_for = app.stopping.subscribe();
        let _counted = Counted::within(&app.config.metrics.sockets_open);
        // What is rare is boxed, so that each socket's task does not keep room for it.
        if let Ok(connection) = Box::pin(socket.greet(&app, address, carried)).await {
            let _ = socket.relay(&app, &connection).await;
            Box::pin(connection.close()).await;
        }
        Box::pin(socket.inner.close(app.config.timings.patience())).await;
    });
    Ok(response)
}

impl Socket {
    /// A late hello is no fatal error: the phone may have fallen asleep as the socket opened.
    /// A socket for another node's table spends its whole life in here.
    async fn greet(
        &mut self,
        app: &Arc<App>,
        address: IpAddr,
        carried: Option<Carried>,
    ) -> Result<Connection, Gone> {
        let first = time::timeout(app.config.timings.patience(), self.inner.receive()).await;
        let first = self.frame(first.map_err(|_| Gone)?)?;
        let hello = match &first {
            Message::Text(text) => within_limit(text).and_then(Hello::read),
            _ => Err(Problem::malformed("messages are text")),
        };
        let line = &self.inner.line;
        match async { admit(app, address, carried, hello?, line).await }.await {
            Ok(Admitted::Here(connection)) => Ok(connection),
            Ok(Admitted::Elsewhere(bridge)) => {
                let hello = first.to_text().map_err(|_| Gone)?;
                bridge.carry(app, hello, &mut self.inner).await;
                Err(Gone)
            }
            Err(problem) => self.say(turn_away(problem)).and(Err(Gone)),
        }
    }

    /// A message too large to be read leaves the socket unusable, but its sender is told why.
    fn frame(&self, read: tungstenite::Result<Message>) -> Result<Message, Gone> {
        if let Err(tungstenite::Error::Capacity(_)) = read {
            self.say(refuse("", Problem::TOO_LONG))?;
        }
        read.map_err(|_| Gone)
    }

    async fn relay(&mut self, app: &App, connection: &Connection) -> Result<(), Gone> {
        let rate = RateLimiter::direct(Quota::per_second(MESSAGES_PER_SECOND));
        let flood = RateLimiter::direct(Quota::per_second(FLOOD));
        let mut heartbeat = Heartbeat::start(app);
        loop {
            let read = tokio::select! {
                biased;
                read = self.inner.receive() => read,
                beat = heartbeat.silence() => match beat {
                    Beat::Ping if self.inner.line.ping() => continue,
                    _ => return Err(Gone),
                },
            };
            heartbeat.hear();
            flood.check().map_err(|_| Gone)?;
            match self.frame(read)? {
                Message::Text(text) => {
                    Box::pin(self.read(app, connection, text, rate.check().is_ok())).await?;
                }
                Message::Binary(frame) => match self.sound.admit(frame) {
                    Ok(audio) => Box::pin(connection.audio(audio)).await,
                    Err(problem) => self.say(refuse("", problem))?,
                },
                Message::Close(_) => return Err(Gone),
                Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => {}
            }
        }
    }

    /// A ping is answered here, so that a table which waits for the disk is not taken for a dead link.
    async fn read(
        &mut self,
        app: &App,
        connection: &Connection,
        text: Utf8Bytes,
        within_rate: bool,
    ) -> Result<(), Gone> {
        let per_second = MESSAGES_PER_SECOND.get();
        let allowed = require(within_rate, Problem::TooManyMessages { per_second });
        let kind = allowed.and_then(|()| Ok(type_of(within_limit(&text)?)?));
        let request = match kind.as_deref() {
            Ok("ping") => return self.say(encode::<Notice>(&Notice::Pong)),
            Ok("microphone" | "dictate" | "speech") => {
                serde_json::from_str(&text).map_err(Problem::malformed)
            }
            Ok(_) => {
                connection.message(text.clone()).await;
                return Ok(());
            }
            Err(problem) => Err(problem.clone()),
        };
        let audio = match request {
            Ok(ListeningRequest::Microphone { purpose }) => Audio::Microphone(purpose),
            Ok(ListeningRequest::Dictate { take }) => Audio::Dictate(take),
            Ok(ListeningRequest::Speech {
                request,
                operator_key,
            }) => {
                let is_operator = operator_key.is_some_and(|key| app.core.is_operator(&key));
                let status = Box::pin(app.tables.listener.answer(request, is_operator)).await;
                return self.say(encode(&ListeningMessage::Speech(status)));
            }
            Err(problem) => return self.say(refuse(&text, problem)),
        };
        connection.audio(self.sound.announce(audio)).await;
        Ok(())
    }

    fn say(&self, json: Bytes) -> Result<(), Gone> {
        require(self.inner.line.say(json), Gone)
    }
}

fn within_limit(text: &str) -> Result<&str, Problem> {
    require(text.len() <= MAX_MESSAGE_BYTES, Problem::TOO_LONG).map(|()| text)
}
