//! One WebSocket: its greeting, its heartbeat and its limits. Nothing reaches a table unread.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use governor::{Quota, RateLimiter};
use serde::Deserialize;
use tokio::time::{self, Duration};

use super::greeting::{Admitted, admit, refusal};
use super::sound::SoundGate;
use super::{Beat, Heartbeat, Visitor};
use crate::app::App;
use crate::cluster::Carried;
use crate::listening::Audio;
use crate::metrics::Counted;
use crate::problem::{Problem, require};
use crate::protocol::{ClientMessage, ServerMessage, VERSION};
use crate::table::Connection;
use crate::tale::Gesture;

pub(super) const MAX_MESSAGE_BYTES: usize = 16 * 1024;
pub(super) const TOO_LONG: Problem = Problem::MessageTooLong {
    max_bytes: MAX_MESSAGE_BYTES,
};
const MESSAGES_PER_SECOND: NonZeroU32 = NonZeroU32::new(40).unwrap();
/// A peer that sends this many in a second is not listening to its refusals, and is dropped.
const FLOOD: NonZeroU32 = NonZeroU32::new(400).unwrap();
const MAX_ID_BYTES: usize = 64;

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
    headers: HeaderMap,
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
    let sound = SoundGate::new(&app, address, &headers, carried.is_some());
    Ok(request.on_upgrade(move |inner| async move {
        let _waited_for = app.stopping.subscribe();
        let _counted = Counted::within(&app.config.metrics.sockets_open);
        let mut socket = Socket {
            inner,
            patience: app.config.timings.patience(),
            sound,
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
            Message::Text(text) => parse(text),
            _ => Err(Problem::malformed("messages are text")),
        };
        match async { admit(app, address, carried, hello?).await }.await {
            Ok(Admitted::Here(connection)) => Ok(connection),
            Ok(Admitted::Elsewhere(bridge)) => {
                let hello = first.to_text().map_err(|_| Gone)?;
                bridge.carry(app, hello, &mut self.inner).await;
                Err(Gone)
            }
            Err(problem) => self.say(refusal(problem).text()).await.and(Err(Gone)),
        }
    }

    /// A message too large to be read leaves the socket unusable, but its sender is told why.
    async fn frame(&mut self, read: Option<Result<Message, axum::Error>>) -> Result<Message, Gone> {
        let error = match read.ok_or(Gone)? {
            Ok(message) => return Ok(message),
            Err(error) => error.into_inner(),
        };
        if let Some(tungstenite::Error::Capacity(_)) = error.downcast_ref() {
            self.refuse("", TOO_LONG).await?;
        }
        Err(Gone)
    }

    async fn relay(&mut self, app: &App, connection: &mut Connection) -> Result<(), Gone> {
        let config = &app.config;
        self.say(
            ServerMessage::Welcome {
                protocol: VERSION,
                public_url: config.public_url.as_deref(),
                network_url: config.network.best(),
                keep_days: config.keep_days,
                language_model: config.model.is_some(),
                speech: config.listening.is_some(),
            }
            .text(),
        )
        .await?;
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
                        Message::Text(text) => self.read(app, connection, &text, rate.check().is_ok()).await?,
                        Message::Binary(frame) => match self.sound.admit(frame) {
                            Ok(audio) => connection.audio(audio).await,
                            Err(problem) => self.refuse("", problem).await?,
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

    async fn read(
        &mut self,
        app: &App,
        connection: &Connection,
        text: &str,
        within_rate: bool,
    ) -> Result<(), Gone> {
        let allowed = require(
            within_rate,
            Problem::TooManyMessages {
                per_second: MESSAGES_PER_SECOND.get(),
            },
        );
        match allowed.and_then(|()| parse(text)) {
            Ok(ClientMessage::Command { id, command })
                if (1..=MAX_ID_BYTES).contains(&id.len()) =>
            {
                connection.command(id, command).await;
                Ok(())
            }
            Ok(ClientMessage::Command { .. }) => {
                self.refuse(text, Problem::malformed("an id has 1 to 64 bytes"))
                    .await
            }
            Ok(ClientMessage::Hello { .. }) => {
                self.refuse(text, Problem::malformed("one hello is enough"))
                    .await
            }
            Ok(ClientMessage::Write(keys)) => {
                connection.gesture(Gesture::Write(keys)).await;
                Ok(())
            }
            Ok(ClientMessage::React { seat, reaction }) => {
                connection.gesture(Gesture::React { seat, reaction }).await;
                Ok(())
            }
            Ok(ClientMessage::Microphone { purpose }) => {
                let audio = self.sound.announce(Audio::Microphone(purpose));
                connection.audio(audio).await;
                Ok(())
            }
            Ok(ClientMessage::Dictate { take }) => {
                let audio = self.sound.announce(Audio::Dictate(take));
                connection.audio(audio).await;
                Ok(())
            }
            Ok(ClientMessage::Speech { request }) => {
                let status = app.listener.answer(request, self.sound.nearby).await;
                self.say(ServerMessage::Speech(status).text()).await
            }
            Ok(ClientMessage::Ping) => self.say(ServerMessage::Pong.text()).await,
            Err(problem) => self.refuse(text, problem).await,
        }
    }

    /// Answers by id where the message has one, so that its sender stops sending it.
    async fn refuse(&mut self, text: &str, problem: Problem) -> Result<(), Gone> {
        #[derive(Deserialize)]
        struct Addressed {
            id: String,
        }
        let answer = match serde_json::from_str(text) {
            Ok(Addressed { id }) => ServerMessage::Refused { id: &id, problem }.text(),
            Err(_) => ServerMessage::Error {
                problem,
                fatal: false,
            }
            .text(),
        };
        self.say(answer).await
    }

    async fn say(&mut self, text: Utf8Bytes) -> Result<(), Gone> {
        self.send(Message::Text(text)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Gone> {
        time::timeout(self.patience, self.inner.send(message))
            .await
            .map_err(|_| Gone)?
            .map_err(|_| Gone)
    }
}

fn parse(text: &str) -> Result<ClientMessage, Problem> {
    require(text.len() <= MAX_MESSAGE_BYTES, TOO_LONG)?;
    serde_json::from_str(text).map_err(Problem::malformed)
}
