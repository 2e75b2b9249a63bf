//! A WebSocket that its table writes to directly. While the peer keeps up, no task is woken for a
//! message and no buffer is kept for it: those were most of a move's time, and of a table's memory.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::{self, Read, Write};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use api::MAX_MESSAGE_BYTES;
use bytes::{Buf, Bytes};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};

use crate::mutex::lock;

/// Messages that may wait for a peer. One that is further behind is dropped, and catches up by reconnecting.
const MOST_MESSAGES: usize = 128;
/// The same, when long stories make them large.
const MOST_BYTES: usize = 2 << 20;
/// A message somewhat over the limit is read, so that its sender is told why it is refused.
const LARGEST_READ: usize = 4 * MAX_MESSAGE_BYTES;

/// The end that reads. Its task also sends what the system could not take at once.
pub(crate) struct WebSocket {
    protocol: WebSocketContext,
    pub line: Line,
}

/// The end that writes. It never waits.
#[derive(Clone)]
pub(crate) struct Line(Arc<Mutex<Wire>>);

struct Wire {
    stream: TokioIo<Upgraded>,
    backlog: VecDeque<Bytes>,
    reader: Waker,
    is_cut: bool,
}

impl WebSocket {
    pub fn new(stream: Upgraded) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(256)
            .write_buffer_size(0)
            .max_message_size(Some(LARGEST_READ))
            .max_frame_size(Some(LARGEST_READ));
        let wire = Wire {
            stream: TokioIo::new(stream),
            backlog: VecDeque::new(),
            reader: Waker::noop().clone(),
            is_cut: false,
        };
        Self {
            protocol: WebSocketContext::new(Role::Server, Some(config)),
            line: Line(Arc::new(Mutex::new(wire))),
        }
    }

    /// What is owed goes out first, so a peer that does not read is not heard either, and a burst
    /// of commands cannot pile up its own answers. It may be dropped and asked again, as in a `select!`.
    pub fn receive(&mut self) -> impl Future<Output = tungstenite::Result<Message>> {
        poll_fn(|context| {
            let mut wire = lock(&self.line.0);
            wire.reader.clone_from(context.waker());
            if wire.is_cut {
                return Poll::Ready(Err(tungstenite::Error::ConnectionClosed));
            }
            ready!(wire.poll_backlog())?;
            match self.protocol.read(&mut *wire) {
                Err(tungstenite::Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => {
                    Poll::Pending
                }
                read => Poll::Ready(read),
            }
        })
    }

    /// The peer has `patience` to read what it is owed.
    pub async fn close(&mut self, patience: Duration) {
        let _ = self.protocol.close(&mut *lock(&self.line.0), None);
        let sent = poll_fn(|context| {
            let mut wire = lock(&self.line.0);
            wire.is_cut = true;
            wire.reader.clone_from(context.waker());
            wire.poll_backlog()
        });
        let _ = tokio::time::timeout(patience, sent).await;
    }
}

impl Line {
    /// False if the peer is gone, or too far behind.
    pub fn say(&self, json: Bytes) -> bool {
        self.send(Frame::message(json, OpCode::Data(Data::Text), true))
    }

    pub fn ping(&self) -> bool {
        self.send(Frame::ping(Bytes::new()))
    }

    /// Its reader hears that it is closed.
    pub fn cut(&self) {
        lock(&self.0).cut();
    }

    fn send(&self, frame: Frame) -> bool {
        let mut bytes = Vec::with_capacity(frame.len());
        frame.format(&mut bytes).is_ok() && lock(&self.0).push(bytes.into())
    }
}

impl Wire {
    fn push(&mut self, frame: Bytes) -> bool {
        let owed: usize = self.backlog.iter().map(Bytes::len).sum();
        if self.is_cut || self.backlog.len() >= MOST_MESSAGES || owed > MOST_BYTES {
            self.cut();
        } else {
            self.backlog.push_back(frame);
            if let Poll::Ready(Err(_)) = self.poll_backlog() {
                self.cut();
            }
        }
        !self.is_cut
    }

    /// Whoever calls it, it is the reader who is woken when there is room for more.
    fn poll_backlog(&mut self) -> Poll<io::Result<()>> {
        let context = &mut Context::from_waker(&self.reader);
        while let Some(frame) = self.backlog.front_mut() {
            match ready!(Pin::new(&mut self.stream).poll_write(context, frame))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                written => frame.advance(written),
            }
            self.backlog.pop_front_if(|frame| frame.is_empty());
        }
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn cut(&mut self) {
        self.is_cut = true;
        self.reader.wake_by_ref();
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (context, mut buffer) = (&mut Context::from_waker(&self.reader), ReadBuf::new(buffer));
        match Pin::new(&mut self.stream).poll_read(context, &mut buffer) {
            Poll::Ready(read) => read.map(|()| buffer.filled().len()),
            Poll::Pending => Err(io::ErrorKind::WouldBlock.into()),
        }
    }
}

/// For the pongs and closes that the library sends by itself, each in one piece. A peer that
/// has been cut off is still told of the close.
impl Write for Wire {
    fn write(&mut self, frame: &[u8]) -> io::Result<usize> {
        self.backlog.push_back(Bytes::copy_from_slice(frame));
        match self.poll_backlog() {
            Poll::Ready(Err(error)) => Err(error),
            _ => Ok(frame.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
