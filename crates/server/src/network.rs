use std::sync::{Arc, Mutex};

use crate::mutex::lock;

/// How other devices may reach this machine. Clones share what they know, which changes when a
/// laptop changes network.
#[derive(Clone, Debug, Default)]
pub struct Network(Arc<Mutex<Ways>>);

#[derive(Debug, Default)]
struct Ways {
    urls: Vec<String>,
    name: Option<(String, u16)>,
}

impl Network {
    /// The likeliest first, each with a final slash.
    pub fn set(&self, urls: Vec<String>) {
        lock(&self.0).urls = urls;
    }

    pub fn set_name(&self, name: &str, port: u16) {
        lock(&self.0).name = Some((name.into(), port));
    }

    pub fn urls(&self) -> Vec<String> {
        lock(&self.0).urls.clone()
    }

    pub fn best(&self) -> Option<String> {
        lock(&self.0).urls.first().cloned()
    }

    pub(crate) fn name(&self) -> Option<String> {
        Some(lock(&self.0).name.as_ref()?.0.clone())
    }

    /// It stays when the addresses change, but not every device understands it.
    pub fn named_url(&self) -> Option<String> {
        let (name, port) = lock(&self.0).name.clone()?;
        Some(format!("http://{name}:{port}/"))
    }
}
