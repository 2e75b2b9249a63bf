use std::sync::Arc;

use api::Core;
use tokio::sync::watch;

use crate::Config;
use crate::tables::Tables;
use crate::threads::Threads;

/// What all of a server's connections share.
pub(crate) struct App {
    pub config: Arc<Config>,
    pub core: Arc<Core>,
    pub tables: Arc<Tables>,
    pub platform: Arc<Threads>,
    /// Set when the server is asked to stop. Each task that holds a receiver is waited for.
    pub stopping: watch::Sender<bool>,
}
