//! Large bodies wait in the host's scratch files, so that only the heavy work in hand takes memory.

use std::io::{self, Read, Seek, Write};

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use platform::Weight;
use serde::de::DeserializeOwned;
use shelf::OwnCards;
use shelf::files::{self, File, Wanted};
use shelf::reading::{Reading, Way};
use store::{Item, ItemKind};
use story::require;

use crate::{Core, Problem, Scratch, ScratchFile};

const CHUNK: u64 = 512 * 1024;
const MOST_MISSING_NAMED: usize = 10;

pub(super) struct Spool(Scratch);

/// What is said of a file that has been written.
pub(super) struct Written {
    pub media_type: &'static str,
    pub headers: Vec<(&'static str, u32)>,
}

impl Spool {
    /// A body that declares more than `max_bytes` is refused unread.
    async fn receive(core: &Core, request: Request, max_bytes: u64) -> Result<Self, Problem> {
        let too_large = || shelf::Error::from(shelf::Refusal::FileTooLarge { max_bytes });
        let declared = request.headers().get(CONTENT_LENGTH);
        let declared = declared.and_then(|length| length.to_str().ok()?.parse().ok());
        require(declared.unwrap_or(0) <= max_bytes, too_large())?;
        let (mut scratch, mut length) = (core.hosting.scratch().await?, 0);
        let mut chunks = request.into_body().into_data_stream();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(Problem::malformed)?;
            length += chunk.len() as u64;
            require(length <= max_bytes, too_large())?;
            let write = async move || scratch.file.write_all(&chunk).map(|()| scratch);
            scratch = core.platform.aside(Weight::Light, write).await??;
        }
        Ok(Self(scratch))
    }

    pub fn file(&mut self) -> &mut dyn ScratchFile {
        &mut self.0.file
    }

    pub fn bytes(mut self) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        self.file().rewind()?;
        self.file().read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn json<T: DeserializeOwned>(self) -> Result<T, Problem> {
        serde_json::from_slice(&self.bytes()?).map_err(Problem::malformed)
    }
}

/// What `work` makes of a request's body, in its turn among the heavy ones.
pub(super) async fn with_large_body<T: Send + 'static>(
    core: &Core,
    request: Request,
    max_bytes: u64,
    work: impl AsyncFnOnce(Spool) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let body = Spool::receive(core, request, max_bytes).await?;
    super::heavy(core, async move || work(body).await).await
}

/// A deck or a book, as the file that is wanted.
pub(super) async fn send_item(
    core: &Core,
    item: Item,
    way: Way,
    wanted: Wanted,
) -> Result<Response, Problem> {
    let store = core.store.clone();
    let write = async move |scratch: &mut dyn ScratchFile| {
        let file = match item.entry.kind {
            ItemKind::Deck => files::of_deck(&store, OwnCards::of(&item)?, wanted).await?,
            ItemKind::Book => {
                let book = Reading::of(&store, &item, way).await?;
                files::of_book(&store, book, wanted, &mut *scratch).await?
            }
        };
        finish(file, scratch)
    };
    send(core, write).await
}

/// A file that `make` gives whole.
pub(super) async fn send_file(
    core: &Core,
    make: impl AsyncFnOnce() -> Result<File, Problem> + Send + 'static,
) -> Result<Response, Problem> {
    send(core, async move |scratch: &mut dyn ScratchFile| {
        finish(make().await?, scratch)
    })
    .await
}

/// The page is told which characters a PDF could not show.
fn finish(file: File, scratch: &mut dyn ScratchFile) -> Result<Written, Problem> {
    scratch.write_all(&file.bytes)?;
    let missing = file.missing.iter().flat_map(|text| text.chars());
    let header = |character| ("missing-character", u32::from(character));
    Ok(Written {
        media_type: file.media_type,
        headers: missing.take(MOST_MISSING_NAMED).map(header).collect(),
    })
}

pub(super) async fn send_zip(
    core: &Core,
    write: impl AsyncFnOnce(&mut dyn ScratchFile) -> Result<(), Problem> + Send + 'static,
) -> Result<Response, Problem> {
    let write = async move |scratch: &mut dyn ScratchFile| {
        write(scratch).await.map(|()| Written {
            media_type: "application/zip",
            headers: Vec::new(),
        })
    };
    send(core, write).await
}

/// The page names the file, so no title ever goes in a header.
pub(super) async fn send(
    core: &Core,
    write: impl AsyncFnOnce(&mut dyn ScratchFile) -> Result<Written, Problem> + Send + 'static,
) -> Result<Response, Problem> {
    let Scratch { mut file, turn } = core.hosting.scratch().await?;
    let writing = super::heavy(core, async move || {
        // It is given up once the file is written: a slow reader must hold up nobody.
        let _turn = turn;
        let written = write(&mut file).await?;
        let length = file.seek(io::SeekFrom::End(0))?;
        file.rewind()?;
        Ok((file, length, written))
    });
    let (file, length, written) = writing.await?;
    let chunks = stream::try_unfold(
        (file, core.platform.clone()),
        |(mut file, platform)| async {
            let read = async move || {
                let mut chunk = Vec::new();
                Read::by_ref(&mut file)
                    .take(CHUNK)
                    .read_to_end(&mut chunk)
                    .map(|_| (chunk, file))
            };
            let read = platform.aside(Weight::Light, read).await;
            let (chunk, file) = read.map_err(|_| io::Error::other("reading stopped"))??;
            io::Result::Ok((!chunk.is_empty()).then_some((chunk, (file, platform))))
        },
    );
    let headers = [
        (CONTENT_TYPE, written.media_type),
        (CONTENT_DISPOSITION, "attachment"),
    ];
    let mut response = (
        headers,
        [(CONTENT_LENGTH, length)],
        Body::from_stream(chunks),
    )
        .into_response();
    for (name, number) in written.headers {
        response.headers_mut().append(name, number.into());
    }
    Ok(response)
}
