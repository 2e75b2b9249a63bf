//! The server as its clients meet it: in this process, on loopback, over real sockets.

mod bad_input;
mod builder;
mod connections;
mod hosting;
mod lobby;
mod restart;
mod support;
mod typed;
mod waiting;
