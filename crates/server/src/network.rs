use std::sync::{Arc, PoisonError, RwLock};

/// The addresses at which other devices may reach this machine, the likeliest first, each with a
/// final slash. Clones share one list, which changes when a laptop changes network.
#[derive(Clone, Debug, Default)]
pub struct Network(Arc<RwLock<Vec<String>>>);

impl Network {
    pub fn set(&self, urls: Vec<String>) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = urls;
    }

    pub fn urls(&self) -> Vec<String> {
        let urls = self.0.read().unwrap_or_else(PoisonError::into_inner);
        urls.clone()
    }

    pub fn best(&self) -> Option<String> {
        self.urls().into_iter().next()
    }
}
