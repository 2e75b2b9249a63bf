use std::collections::HashSet;
use std::io::{self, Seek, Write};

use serde::Serialize;
use story::{MediumId, PictureId, StoryId};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::media::{Illustrated, file_entry, story_entry};
use super::{MANIFEST, Manifest, Place, VERSION};
use crate::owner::Owner;
use crate::work::Work;
use crate::{Error, classes, items};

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

/// An archive that is being written. Damage costs it only what cannot be read.
pub struct Packing<'a, W: Write + Seek> {
    owner: &'a Owner,
    zip: ZipWriter<W>,
    photos: HashSet<PictureId>,
    stories: HashSet<StoryId>,
    media: HashSet<MediumId>,
    /// How many things were left out.
    pub damaged: usize,
}

impl<'a, W: Write + Seek> Packing<'a, W> {
    pub fn new(owner: &'a Owner, file: W) -> Self {
        Self {
            owner,
            zip: ZipWriter::new(file),
            photos: HashSet::new(),
            stories: HashSet::new(),
            media: HashSet::new(),
            damaged: 0,
        }
    }

    /// `None` for what is damaged, which is counted.
    pub fn whole<T>(&mut self, read: Result<T, impl Into<Error>>) -> Result<Option<T>, Error> {
        match read.map_err(Into::into) {
            Err(Error::Store(store::Error::Damaged)) => {
                self.damaged += 1;
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    pub fn json(&mut self, name: &str, value: &impl Serialize) -> Result<(), Error> {
        let json = serde_json::to_vec(value).expect("it has only string keys");
        Ok(self.write(name, &json, CompressionMethod::Deflated)?)
    }

    pub async fn photos(&mut self, ids: Vec<PictureId>) -> Result<(), Error> {
        for id in ids {
            if self.photos.insert(id.clone()) {
                let read = self.owner.store().picture(&id).await;
                if let Some(jpeg) = self.whole(read)?.flatten() {
                    let name = format!("pictures/{}.jpg", id.as_str());
                    self.write(&name, &jpeg, CompressionMethod::Stored)?;
                }
            }
        }
        Ok(())
    }

    /// A story's voices and drawings.
    pub async fn media(&mut self, id: &StoryId) -> Result<(), Error> {
        if !self.stories.insert(id.clone()) {
            return Ok(());
        }
        let (store, mut carried) = (self.owner.store(), Vec::new());
        let read = store.media_of(id, Some(&self.owner.shelf.id)).await;
        for medium in self.whole(read)?.unwrap_or_default() {
            if !self.media.contains(&medium.id) {
                let read = store.medium(&medium.id).await;
                let Some(bytes) = self.whole(read)?.flatten() else {
                    continue;
                };
                self.write(&file_entry(&medium), &bytes, CompressionMethod::Stored)?;
                self.media.insert(medium.id.clone());
            }
            carried.push(medium);
        }
        if !carried.is_empty()
            && let Some(story) = self.whole(store.story(id).await)?.flatten()
        {
            self.json(&story_entry(id), &Illustrated::of(story, carried))?;
        }
        Ok(())
    }

    /// Adds the shelf's decks, books and classes. Returns how many things were left out.
    pub async fn finish(mut self) -> Result<usize, Error> {
        let (entries, damaged) = items::survey(self.owner, &[]).await?;
        self.damaged += damaged;
        let mut places = Vec::new();
        for entry in entries.into_iter().rev() {
            let read = items::work(self.owner, &entry.id).await;
            let Some(mut work) = self.whole(read)?.flatten() else {
                continue;
            };
            let (id, changed_at) = (entry.id, entry.changed_at);
            places.push(Place { id, changed_at });
            self.json(&format!("works/{}.json", places.len()), &work)?;
            self.photos(work.photos()).await?;
            if let Work::Book(book) = &work {
                for chapter in &book.chapters {
                    self.media(&chapter.id).await?;
                }
            }
        }
        let read = classes::packed(self.owner).await;
        let manifest = Manifest {
            version: VERSION,
            works: places.len(),
            places,
            classes: self.whole(read)?.unwrap_or_default(),
        };
        self.json(MANIFEST, &manifest)?;
        self.zip.finish().map_err(io::Error::from)?;
        Ok(self.damaged)
    }

    fn write(&mut self, name: &str, bytes: &[u8], method: CompressionMethod) -> io::Result<()> {
        let options = zip_options(self.owner.date()).compression_method(method);
        self.zip.start_file(name, options)?;
        self.zip.write_all(bytes)
    }
}
