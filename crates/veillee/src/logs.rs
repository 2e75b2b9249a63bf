//! The server's log, on standard error. It holds no name, no story and no token.

use std::{io, panic};

use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn start(format: Format) {
    let logs = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        // Reporting that a line could not be written, to a full disk for one, would panic.
        .log_internal_errors(false);
    match format {
        Format::Text => logs.init(),
        Format::Json => logs.json().flatten_event(true).init(),
    }
    // A panic's message may quote what someone typed, so only its place is logged.
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(tracing::field::display);
        tracing::error!(place, "panic");
    }));
}
