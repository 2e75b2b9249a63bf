use bytes::Bytes;
use table::Outbox;
use tokio::sync::mpsc;

/// Messages that may wait for a socket. A client further behind is dropped, and catches up by reconnecting.
const MOST_MESSAGES: usize = 128;
/// Roughly the most that may wait, when long stories make its messages large.
const MOST_BYTES: usize = 2 << 20;

pub(super) struct Queue(mpsc::Sender<Bytes>);

impl Queue {
    pub fn new() -> (Self, mpsc::Receiver<Bytes>) {
        let (sender, receiver) = mpsc::channel(MOST_MESSAGES);
        (Self(sender), receiver)
    }
}

impl Outbox for Queue {
    fn offer(&self, message: &Bytes) -> bool {
        let waiting = self.0.max_capacity() - self.0.capacity();
        waiting * message.len() <= MOST_BYTES && self.0.try_send(message.clone()).is_ok()
    }
}
