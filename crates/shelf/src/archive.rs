//! A whole shelf as one file: a zip of `veillee-shelf.json`, `works/N.json` and `pictures/ID.jpg`.

use std::collections::HashSet;
use std::io::{self, Read, Seek, Write};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use sha2::{Digest, Sha256};
use story::{ItemId, PictureId, require};

use crate::book::no_id;
use crate::owner::Owner;
use crate::work::{MAX_BYTES, Work};
use crate::{Error, Refusal, items, photos};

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
pub struct Unpacked {
    added: usize,
    /// The shelf had them already.
    skipped: usize,
}

/// For an entry made at this date, in Greenwich.
pub fn zip_options(date: i64) -> SimpleFileOptions {
    let stamp = time::OffsetDateTime::from_unix_timestamp(date / 1000)
        .ok()
        .and_then(|at| {
            let year = at.year().try_into().ok()?;
            zip::DateTime::from_date_and_time(
                year,
                at.month().into(),
                at.day(),
                at.hour(),
                at.minute(),
                at.second(),
            )
            .ok()
        });
    SimpleFileOptions::DEFAULT.last_modified_time(stamp.unwrap_or(zip::DateTime::DEFAULT))
}

pub async fn export(owner: &Owner, file: impl Write + Seek) -> Result<(), Error> {
    let mut zip = ZipWriter::new(file);
    let mut write = |name: &str, bytes: &[u8], method| {
        zip.start_file(name, zip_options(owner.date()).compression_method(method))?;
        zip.write_all(bytes)
    };
    let (mut works, mut photos) = (0, HashSet::new());
    // Oldest first, so that they are listed in the same order where they are imported.
    for id in items::ids(owner).await?.iter().rev() {
        let Some(mut work) = items::work(owner, id).await? else {
            continue;
        };
        works += 1;
        write(
            &format!("works/{works}.json"),
            work.json().as_bytes(),
            CompressionMethod::Deflated,
        )?;
        for id in work.photos() {
            if photos.insert(id.clone())
                && let Some(jpeg) = owner.store().picture(&id).await?
            {
                write(
                    &format!("pictures/{}.jpg", id.as_str()),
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
    zip.finish().map_err(io::Error::from)?;
    Ok(())
}

/// Adds every work of an archive, or none.
pub async fn import(owner: &Owner, file: impl Read + Seek) -> Result<Unpacked, Error> {
    let (mut items, mut photos) = (Vec::new(), Vec::new());
    let unpacked = unpack(owner, file, &mut items, &mut photos).await;
    if unpacked.is_err() {
        for id in items {
            owner.store().delete_item(&owner.shelf.id, &id).await?;
        }
    }
    owner.store().drop_uploads(&owner.shelf.id, photos).await?;
    unpacked
}

async fn unpack(
    owner: &Owner,
    file: impl Read + Seek,
    added: &mut Vec<ItemId>,
    uploads: &mut Vec<PictureId>,
) -> Result<Unpacked, Error> {
    let mut zip = Unzipping::open(file, owner.shelves.quota.shelf)?;
    let Manifest { version, works } = zip.json(MANIFEST)?;
    require(version <= VERSION, Refusal::NewerArchive)?;
    let mut held = HashSet::new();
    for id in items::ids(owner).await? {
        held.extend(items::work(owner, &id).await?.map(digest));
    }
    for number in 1..=works {
        let mut work: Work = zip.json(&format!("works/{number}.json"))?;
        let unchanged = digest(work.clone());
        work.check()?;
        let photo = |id: &str| zip.read(&format!("pictures/{id}.jpg"), pictures::MAX_BYTES as u64);
        photos::adopt(owner, work.cards(), photo, uploads).await?;
        if !held.contains(&unchanged) && held.insert(digest(work.clone())) {
            added.push(owner.add(work.content(&owner.shelves.platform)?).await?);
        }
    }
    Ok(Unpacked {
        added: added.len(),
        skipped: works - added.len(),
    })
}

/// The same for a work and for its import, whose stories have ids of their own.
fn digest(mut work: Work) -> [u8; 32] {
    if let Work::Book(book) = &mut work {
        book.chapters
            .iter_mut()
            .for_each(|chapter| chapter.id = no_id());
    }
    Sha256::digest(work.json()).into()
}

/// Reads a zip without trusting the sizes that it declares.
struct Unzipping<R> {
    zip: ZipArchive<R>,
    /// No more is unzipped than a shelf may hold.
    max_bytes: u64,
    unzipped: u64,
}

impl<R: Read + Seek> Unzipping<R> {
    fn open(mut file: R, max_bytes: u64) -> Result<Self, Error> {
        file.rewind()?;
        let (mut last_four, mut entries) = (0, 0);
        for byte in io::BufReader::new(&mut file).bytes() {
            last_four = last_four << 8 | u32::from(byte?);
            entries += usize::from(last_four == ENTRY_SIGNATURE);
        }
        require(entries <= MOST_ENTRIES, Refusal::NotAnArchive)?;
        let zip = ZipArchive::new(file).map_err(|_| Refusal::NotAnArchive)?;
        Ok(Self {
            zip,
            max_bytes,
            unzipped: 0,
        })
    }

    fn read(&mut self, name: &str, max_bytes: u64) -> Result<Option<Vec<u8>>, Error> {
        let entry = match self.zip.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            entry => entry.map_err(|_| Refusal::NotAnArchive)?,
        };
        let mut bytes = Vec::new();
        let read = entry.take(max_bytes + 1).read_to_end(&mut bytes);
        let length = read.map_err(|_| Refusal::NotAnArchive)? as u64;
        require(length <= max_bytes, Refusal::FileTooLarge { max_bytes })?;
        self.unzipped += length;
        let max_bytes = self.max_bytes;
        require(
            self.unzipped <= max_bytes,
            store::Error::ShelfFull { max: max_bytes },
        )?;
        Ok(Some(bytes))
    }

    fn json<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Result<T, Error> {
        let bytes = self.read(name, MAX_BYTES)?.unwrap_or_default();
        Ok(serde_json::from_slice(&bytes).map_err(|_| Refusal::NotAnArchive)?)
    }
}
