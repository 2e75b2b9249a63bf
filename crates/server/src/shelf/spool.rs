//! Large bodies wait in temporary files, so that only the heavy work in hand takes memory.

use std::io::{self, Read, Seek, Write};

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::CONTENT_LENGTH;
use futures_util::{StreamExt, stream};
use serde::de::DeserializeOwned;
use tempfile::SpooledTempFile;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task;

use super::ShelfRefusal;
use crate::app::App;
use crate::problem::{Problem, require};

const IN_MEMORY: usize = 512 * 1024;

/// Its file has no name, and goes when it is dropped.
pub(crate) struct Spool {
    pub file: SpooledTempFile,
    _permit: OwnedSemaphorePermit,
}

pub(crate) fn failed(error: io::Error) -> Problem {
    tracing::error!(%error, "a temporary file failed");
    match error.kind() {
        io::ErrorKind::StorageFull => Problem::DiskFull,
        _ => Problem::StorageFailed,
    }
}

impl Spool {
    pub async fn new(app: &App) -> Result<Self, Problem> {
        Ok(Self {
            _permit: app.heavy.transfer().await?,
            file: SpooledTempFile::new(IN_MEMORY),
        })
    }

    /// A body that declares more than `max_bytes` is refused unread.
    pub async fn receive(app: &App, request: Request, max_bytes: u64) -> Result<Self, Problem> {
        let too_large = || ShelfRefusal::FileTooLarge { max_bytes }.into();
        let declared = request.headers().get(CONTENT_LENGTH);
        let declared = declared.and_then(|length| length.to_str().ok()?.parse().ok());
        require(declared.unwrap_or(0) <= max_bytes, too_large())?;
        let (mut spool, mut length) = (Self::new(app).await?, 0);
        let mut chunks = request.into_body().into_data_stream();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(Problem::malformed)?;
            length += chunk.len() as u64;
            require(length <= max_bytes, too_large())?;
            let writing =
                task::spawn_blocking(move || spool.file.write_all(&chunk).map(|()| spool));
            spool = writing
                .await
                .map_err(|_| ShelfRefusal::WorkFailed)?
                .map_err(failed)?;
        }
        Ok(spool)
    }

    pub fn bytes(mut self) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        self.file.rewind().map_err(failed)?;
        self.file.read_to_end(&mut bytes).map_err(failed)?;
        Ok(bytes)
    }

    pub fn json<T: DeserializeOwned>(self) -> Result<T, Problem> {
        serde_json::from_slice(&self.bytes()?).map_err(Problem::malformed)
    }

    /// What was written, and its length. The permit is given up: a slow reader must hold up nobody.
    pub fn into_body(self) -> Result<(Body, u64), Problem> {
        let mut file = self.file;
        let length = file.seek(io::SeekFrom::End(0)).map_err(failed)?;
        file.rewind().map_err(failed)?;
        let chunks = stream::try_unfold(file, |mut file| async {
            let reading = task::spawn_blocking(move || {
                let mut chunk = Vec::new();
                Read::by_ref(&mut file)
                    .take(IN_MEMORY as u64)
                    .read_to_end(&mut chunk)?;
                io::Result::Ok((!chunk.is_empty()).then_some((chunk, file)))
            });
            reading.await?
        });
        Ok((Body::from_stream(chunks), length))
    }
}
