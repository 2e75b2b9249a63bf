//! The real binary, as an operator runs it.

mod backup;
mod crashes;
mod crowd;
mod damage;
mod decks;
#[cfg(target_os = "linux")]
mod desktop;
mod failover;
mod fixtures;
mod fleet;
mod follow;
mod https;
mod lesson;
mod local_name;
mod measure;
mod nginx;
mod nodes;
mod operator;
mod proxies;
mod recording;
mod scarcity;
mod serve;
mod simulate;
mod support;
mod tape;
mod told;
mod transcribe;
mod upgrade;
mod watching;
