use std::collections::HashMap;
use std::io::{Read, Seek};

use decks::Card;
use decks::archive::{self, Archive, Limits};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use store::ItemKind;
use story::{ItemId, Story, StoryId, require};
use ts_rs::TS;

use super::media::{Awaited, Illustrated, story_entry};
use super::{MANIFEST, Manifest, VERSION};
use crate::book::{Binding, Book, Chapter, no_id};
use crate::owner::Owner;
use crate::photos::Adoption;
use crate::work::{MAX_BYTES, Work};
use crate::{Error, Refusal, classes, items, photos};

/// A followed story is written in the follow-up, in its game's book and in its class's.
const TIMES_A_SHELF: u64 = 3;
const MOST_ENTRIES: usize = 100_000;

#[derive(Default, Serialize, TS)]
#[ts(rename = "ShelfImport")]
pub struct Unpacked {
    added: usize,
    /// The shelf had them already.
    skipped: usize,
    /// The children who were added to the follow-up.
    pub children: usize,
}

/// An archive that is being read. It is held to the same limits as the editor.
pub struct Unpacking<'a, R> {
    owner: &'a Owner,
    zip: Archive<R>,
    manifest: Manifest,
    added: Vec<ItemId>,
    added_classes: Vec<ItemId>,
    photos: Adoption,
    /// Those that came with their voices, by their id in the archive.
    illustrated: HashMap<StoryId, Story>,
    awaited: Awaited,
}

impl<'a, R: Read + Seek> Unpacking<'a, R> {
    pub fn open(owner: &'a Owner, file: R) -> Result<Self, Error> {
        let limits = Limits {
            entries: MOST_ENTRIES,
            total_bytes: owner.shelves.quota.shelf.saturating_mul(TIMES_A_SHELF),
        };
        let mut zip = Archive::open(file, limits)?;
        let manifest: Manifest = read_json(&mut zip, MANIFEST)?;
        require(manifest.version <= VERSION, Refusal::NewerArchive)?;
        Ok(Self {
            owner,
            zip,
            manifest,
            added: Vec::new(),
            added_classes: Vec::new(),
            photos: Adoption::default(),
            illustrated: HashMap::new(),
            awaited: Awaited::default(),
        })
    }

    /// Adds every deck and book, or none.
    pub async fn import(mut self) -> Result<Unpacked, Error> {
        let works = match self.works(&HashMap::new()).await {
            Ok(_) => self.media().await,
            Err(error) => Err(error),
        };
        let unpacked = self.close(works.is_ok()).await;
        works.and(unpacked)
    }

    pub fn json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Error> {
        read_json(&mut self.zip, name)
    }

    /// Checks a story that is in no book yet, and takes in its cards' photos.
    pub async fn adopt_story(&mut self, story: &mut Story) -> Result<(), Error> {
        Work::Book(Book::of_story(story)).check()?;
        let cards = story
            .episodes
            .iter_mut()
            .flat_map(|part| part.cards.iter_mut().chain(&mut part.pointed));
        self.adopt(cards.chain(&mut story.head.ending).collect())
            .await
    }

    /// The voices and drawings that a story has in the archive are to go to the one that is `here`.
    pub async fn await_media(&mut self, story: &StoryId, here: &StoryId) -> Result<(), Error> {
        match self.illustration(story)? {
            Some(carried) => self.awaited.add(self.owner, here, carried.media).await,
            None => Ok(()),
        }
    }

    /// For a caller that cannot take back what it is about to add.
    pub async fn require_room_for_media(&self) -> Result<(), Error> {
        let shelf = self.owner.store().shelf_with_key(self.owner.key).await?;
        let (held, max) = (
            shelf.ok_or(Refusal::NoShelf)?.size,
            self.owner.shelves.quota.shelf,
        );
        let fits = self.awaited.size() == 0 || held + self.awaited.size() <= max;
        Ok(require(fits, store::Error::ShelfFull { max })?)
    }

    /// Adds those that are awaited. Their stories are to be stored first.
    pub async fn media(&mut self) -> Result<(), Error> {
        std::mem::take(&mut self.awaited)
            .store(self.owner, &mut self.zip)
            .await?;
        self.owner.weigh().await
    }

    /// Adds those that the shelf lacks. A chapter that was filed under an id of `followed` points to
    /// that story. Returns the id that each work has here, by the one that it had.
    pub async fn works(
        &mut self,
        followed: &HashMap<StoryId, Story>,
    ) -> Result<HashMap<ItemId, ItemId>, Error> {
        let (owner, mut held, mut ids) = (self.owner, HashMap::new(), HashMap::new());
        for entry in items::survey(owner, &[]).await?.0 {
            if let Ok(Some(work)) = items::work(owner, &entry.id).await {
                held.insert(digest(work), entry.id);
            }
        }
        for position in 0..self.manifest.works {
            let mut work: Work = self.json(&format!("works/{}.json", position + 1))?;
            let unchanged = digest(work.clone());
            work.check()?;
            self.adopt(work.cards()).await?;
            let (tidied, place) = (
                digest(work.clone()),
                self.manifest.places.get(position).cloned(),
            );
            let stories = stories_of(Some(&work));
            let id = match held.get(&unchanged).or(held.get(&tidied)) {
                Some(id) if self.has_pages_for(id, &stories).await? => id.clone(),
                _ => {
                    self.add(work, place.as_ref().map(|place| place.changed_at), followed)
                        .await?
                }
            };
            let here = stories_of(items::work(owner, &id).await?.as_ref());
            for (story, here) in stories.iter().zip(&here) {
                self.await_media(story, here).await?;
            }
            held.insert(tidied, id.clone());
            ids.extend(place.map(|place| (place.id, id)));
            // Soon enough to stop one that is far too large, and no more work in all than twice the last.
            if (position + 1).is_power_of_two() {
                owner.weigh().await?;
            }
        }
        owner.weigh().await?;
        let carried = std::mem::take(&mut self.manifest.classes);
        classes::unpack(owner, carried, &ids, &mut self.added_classes).await?;
        Ok(ids)
    }

