//! One WebSocket: its greeting, its heartbeat and its limits.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use governor::{Quota, RateLimiter};
use tokio::time::{self, Duration};

use api::{Hello, MAX_MESSAGE_BYTES, Problem, Visitor, Welcome, turn_away};
use bytes::Bytes;
use story::require;
use table::{Notice, encode, refuse, type_of};

use super::bridge::Carried;
use super::greeting::{Admitted, admit};
use super::heartbeat::{Beat, Heartbeat};
use super::sound::SoundGate;
use crate::app::App;
use crate::listening::{Audio, ListeningMessage, ListeningRequest};
use crate::metrics::Counted;
use crate::tables::Connection;

const MESSAGES_PER_SECOND: NonZeroU32 = NonZeroU32::new(40).unwrap();
/// A peer that sends this many in a second is not listening to its refusals, and is dropped.
const FLOOD: NonZeroU32 = NonZeroU32::new(400).unwrap();

struct Socket {
    inner: WebSocket,
    /// How long a peer may stay silent, or leave a message unread.
    patience: Duration,
    sound: SoundGate,
}

/// The socket is of no more use.
struct Gone;

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    carried: Option<Carried>,
    request: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let request = request.map_err(|rejection| Problem::NoUpgrade {
        detail: rejection.body_text(),
    })?;
    let address = carried.map_or(address, |carried| carried.address);
    // A message somewhat over the limit is read, so that its sender is told why it is refused.
    let ceiling = 4 * MAX_MESSAGE_BYTES;
    let request = request
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_message_size(ceiling)
        .max_frame_size(ceiling);
    Ok(request.on_upgrade(move |inner| async move {
        let _waited_for = app.stopping.subscribe();
        let _counted = Counted::within(&app.config.metrics.sockets_open);
        let mut socket = Socket {
            inner,
            patience: app.config.timings.patience(),
            sound: SoundGate::default(),
        };
        if let Ok(mut connection) = Box::pin(socket.greet(&app, address, carried)).await {
            let _ = socket.relay(&app, &mut connection).await;
            connection.close().await;
        }
        let _ = socket.send(Message::Close(None)).await;
    }))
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
        let first = time::timeout(self.patience, self.inner.recv()).await;
        let first = self.frame(first.map_err(|_| Gone)?).await?;
        let hello = match &first {
            Message::Text(text) => within_limit(text).and_then(Hello::read),
            _ => Err(Problem::malformed("messages are text")),
        };
        match async { admit(app, address, carried, hello?).await }.await {
            Ok(Admitted::Here(connection)) => Ok(connection),
            Ok(Admitted::Elsewhere(bridge)) => {
                let hello = first.to_text().map_err(|_| Gone)?;
                bridge.carry(app, hello, &mut self.inner).await;
                Err(Gone)
            }
            Err(problem) => self.say(turn_away(problem)).await.and(Err(Gone)),
        }
    }

    /// A message too large to be read leaves the socket unusable, but its sender is told why.
    async fn frame(&mut self, read: Option<Result<Message, axum::Error>>) -> Result<Message, Gone> {
        let error = match read.ok_or(Gone)? {
            Ok(message) => return Ok(message),
            Err(error) => error.into_inner(),
        };
        if let Some(tungstenite::Error::Capacity(_)) = error.downcast_ref() {
            self.say(refuse("", Problem::TOO_LONG)).await?;
        }
        Err(Gone)
    }

    async fn relay(&mut self, app: &App, connection: &mut Connection) -> Result<(), Gone> {
        self.say(Welcome::of(&app.core)).await?;
        let rate = RateLimiter::direct(Quota::per_second(MESSAGES_PER_SECOND));
        let flood = RateLimiter::direct(Quota::per_second(FLOOD));
        let mut heartbeat = Heartbeat::start(app);
        loop {
            tokio::select! {
                // What is owed goes out first, so that a burst of commands cannot overflow its own outbox.
                biased;
                text = connection.messages.recv() => self.say(text.ok_or(Gone)?).await?,
                message = self.inner.recv() => {
                    heartbeat.hear();
                    flood.check().map_err(|_| Gone)?;
                    match self.frame(message).await? {
                        Message::Text(text) => self.read(app, connection, text, rate.check().is_ok()).await?,
                        Message::Binary(frame) => match self.sound.admit(frame) {
                            Ok(audio) => connection.audio(audio).await,
                            Err(problem) => self.say(refuse("", problem)).await?,
                        },
                        Message::Close(_) => return Err(Gone),
                        Message::Ping(_) | Message::Pong(_) => {}
                    }
                }
                beat = heartbeat.silence() => match beat {
                    Beat::Ping => self.send(Message::Ping(Default::default())).await?,
                    Beat::GiveUp => return Err(Gone),
                },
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
            Ok("ping") => return self.say(encode::<Notice>(&Notice::Pong)).await,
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
                let status = app.tables.listener.answer(request, is_operator).await;
                return self.say(encode(&ListeningMessage::Speech(status))).await;
            }
            Err(problem) => return self.say(refuse(&text, problem)).await,
        };
        connection.audio(self.sound.announce(audio)).await;
        Ok(())
    }

    async fn say(&mut self, json: Bytes) -> Result<(), Gone> {
        self.send(Message::Text(json.try_into().map_err(|_| Gone)?))
            .await
    }

    async fn send(&mut self, message: Message) -> Result<(), Gone> {
        time::timeout(self.patience, self.inner.send(message))
            .await
            .map_err(|_| Gone)?
            .map_err(|_| Gone)
    }
}

fn within_limit(text: &str) -> Result<&str, Problem> {
    require(text.len() <= MAX_MESSAGE_BYTES, Problem::TOO_LONG).map(|()| text)
}
