use std::collections::{HashMap, HashSet};
use std::io::{Read, Seek};

use shelf::archive::{Unpacked, Unpacking};
use shelf::{Owner, access};
use store::{FollowKind, FollowRow, IdUse};
use story::{ChildId, Episode, Field, Head, ItemId, Story, StoryId, require};

use super::{Dated, INDEX, Index, Told, story_entry};
use crate::child::Child;
use crate::error::Listed;
use crate::lesson::LessonId;
use crate::model::OwnModel;
use crate::notes::Notes;
use crate::records::{Entry, Records, json, on_conflict};
use crate::{Error, lock, plans, retention};

/// Adds all that the shelf lacks, or nothing. An unnamed shelf takes the archive's name and passphrase.
pub async fn import(
    owner: &Owner,
    file: impl Read + Seek,
    passphrase: &str,
) -> Result<Unpacked, Error> {
    lock::require_unlocked(owner).await?;
    let mut archive = Unpacking::open(owner, file)?;
    let index: Index = archive.json(INDEX)?;
    if owner.shelf.name.is_none() {
        access::give_name(owner, &index.name, passphrase).await?;
    }
    let arrival = Arrival {
        records: Records::of(&owner.shelves, owner.shelf.id.clone()),
        ids: HashMap::new(),
        rows: Vec::new(),
        noted: Vec::new(),
    };
    let children = arrival.take(index, &mut archive).await;
    let unpacked = archive.close(children.is_ok()).await;
    let (children, mut unpacked) = (children?, unpacked?);
    unpacked.children = children;
    Ok(unpacked)
}

/// A follow-up that is read whole before any of it is stored.
struct Arrival {
    records: Records,
    /// The id that each thing has here, by the one in the archive.
    ids: HashMap<String, String>,
    rows: Vec<FollowRow>,
    /// The stories' rows, which wait for their lessons to have an id here.
    noted: Vec<(FollowRow, Notes)>,
}

impl Arrival {
    /// Returns how many children are new.
    async fn take(
        mut self,
        mut index: Index,
        archive: &mut Unpacking<'_, impl Read + Seek>,
    ) -> Result<usize, Error> {
        let date = self.records.platform().date();
        self.add(index.children, Listed::Children, |_, child| {
            child.checked(date)
        })
        .await?;
        let (children, mut stories) = (self.ids.clone(), HashMap::new());
        let new_children = self.rows.len();
        for position in 0..index.stories {
            let told: Told = archive.json(&story_entry(position))?;
            // Its child's row may have been damaged. Its books still have its words.
            if let Some(child) = children.get(told.child.as_str()) {
                stories.extend(self.add_story(told, child, archive).await?);
            }
        }
        let decks = archive.works(&stories).await?;
        for Dated { value, .. } in &mut index.models {
            archive.adopt_pictures(value.pictures()).await?;
        }
        self.add(index.models, Listed::Models, |_, model| {
            OwnModel::checked(model.0)
        })
        .await?;
        self.add(index.lessons, Listed::Lessons, |ids, mut lesson| {
            let here = |id: &ItemId| decks.get(id).cloned();
            lesson.decks = lesson.decks.iter().filter_map(here).collect();
            lesson.built_in |= !lesson.has_a_deck();
            lesson.teaching.model = lesson
                .teaching
                .model
                .map(|id| ids.get(id.as_str()).map_or(id, |here| here.as_str().into()));
            lesson.checked()
        })
        .await?;
        self.add(index.groups, Listed::Groups, |ids, mut group| {
            let here = |id: &ChildId| Some(children.get(id.as_str())?.as_str().into());
            group.title = Field::Title.read(&group.title)?;
            group.children = group.children.iter().filter_map(here).collect();
            if let Some(mut seating) = group.seating.take() {
                for table in &mut seating.groups {
                    *table = table.iter().filter_map(here).collect();
                }
                group.seating = Some(seating.checked()?);
            }
            group.lesson = group.lesson.and_then(|id| lesson_here(ids, id));
            Listed::Members.allows(group.children.len()).map(|()| group)
        })
        .await?;
        let Self {
            records,
            mut rows,
            ids,
            noted,
        } = self;
        rows.extend(noted.into_iter().map(|(row, mut notes)| {
            notes.lesson_id = notes.lesson_id.and_then(|id| lesson_here(&ids, id));
            let body = json(&notes);
            FollowRow { body, ..row }
        }));
        // The period that was chosen for one follow-up must not start to age another.
        if records.entries::<Child>().await?.is_empty()
            && retention::months(&records).await?.is_none()
        {
            rows.extend(retention::row(&records, index.retention_months)?);
        }
        archive.require_room_for_media().await?;
        let (told, quota) = (stories.into_values().collect(), records.shelves.quota);
        let added = records
            .store()
            .add_follow_up(&records.shelf, rows, told, quota);
        added.await.map_err(on_conflict)?;
        archive.media().await?;
        Ok(new_children)
    }

