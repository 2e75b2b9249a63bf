//! HTTP, WebSocket, tables and seats. It knows no rule: games are things that a table hosts.

mod app;
mod builder;
mod code;
mod config;
mod heavy;
mod http;
mod metrics;
mod model;
mod packs;
mod problem;
mod protocol;
mod room;
mod shelf;
mod table;
mod tale;
mod text;
mod token;
#[cfg(test)]
mod typescript;

pub use app::serve;
pub use builder::builder_cards;
pub use config::{Asset, Config, Limits, Timings};
pub use metrics::Metrics;
pub use model::ModelConfig;
pub use tale::rule_cards;
