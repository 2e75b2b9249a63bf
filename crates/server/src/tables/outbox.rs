use bytes::Bytes;
use table::Outbox;

use crate::line::Line;

/// A socket as its table holds it.
pub(super) struct Guest {
    pub line: Line,
    /// It goes before the table's first message. A socket that is turned away gets none, and stays
    /// open to be told why.
    pub welcome: Option<Bytes>,
}

impl Outbox for Guest {
    fn offer(&mut self, message: &Bytes) -> bool {
        (self.welcome.take()).is_none_or(|welcome| self.line.say(welcome))
            && self.line.say(message.clone())
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        if self.welcome.is_none() {
            self.line.cut();
        }
    }
}