    /// Unless they are to be kept, takes back the works that were added.
    pub async fn close(self, keep: bool) -> Result<Unpacked, Error> {
        let (store, shelf) = (self.owner.store(), &self.owner.shelf.id);
        if !keep {
            store.drop_items(shelf, self.added.clone()).await?;
        }
        for id in self.added_classes.iter().filter(|_| !keep) {
            store.delete_class(shelf, id).await?;
        }
        store.drop_uploads(shelf, self.photos.added).await?;
        Ok(Unpacked {
            added: self.added.len(),
            skipped: self.manifest.works - self.added.len(),
            children: 0,
        })
    }

    async fn add(
        &mut self,
        work: Work,
        changed_at: Option<i64>,
        followed: &HashMap<StoryId, Story>,
    ) -> Result<ItemId, Error> {
        let (platform, today) = (&self.owner.shelves.platform, self.owner.date());
        let (content, date) = match work {
            Work::Book(book) => {
                let (mut told, date) = (Vec::new(), book.date);
                for chapter in &book.chapters {
                    told.push(
                        match chapter.filed.as_ref().and_then(|id| followed.get(id)) {
                            Some(story) => Some(story.clone()),
                            None => self.illustrated_story(chapter).await?,
                        },
                    );
                }
                (
                    (ItemKind::Book, Binding::of_import(book, &told, platform)),
                    date,
                )
            }
            deck => (deck.content(platform)?, today),
        };
        let at = changed_at.unwrap_or(date).clamp(0, today);
        let id = self.owner.add_at(content, at, None).await?;
        self.added.push(id.clone());
        Ok(id)
    }

    fn illustration(&mut self, story: &StoryId) -> Result<Option<Illustrated>, Error> {
        let json = self.zip.read(&story_entry(story), MAX_BYTES)?;
        let read = json.map(|json| serde_json::from_slice(&json)).transpose();
        Ok(read.map_err(|_| Refusal::NotAnArchive)?)
    }

    /// One story for all the books that have this chapter, so that its voices are stored once.
    async fn illustrated_story(&mut self, chapter: &Chapter) -> Result<Option<Story>, Error> {
        if !self.illustrated.contains_key(&chapter.id)
            && let Some(carried) = self.illustration(&chapter.id)?
        {
            let id = self.owner.shelves.platform.secret();
            let mut story = carried.story(id, chapter.filed.clone(), self.owner.date());
            self.adopt_story(&mut story).await?;
            self.illustrated.insert(chapter.id.clone(), story);
        }
        Ok(self.illustrated.get(&chapter.id).cloned())
    }

    /// A book that came earlier with no voice has its words, but not the pages that voices go on.
    async fn has_pages_for(&mut self, book: &ItemId, stories: &[StoryId]) -> Result<bool, Error> {
        let here = stories_of(items::work(self.owner, book).await?.as_ref());
        for (story, here) in stories.iter().zip(&here) {
            if let Some(carried) = self.illustration(story)?
                && let Some(here) = self.owner.store().story(here).await?
                && !carried.fits(&here)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn adopt(&mut self, cards: Vec<&mut Card>) -> Result<(), Error> {
        self.adopt_pictures(photos::of_cards(cards)).await
    }

    /// Takes in the photos among these, and gives them the names that they have here.
    pub async fn adopt_pictures(&mut self, names: Vec<&mut Option<String>>) -> Result<(), Error> {
        let most = pictures::MAX_BYTES as u64;
        let photo = |id: &str| Ok(self.zip.read(&format!("pictures/{id}.jpg"), most)?);
        self.photos.adopt(self.owner, names, photo).await
    }
}

fn stories_of(work: Option<&Work>) -> Vec<StoryId> {
    match work {
        Some(Work::Book(book)) => book.chapters.iter().map(|one| one.id.clone()).collect(),
        _ => Vec::new(),
    }
}

/// The same for a work and for its import, whose stories have ids of their own.
fn digest(mut work: Work) -> [u8; 32] {
    if let Work::Book(book) = &mut work {
        for chapter in &mut book.chapters {
            (chapter.id, chapter.filed) = (no_id(), None);
        }
    }
    Sha256::digest(work.json()).into()
}

fn read_json<T: DeserializeOwned>(
    zip: &mut Archive<impl Read + Seek>,
    name: &str,
) -> Result<T, Error> {
    let bytes = zip.read(name, MAX_BYTES)?.unwrap_or_default();
    Ok(serde_json::from_slice(&bytes).map_err(|_| Refusal::NotAnArchive)?)
}

impl From<archive::Error> for Error {
    fn from(error: archive::Error) -> Self {
        use archive::Error::*;
        match error {
            Damaged | TooManyEntries { .. } => Refusal::NotAnArchive.into(),
            EntryTooLarge { max_bytes } => Refusal::FileTooLarge { max_bytes }.into(),
            TotalTooLarge { max_bytes } => {
                let max = max_bytes / TIMES_A_SHELF;
                store::Error::ShelfFull { max }.into()
            }
            Io(error) => error.into(),
        }
    }
}
