//! A whole shelf as one file: a zip of `veillee-shelf.json`, `works/N.json` and `pictures/ID.jpg`.

use std::collections::HashSet;
use std::io::{self, Read, Seek, Write};

use axum::Json;
use axum::extract::Request;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::ShelfRefusal;
use super::files::download;
use super::owner::Owner;
use super::spool::{Spool, failed};
use super::work::{MAX_BYTES, Work};
use crate::problem::{Problem, require};

const MANIFEST: &str = "veillee-shelf.json";
const VERSION: u32 = 1;
/// Opening a zip indexes all its entries in memory, so they are counted first.
const MOST_ENTRIES: usize = 100_000;
const ENTRY_SIGNATURE: u32 = u32::from_be_bytes(*b"PK\x01\x02");

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    works: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "ShelfImport")]
pub(super) struct Unpacked {
    added: usize,
    /// The shelf had them already.
    skipped: usize,
}

pub(super) async fn export(owner: Owner) -> Result<Response, Problem> {
    let mut spool = Spool::new(&owner.app).await?;
    let exporting = owner.heavy(async move |owner| {
        let (store, mut zip) = (&owner.app.store, ZipWriter::new(&mut spool.file));
        let mut write = |name: &str, bytes: &[u8], method| {
            let options = SimpleFileOptions::default().compression_method(method);
            zip.start_file(name, options)
                .map_err(io::Error::from)
                .and_then(|()| zip.write_all(bytes))
                .map_err(failed)
        };
        let (mut works, mut photos) = (0, HashSet::new());
        // Oldest first, so that they are listed in the same order where they are imported.
        for entry in store
            .entries(&owner.shelf.id, Vec::new())
            .await?
            .iter()
            .rev()
        {
            let Some(item) = store.item(&owner.shelf.id, &entry.id).await? else {
                continue;
            };
            works += 1;
            write(
                &format!("works/{works}.json"),
                item.body.as_bytes(),
                CompressionMethod::Deflated,
            )?;
            for id in Work::of(&item)?.photos() {
                if photos.insert(id.clone())
                    && let Some(jpeg) = store.picture(&id).await?
                {
                    write(
                        &format!("pictures/{id}.jpg"),
                        &jpeg,
                        CompressionMethod::Stored,
                    )?;
                }
            }
        }
        let manifest = serde_json::to_vec(&Manifest {
            version: VERSION,
            works,
        })
        .expect("it has only string keys");
        write(MANIFEST, &manifest, CompressionMethod::Stored)?;
        zip.finish().map_err(|error| failed(error.into()))?;
        download(spool, "application/zip")
    });
    exporting.await
}

/// Adds every work of an archive, or none.
pub(super) async fn import(owner: Owner, body: Request) -> Result<Json<Unpacked>, Problem> {
    let mut spool = Spool::receive(&owner.app, body, owner.app.config.limits.shelves.shelf).await?;
    let importing = owner.heavy(async move |owner| {
        let (mut items, mut photos) = (Vec::new(), Vec::new());
        let unpacked = owner.unpack(&mut spool.file, &mut items, &mut photos).await;
        if unpacked.is_err() {
            for id in items {
                owner.app.store.delete_item(&owner.shelf.id, &id).await?;
            }
        }
        owner
            .app
            .store
            .drop_uploads(&owner.shelf.id, photos)
            .await?;
        unpacked.map(Json)
    });
    importing.await
}

impl Owner {
    async fn unpack(
        &self,
        file: impl Read + Seek,
        items: &mut Vec<String>,
        photos: &mut Vec<String>,
    ) -> Result<Unpacked, Problem> {
        let mut zip = Unzipping::open(file, self.app.config.limits.shelves.shelf)?;
        let Manifest { version, works } = zip.json(MANIFEST)?;
        require(version <= VERSION, ShelfRefusal::NewerArchive.into())?;
        for number in 1..=works {
            let mut work: Work = zip.json(&format!("works/{number}.json"))?;
            let unchanged = work.json();
            work.check()?;
            let photo =
                |id: &str| zip.read(&format!("pictures/{id}.jpg"), pictures::MAX_BYTES as u64);
            self.adopt_photos(work.cards(), photo, photos).await?;
            let (store, shelf) = (&self.app.store, &self.shelf.id);
            if !store.has_copy(shelf, &unchanged).await?
                && !store.has_copy(shelf, &work.json()).await?
            {
                items.push(self.add(work, None).await?);
            }
        }
        let added = items.len();
        Ok(Unpacked {
            added,
            skipped: works - added,
        })
    }
}

/// Reads a zip without trusting the sizes that it declares.
struct Unzipping<R> {
    zip: ZipArchive<R>,
    /// No more is unzipped than a shelf may hold.
    max_bytes: u64,
    unzipped: u64,
}

impl<R: Read + Seek> Unzipping<R> {
    fn open(mut file: R, max_bytes: u64) -> Result<Self, Problem> {
        file.rewind().map_err(failed)?;
        let (mut last_four, mut entries) = (0, 0);
        for byte in io::BufReader::new(&mut file).bytes() {
            last_four = last_four << 8 | u32::from(byte.map_err(failed)?);
            entries += usize::from(last_four == ENTRY_SIGNATURE);
        }
        require(entries <= MOST_ENTRIES, ShelfRefusal::NotAnArchive.into())?;
        let zip = ZipArchive::new(file).map_err(|_| ShelfRefusal::NotAnArchive)?;
        Ok(Self {
            zip,
            max_bytes,
            unzipped: 0,
        })
    }

    fn read(&mut self, name: &str, max_bytes: u64) -> Result<Option<Vec<u8>>, Problem> {
        let entry = match self.zip.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            entry => entry.map_err(|_| ShelfRefusal::NotAnArchive)?,
        };
        let mut bytes = Vec::new();
        let read = entry.take(max_bytes + 1).read_to_end(&mut bytes);
        let length = read.map_err(|_| ShelfRefusal::NotAnArchive)? as u64;
        require(
            length <= max_bytes,
            ShelfRefusal::FileTooLarge { max_bytes }.into(),
        )?;
        self.unzipped += length;
        let max_bytes = self.max_bytes;
        require(
            self.unzipped <= max_bytes,
            ShelfRefusal::ShelfFull { max_bytes }.into(),
        )?;
        Ok(Some(bytes))
    }

    fn json<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Result<T, Problem> {
        let bytes = self.read(name, MAX_BYTES)?.unwrap_or_default();
        Ok(serde_json::from_slice(&bytes).map_err(|_| ShelfRefusal::NotAnArchive)?)
    }
}
