//! HTTP, WebSocket, tables and seats. It knows no rule: games are things that a table hosts.

mod app;
mod builder;
mod cluster;
mod code;
mod config;
mod follow;
mod heavy;
mod http;
mod https;
mod listening;
mod metrics;
mod model;
mod mutex;
mod network;
mod packs;
mod problem;
mod protocol;
mod room;
mod shelf;
mod sweep;
mod table;
mod tale;
mod text;
mod token;
#[cfg(test)]
mod typescript;

pub use app::serve;
pub use builder::builder_cards;
pub use config::{Asset, Config, Limits, Timings};
pub use https::{CertificateError, Https};
pub use listening::{ListeningConfig, SpeechModel};
pub use metrics::Metrics;
pub use model::ModelConfig;
pub use network::Network;
pub use shelf::reset_passphrase;
pub use tale::rule_cards;
