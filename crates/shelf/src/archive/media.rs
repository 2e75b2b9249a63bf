//! Voices and drawings in an archive: `media/STORY.json` for each story that has any, and a file for
//! each. Only one is ever in memory. Later versions must read it: add defaulted fields only.

use std::collections::HashSet;
use std::io::{Read, Seek};

use decks::archive::Archive;
use serde::{Deserialize, Serialize};
use store::{Maker, NewMedium, NotAdded};
use story::{Episode, Head, Medium, MediumKind, Story, StoryId, require};

use crate::owner::Owner;
use crate::{Error, Refusal};

/// Fifteen minutes of sound, and some over.
const MOST_BYTES: u64 = 4_000_000;
/// An MP3 lasts a little longer than its sound.
const MOST_PADDING_MILLIS: u32 = 500;

/// A story as it was told, since a book's chapter does not say where each voice is.
#[derive(Serialize, Deserialize)]
pub(super) struct Illustrated {
    date: i64,
    head: Head,
    /// Each with its words.
    episodes: Vec<(Episode, String)>,
    pub media: Vec<Medium>,
}

pub(super) fn story_entry(story: &StoryId) -> String {
    format!("media/{}.json", story.as_str())
}

pub(super) fn file_entry(medium: &Medium) -> String {
    format!("media/{}.{}", medium.id.as_str(), medium.kind.extension())
}

impl Illustrated {
    pub fn of(story: Story, media: Vec<Medium>) -> Self {
        let with_words = |episode: Episode| (episode.clone(), episode.words);
        Self {
            date: story.date,
            head: story.head,
            episodes: story.episodes.into_iter().map(with_words).collect(),
            media,
        }
    }

    pub fn story(&self, id: StoryId, filed: Option<StoryId>, today: i64) -> Story {
        let episode = |(episode, words)| Episode { words, ..episode };
        Story {
            id,
            date: self.date.clamp(0, today),
            changed_at: 0,
            revision: 0,
            filed,
            head: Head {
                under_way: false,
                ..self.head.clone()
            },
            episodes: self.episodes.iter().cloned().map(episode).collect(),
        }
    }

    /// Whether that story has a page for each that has one in this.
    pub fn fits(&self, other: &Story) -> bool {
        let own = self.story(other.id.clone(), None, 0);
        let mut spots = self.media.iter().map(|medium| &medium.spot);
        spots.all(|spot| own.page_of(spot).is_none() || other.page_of(spot).is_some())
    }
}

/// Those that are to be added, once their stories are.
#[derive(Default)]
pub(super) struct Awaited {
    stories: HashSet<StoryId>,
    media: Vec<(StoryId, Medium)>,
}

impl Awaited {
    /// A page that has got another voice or drawing here keeps it, and what was taken out stays out.
    pub async fn add(
        &mut self,
        owner: &Owner,
        story: &StoryId,
        media: Vec<Medium>,
    ) -> Result<(), Error> {
        if !self.stories.insert(story.clone()) {
            return Ok(());
        }
        let here = owner.store().media_of(story, Some(&owner.shelf.id)).await?;
        let ids = media.iter().map(|medium| medium.id.as_str().to_owned());
        let withdrawn = owner.store().erased_among(ids.collect()).await?;
        let page = |medium: &Medium| (medium.kind, medium.spot.clone());
        let moment = |medium: &Medium| (page(medium), medium.at);
        let [held, carried] =
            [&here, &media].map(|all| HashSet::<_>::from_iter(all.iter().map(moment)));
        let changed = HashSet::<_>::from_iter(held.difference(&carried).map(|(page, _)| page));
        for medium in media {
            require(
                medium.id.is_well_formed() && medium.spot.is_well_formed(),
                Refusal::NotAnArchive,
            )?;
            let is_out = withdrawn.iter().any(|id| id == medium.id.as_str());
            if !(is_out || held.contains(&moment(&medium)) || changed.contains(&page(&medium))) {
                self.media.push((story.clone(), medium));
            }
        }
        Ok(())
    }

    pub fn size(&self) -> u64 {
        self.media
            .iter()
            .map(|(_, medium)| u64::from(medium.size))
            .sum()
    }

    pub async fn store(
        self,
        owner: &Owner,
        zip: &mut Archive<impl Read + Seek>,
    ) -> Result<(), Error> {
        for (story, medium) in self.media {
            let file = zip.read(&file_entry(&medium), MOST_BYTES)?;
            let (mut medium, bytes) =
                checked(owner, medium, file.ok_or(Refusal::NotAnArchive)?).await?;
            loop {
                let new = NewMedium {
                    story: story.clone(),
                    medium: medium.clone(),
                    bytes: bytes.clone(),
                    maker: Maker::Shelf(owner.shelf.id.clone()),
                    replaces: Vec::new(),
                };
                match owner.store().add_medium(new, owner.date(), None).await? {
                    Err(NotAdded::IdTaken) => medium.id = owner.shelves.platform.secret(),
                    // It has just been erased.
                    Ok(()) | Err(NotAdded::NoSuchStory) => break,
                    Err(_) => return Err(Refusal::NotAnArchive.into()),
                }
            }
        }
        Ok(())
    }
}

async fn checked(owner: &Owner, medium: Medium, file: Vec<u8>) -> Result<(Medium, Vec<u8>), Error> {
    let (millis, bytes) = match medium.kind {
        MediumKind::Drawing => (
            0,
            crate::photos::remade(owner, file, pictures::drawing).await?,
        ),
        MediumKind::Voice => {
            let lasts = sound::duration(&file).ok_or(Refusal::NotAnArchive)?;
            let is_true = medium.millis > 0 && lasts.abs_diff(medium.millis) <= MOST_PADDING_MILLIS;
            (if is_true { medium.millis } else { lasts }, file)
        }
    };
    let size = bytes.len() as u32;
    Ok((
        Medium {
            millis,
            size,
            ..medium
        },
        bytes,
    ))
}
