//! One WebSocket: its greeting, its heartbeat and its limits. Nothing reaches a table unread.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::response::Response;
use governor::{Quota, RateLimiter};
use serde::Deserialize;
use tokio::time::{self, Duration};

use super::tables::require_table;
use crate::app::App;
use crate::problem::{Problem, require};
use crate::protocol::{ClientMessage, ServerMessage, VERSION};
use crate::table::{Connection, Tables};
use crate::tale::Gesture;
use crate::token::TokenHash;

pub(super) const MAX_MESSAGE_BYTES: usize = 16 * 1024;
const MESSAGES_PER_SECOND: NonZeroU32 = NonZeroU32::new(40).unwrap();
const MAX_ID_BYTES: usize = 64;
const MISSED_HEARTBEATS: u32 = 3;

struct Socket {
    inner: WebSocket,
    /// How long a peer may stay silent, or leave a message unread.
    patience: Duration,
}

/// The socket is of no more use.
struct Gone;

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: WebSocketUpgrade,
) -> Response {
    // A message somewhat over the limit is read, so that its sender is told why it is refused.
    let ceiling = 4 * MAX_MESSAGE_BYTES;
    let request = request
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_message_size(ceiling)
        .max_frame_size(ceiling);
    request.on_upgrade(move |inner| async move {
        let _waited_for = app.stopping.subscribe();
        let mut socket = Socket {
            inner,
            patience: app.config.timings.heartbeat * MISSED_HEARTBEATS,
        };
        match Box::pin(socket.greet(&app, peer.ip())).await {
            Ok(mut connection) => {
                let _ = socket.relay(&app, &mut connection).await;
                connection.close().await;
            }
            Err(problem) => {
                let fatal = !matches!(
                    problem,
                    Problem::StorageFailed
                        | Problem::TooManyTables { .. }
                        | Problem::TooManyWrongCodes { .. }
                );
                let _ = socket
                    .say(ServerMessage::Error { problem, fatal }.text())
                    .await;
            }
        }
        let _ = socket.send(Message::Close(None)).await;
    })
}

impl Socket {
    async fn greet(&mut self, app: &Arc<App>, address: IpAddr) -> Result<Connection, Problem> {
        let no_hello = || Problem::malformed("the first message must be a hello");
        let Ok(Some(Ok(Message::Text(text)))) =
            time::timeout(self.patience, self.inner.recv()).await
        else {
            return Err(no_hello());
        };
        let ClientMessage::Hello {
            protocol,
            table,
            token,
        } = parse(&text)?
        else {
            return Err(no_hello());
        };
        require(
            protocol == VERSION,
            Problem::ProtocolVersion { supported: VERSION },
        )?;
        let (code, token) = (
            table.parse()?,
            token.as_deref().map(TokenHash::of).transpose()?,
        );
        require_table(app, address, code).await?;
        Tables::connect(app, code, token).await
    }

    async fn relay(&mut self, app: &App, connection: &mut Connection) -> Result<(), Gone> {
        let config = &app.config;
        let (public_url, network_url) =
            (config.public_url.as_deref(), config.network_url.as_deref());
        self.say(
            ServerMessage::Welcome {
                protocol: VERSION,
                public_url,
                network_url,
                keep_days: config.keep_days,
            }
            .text(),
        )
        .await?;
        let rate = RateLimiter::direct(Quota::per_second(MESSAGES_PER_SECOND));
        let mut heartbeat = time::interval_at(
            time::Instant::now() + config.timings.heartbeat,
            config.timings.heartbeat,
        );
        heartbeat.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
        let mut beats_unheard = 0;
        loop {
            tokio::select! {
                text = connection.messages.recv() => self.say(text.ok_or(Gone)?).await?,
                message = self.inner.recv() => {
                    beats_unheard = 0;
                    match message.ok_or(Gone)?.map_err(|_| Gone)? {
                        Message::Text(text) => self.read(connection, &text, rate.check().is_ok()).await?,
                        Message::Binary(_) => self.refuse("", Problem::malformed("messages are text")).await?,
                        Message::Close(_) => return Err(Gone),
                        Message::Ping(_) | Message::Pong(_) => {}
                    }
                }
                _ = heartbeat.tick() => {
                    beats_unheard += 1;
                    if beats_unheard > MISSED_HEARTBEATS {
                        return Err(Gone);
                    }
                    // Browsers answer this by themselves, even in a tab whose timers they have slowed.
                    if beats_unheard > 1 {
                        self.send(Message::Ping(Default::default())).await?;
                    }
                }
            }
        }
    }

    async fn read(
        &mut self,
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
    require(
        text.len() <= MAX_MESSAGE_BYTES,
        Problem::MessageTooLong {
            max_bytes: MAX_MESSAGE_BYTES,
        },
    )?;
    serde_json::from_str(text).map_err(Problem::malformed)
}
