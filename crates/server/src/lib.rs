//! Hosts the core for many devices: sockets, TLS, threads, other nodes, and listening. It knows no rule.

mod app;
mod backups;
mod cluster;
mod config;
mod hosting;
mod http;
mod https;
mod line;
mod listen;
mod listening;
mod metrics;
mod model;
mod mutex;
mod network;
mod scratch;
mod serve;
mod tables;
mod threads;
mod turns;
#[cfg(test)]
mod typescript;

pub use api::{Limits, operator_pass};
pub use backups::BackupFolder;
pub use config::{Asset, Config, Timings};
pub use https::{CertificateError, Https};
pub use listening::{ListeningConfig, SpeechModel};
pub use metrics::Metrics;
pub use model::ModelConfig;
pub use network::Network;
pub use serve::{reset_passphrase, serve, upgrade};