    /// The id that a thing gets, and whether the shelf has it already. It keeps its own where that is
    /// free, so that a shelf can go to and fro. Otherwise it gets the same other one at each import.
    async fn place(&mut self, id: &str) -> Result<(String, bool), Error> {
        let (shelf, mut here) = (&self.records.shelf, ItemId::from(id));
        let is_new = here.is_well_formed() && !self.ids.contains_key(id);
        require(is_new, shelf::Refusal::NotAnArchive)?;
        let used = loop {
            match self.records.store().use_of_id(shelf, here.as_str()).await? {
                IdUse::Taken => here = ItemId::derived(shelf, here.as_str()),
                used => break used,
            }
        };
        self.ids.insert(id.into(), here.as_str().into());
        Ok((here.as_str().into(), used == IdUse::Own))
    }

    async fn add<T: Entry>(
        &mut self,
        entries: Vec<Dated<T>>,
        among: Listed,
        fit: impl Fn(&HashMap<String, String>, T) -> Result<T, Error>,
    ) -> Result<(), Error> {
        let present = self.records.entries::<T>().await?;
        let mut ids: HashSet<_> = present.into_iter().map(|(row, _)| row.id).collect();
        for Dated { id, at, value } in entries {
            let (id, is_here) = self.place(&id).await?;
            if !is_here {
                ids.insert(id.clone());
                among.allows(ids.len())?;
                let row = self.records.new_row(&fit(&self.ids, value)?);
                let at = at.clamp(0, row.at);
                self.rows.push(FollowRow { id, at, ..row });
            }
        }
        Ok(())
    }

    /// Gives the story that its books are to point to, by its id in the archive.
    async fn add_story(
        &mut self,
        told: Told,
        child: &str,
        archive: &mut Unpacking<'_, impl Read + Seek>,
    ) -> Result<Option<(StoryId, Story)>, Error> {
        let (id, is_here) = self.place(told.id.as_str()).await?;
        let (id, records) = (StoryId::from(id), &self.records);
        archive.await_media(&told.id, &id).await?;
        if is_here {
            let found = records.store().followed_story(&records.shelf, &id).await?;
            return Ok(found.map(|(_, story)| (told.id, story)));
        }
        let today = records.platform().date();
        let episode = |(episode, words)| Episode { words, ..episode };
        let mut story = Story {
            id: id.clone(),
            date: told.at.clamp(0, today),
            changed_at: told.changed_at.clamp(0, today),
            revision: 0,
            filed: Some(id.clone()),
            head: Head {
                under_way: false,
                ..told.head
            },
            episodes: told.episodes.into_iter().map(episode).collect(),
        };
        archive.adopt_story(&mut story).await?;
        let row = FollowRow {
            kind: match told.notes.are_blank() {
                true => FollowKind::Unmarked,
                false => FollowKind::Story,
            },
            id: id.as_str().into(),
            parent: child.into(),
            at: story.date,
            revision: 0,
            summary: String::new(),
            body: String::new(),
        };
        self.noted.push((row, told.notes));
        Ok(Some((told.id, story)))
    }
}

/// A ready-made lesson has the same id everywhere.
fn lesson_here(ids: &HashMap<String, String>, id: LessonId) -> Option<LessonId> {
    let own = ids.get(id.as_str()).map(|here| here.as_str().into());
    own.or(plans::has(&id).then_some(id))
}
