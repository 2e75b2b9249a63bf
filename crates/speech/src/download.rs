//! Fetches a model from the hub. What a broken download got is kept, and the next one goes on from there.

mod agent;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use ureq::http::Response;
use ureq::{Agent, Body};

use crate::catalogue::{ModelName, Part};
use crate::checksum;

const HUB: &str = "https://huggingface.co";
/// The seconds to wait after each 429, unless the hub says. A school shares one address, and the hub
/// counts its requests over five minutes.
const WAITS: [u64; 7] = [2, 5, 15, 30, 60, 100, 100];
const LONGEST_WAIT: u64 = 300;

/// In bytes, of the whole model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("the hub cannot be reached, or the connection broke: {0}")]
    Network(String),
    #[error("the hub answered with status {0}")]
    Refused(u16),
    #[error("what arrived is not the model")]
    Corrupt,
    #[error("the model cannot be written: {0}")]
    Disk(#[from] io::Error),
    #[error("the download was stopped")]
    Cancelled,
}

/// Gives the model's folder. Files that are there are checked, and fetched again if they are
/// damaged. `HF_ENDPOINT` names another hub.
pub fn download(
    name: ModelName,
    models: &Path,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<PathBuf, DownloadError> {
    let hub = env::var("HF_ENDPOINT").ok().filter(|hub| !hub.is_empty());
    let hub = hub.as_deref().unwrap_or(HUB).trim_end_matches('/');
    let source = format!("{hub}/openai/whisper-{name}/resolve/{}", name.revision());
    let folder = name.folder(models);
    let agent = agent::for_hub(hub).map_err(unreachable)?;
    fetch_all(&agent, &source, &name.parts(), &folder, &mut progress)?;
    Ok(folder)
}

fn fetch_all(
    agent: &Agent,
    source: &str,
    parts: &[Part<'_>],
    folder: &Path,
    progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<(), DownloadError> {
    fs::create_dir_all(folder)?;
    // The server and a command may want the same model: the second waits, and finds it there.
    let lock = File::create(folder.join(".lock"))?;
    lock.lock()?;
    let total = parts.iter().map(|part| part.bytes).sum();
    let mut before = 0;
    for part in parts {
        let mut report = |bytes| {
            let done = before + bytes;
            match progress(Progress { done, total }) {
                ControlFlow::Continue(()) => Ok(()),
                ControlFlow::Break(()) => Err(DownloadError::Cancelled),
            }
        };
        let path = folder.join(part.name);
        if !checksum::of(&path).is_ok_and(|sum| sum == part.sha256) {
            let transfer = Transfer {
                agent,
                url: format!("{source}/{}", part.name),
                part,
                draft: folder.join(format!("{}.part", part.name)),
            };
            transfer.complete(&mut report)?;
            fs::rename(transfer.draft, path)?;
        }
        report(part.bytes)?;
        before += part.bytes;
    }
    Ok(checksum::record(folder, parts)?)
}

fn unreachable(error: ureq::Error) -> DownloadError {
    DownloadError::Network(error.to_string())
}

type Report<'a> = dyn FnMut(u64) -> Result<(), DownloadError> + 'a;

struct Transfer<'a> {
    agent: &'a Agent,
    url: String,
    part: &'a Part<'a>,
    draft: PathBuf,
}

impl Transfer<'_> {
    fn held(&self) -> u64 {
        fs::metadata(&self.draft).map_or(0, |draft| draft.len())
    }

    fn complete(&self, report: &mut Report<'_>) -> Result<(), DownloadError> {
        let was_begun = self.held() > 0;
        while self.held() < self.part.bytes {
            let held = self.held();
            match self.fetch_rest(held, report) {
                // A connection that brought something is worth another.
                Err(DownloadError::Network(_)) if self.held() > held => {}
                outcome => outcome?,
            }
        }
        if checksum::of(&self.draft)? == self.part.sha256 {
            return Ok(());
        }
        fs::remove_file(&self.draft)?;
        if was_begun {
            // The fault may have been in what an earlier download left.
            self.complete(report)
        } else {
            Err(DownloadError::Corrupt)
        }
    }

    fn ask(&self, held: u64, report: &mut Report<'_>) -> Result<Response<Body>, DownloadError> {
        let mut waits = WAITS.into_iter();
        loop {
            report(held)?;
            let mut request = self.agent.get(&self.url);
            if held > 0 {
                request = request.header("Range", format!("bytes={held}-"));
            }
            let request = request.config().http_status_as_error(false).build();
            let response = request.call().map_err(unreachable)?;
            let usual = match (response.status().as_u16(), waits.next()) {
                (..300, _) => return Ok(response),
                (429, Some(seconds)) => seconds,
                (status, _) => return Err(DownloadError::Refused(status)),
            };
            let asked = response.headers().get("retry-after");
            let asked = asked.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
            // It may be cancelled meanwhile.
            for _ in 0..asked.unwrap_or(usual).min(LONGEST_WAIT) {
                thread::sleep(Duration::from_secs(1));
                report(held)?;
            }
        }
    }

    fn fetch_rest(&self, mut held: u64, report: &mut Report<'_>) -> Result<(), DownloadError> {
        let response = self.ask(held, report)?;
        // A mirror that knows nothing of ranges sends it all again.
        let starts_again = response.status() != 206;
        let expected = self.part.bytes - if starts_again { 0 } else { held };
        if (response.body().content_length()).is_some_and(|length| length != expected) {
            return Err(DownloadError::Corrupt);
        }
        let mut draft = File::options()
            .create(true)
            .append(true)
            .open(&self.draft)?;
        let mut to_skip = if starts_again { held } else { 0 };
        let mut body = response.into_body().into_reader().take(expected);
        let mut buffer = vec![0; 1 << 16];
        while held < self.part.bytes {
            let read = match body.read(&mut buffer) {
                Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
                other => other,
            };
            let read = read.map_err(|error| DownloadError::Network(error.to_string()))?;
            let skipped = to_skip.min(read as u64);
            to_skip -= skipped;
            draft.write_all(&buffer[skipped as usize..read])?;
            held += read as u64 - skipped;
            report(held)?;
        }
        Ok(draft.sync_all()?)
    }
}

#[cfg(test)]
mod tests;
