//! Large bodies wait in the host's scratch files, so that only the work in hand takes memory.

use std::io::{self, Read, Seek, Write};

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use platform::Weight;
use serde::de::DeserializeOwned;
use shelf::files::{Export, File};
use story::require;

use crate::{Core, Problem, ScratchFile};

const CHUNK: u64 = 128 * 1024;
const SMALL_BODY: u64 = 512 * 1024;
const MOST_MISSING_NAMED: usize = 10;

pub(super) struct Spool {
    file: Box<dyn ScratchFile>,
    pub length: u64,
}

/// What is said of a file that has been written.
pub(super) struct Written {
    pub media_type: &'static str,
    pub headers: Vec<(&'static str, u32)>,
}

/// A small body does not queue behind the pieces of large ones.
fn weight_of_pieces(length: u64) -> Weight {
    match length {
        ..=SMALL_BODY => Weight::Light,
        _ => Weight::Piece,
    }
}

impl Spool {
    /// A body that declares more than `max_bytes` is refused unread.
    pub async fn receive(core: &Core, request: Request, max_bytes: u64) -> Result<Self, Problem> {
        let too_large = || shelf::Error::from(shelf::Refusal::FileTooLarge { max_bytes });
        let declared = request.headers().get(CONTENT_LENGTH);
        let declared = declared.and_then(|length| length.to_str().ok()?.parse().ok());
        require(declared.unwrap_or(0) <= max_bytes, too_large())?;
        let weight = weight_of_pieces(declared.unwrap_or(max_bytes));
        let (mut file, mut length) = (core.hosting.scratch(), 0);
        let mut chunks = request.into_body().into_data_stream();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(Problem::malformed)?;
            length += chunk.len() as u64;
            require(length <= max_bytes, too_large())?;
            let write = async move || file.write_all(&chunk).map(|()| file);
            file = core.platform.aside(weight, write).await??;
        }
        Ok(Self { file, length })
    }

    pub fn file(&mut self) -> &mut dyn ScratchFile {
        &mut self.file
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::with_capacity(self.length as usize);
        self.file().rewind()?;
        self.file().read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn json<T: DeserializeOwned>(mut self) -> Result<T, Problem> {
        serde_json::from_slice(&self.bytes()?).map_err(Problem::malformed)
    }
}

/// What `work` makes of a request's body, in its turn among those of its size.
pub(super) async fn with_large_body<T: Send + 'static>(
    core: &Core,
    request: Request,
    max_bytes: u64,
    work: impl AsyncFnOnce(Spool) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let body = Spool::receive(core, request, max_bytes).await?;
    let weight = Weight::reading(body.length);
    (core.platform.aside(weight, async move || work(body).await)).await?
}

/// The same for a picture, whose turn depends on the memory that its header says it will take.
pub(super) async fn with_picture<T: Send + 'static>(
    core: &Core,
    request: Request,
    max_bytes: usize,
    work: impl AsyncFnOnce(&[u8]) -> Result<T, shelf::Error> + Send + 'static,
) -> Result<T, Problem> {
    let mut body = Spool::receive(core, request, max_bytes as u64).await?;
    let weighing = async move || Ok((pictures::memory_for(&body.bytes()?), body));
    let (bytes, mut body) = super::brief(core, weighing).await?;
    let working = async move || Ok(work(&body.bytes()?).await?);
    core.platform.aside(Weight::holding(bytes), working).await?
}

/// A deck or a book, as the file that is wanted.
pub(super) async fn send_export(core: &Core, export: Export) -> Result<Response, Problem> {
    let (store, weight) = (core.store.clone(), export.weight());
    let write = async move |scratch: &mut dyn ScratchFile| {
        finish(export.write(&store, &mut *scratch).await?, scratch)
    };
    send(core, weight, write).await
}

/// A file that `make` gives whole.
pub(super) async fn send_file(
    core: &Core,
    weight: Weight,
    make: impl AsyncFnOnce() -> Result<File, Problem> + Send + 'static,
) -> Result<Response, Problem> {
    send(core, weight, async move |scratch: &mut dyn ScratchFile| {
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
    send(core, Weight::Long, write).await
}

/// The page names the file, so no title ever goes in a header.
pub(super) async fn send(
    core: &Core,
    weight: Weight,
    write: impl AsyncFnOnce(&mut dyn ScratchFile) -> Result<Written, Problem> + Send + 'static,
) -> Result<Response, Problem> {
    let mut file = core.hosting.scratch();
    // Its turn ends once the file is written: a slow reader must hold up nobody.
    let writing = core.platform.aside(weight, async move || {
        let written = write(&mut file).await?;
        let length = file.seek(io::SeekFrom::End(0))?;
        file.rewind()?;
        Ok::<_, Problem>((file, length, written))
    });
    let (file, length, written) = writing.await??;
    let chunks = stream::try_unfold(
        (file, core.platform.clone()),
        move |(mut file, platform)| async move {
            let read = async move || {
                let mut chunk = Vec::new();
                Read::by_ref(&mut file)
                    .take(CHUNK)
                    .read_to_end(&mut chunk)
                    .map(|_| (chunk, file))
            };
            let read = platform.aside(weight_of_pieces(length), read).await;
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
