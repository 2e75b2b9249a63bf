//! The operator's certificate. A renewal takes effect with no restart.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use rustls::ServerConfig;

use super::{CertificateError, settings_from_pem};

/// The chain's file, then the key's.
type Files = [PathBuf; 2];
type Dates = [Option<SystemTime>; 2];

#[derive(Debug)]
pub(super) struct Given {
    files: Files,
    last_read: Mutex<(Dates, Arc<ServerConfig>)>,
}

impl Given {
    pub fn read(chain: PathBuf, key: PathBuf) -> Result<Self, CertificateError> {
        let files = [chain, key];
        let last_read = Mutex::new((dates(&files), read(&files)?));
        Ok(Self { files, last_read })
    }

    /// The two files are not replaced at one instant, so a bad pair leaves the last good one in use.
    pub fn settings(&self) -> Arc<ServerConfig> {
        let mut last_read = self
            .last_read
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let (last_dates, settings) = &mut *last_read;
        let dates = dates(&self.files);
        if dates != *last_dates {
            *last_dates = dates;
            match read(&self.files) {
                Ok(renewed) => *settings = renewed,
                Err(error) => tracing::warn!(?error, "the new certificate cannot be used"),
            }
        }
        settings.clone()
    }
}

fn dates(files: &Files) -> Dates {
    files
        .each_ref()
        .map(|file| fs::metadata(file).and_then(|about| about.modified()).ok())
}

fn read(files: &Files) -> Result<Arc<ServerConfig>, CertificateError> {
    let [chain, key] = files.each_ref().map(|file| {
        let bytes =
            fs::read(file).map_err(|error| CertificateError::Unreadable(file.clone(), error))?;
        // Notepad starts a file with a byte-order mark.
        let unmarked = bytes.strip_prefix("\u{feff}".as_bytes());
        Ok(unmarked.unwrap_or(&bytes).to_vec())
    });
    settings_from_pem(&chain?, &key?)
}
