//! `relay ADDR [JOURNAL]`. A socket's first message names its table, and each later one goes to
//! the whole table. One thread, no rules, no heartbeat, and no disk unless it is given a journal.

mod journal;

use std::collections::HashMap;
use std::env;
use std::error::Error;
use std::sync::{Arc, Mutex};

use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};

use crate::journal::Journal;

/// How a keystroke begins. No server stores one.
const KEY: &[u8] = br#"{"kind":"key""#;

type Failure = Box<dyn Error + Send + Sync>;
type Table = tokio::sync::Mutex<Vec<SplitSink<WebSocketStream<TcpStream>, Message>>>;

struct Relay {
    tables: Mutex<HashMap<Bytes, Arc<Table>>>,
    journal: Option<Journal>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Failure> {
    let mut arguments = env::args().skip(1);
    let address = arguments.next().ok_or("usage: relay ADDR [JOURNAL]")?;
    let relay = Arc::new(Relay {
        tables: Mutex::default(),
        journal: arguments.next().map(Journal::create).transpose()?,
    });
    let listener = TcpListener::bind(address).await?;
    loop {
        tokio::spawn(serve(relay.clone(), listener.accept().await?.0));
    }
}

async fn serve(relay: Arc<Relay>, stream: TcpStream) -> Result<(), Failure> {
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default()
        .read_buffer_size(256)
        .write_buffer_size(0);
    let socket = Box::pin(accept_async_with_config(stream, Some(config))).await?;
    let (mut sink, mut messages) = socket.split();
    let name = messages.next().await.ok_or("no table was named")??;
    let table = {
        let mut tables = relay.tables.lock().expect("nothing panics under the lock");
        tables.entry(name.clone().into_data()).or_default().clone()
    };
    sink.send(name).await?;
    table.lock().await.push(sink);
    while let Some(message) = messages.next().await.transpose()? {
        let bytes = message.clone().into_data();
        if let Some(journal) = relay.journal.as_ref().filter(|_| !bytes.starts_with(KEY)) {
            journal.write(bytes).await?;
        }
        for seat in table.lock().await.iter_mut() {
            seat.send(message.clone()).await?;
        }
    }
    Ok(())
}
