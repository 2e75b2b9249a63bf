use std::io::{Seek, Write};

use shelf::Owner;
use shelf::archive::Packing;
use store::{FollowKind, FollowRow};
use story::{PictureId, Stage, Story};

use super::{Dated, INDEX, Index, Told, story_entry};
use crate::notes::Notes;
use crate::records::{Entry, Records};
use crate::{Error, retention};

/// Returns how many things were left out, for being damaged.
pub async fn export(
    owner: &Owner,
    records: &Records,
    file: impl Write + Seek,
) -> Result<usize, Error> {
    let (mut archive, mut stories) = (Packing::new(owner, file), 0);
    for kind in [FollowKind::Story, FollowKind::Unmarked] {
        for id in ids(records, &mut archive, kind).await? {
            let read = records
                .store()
                .followed_story(&records.shelf, &id.into())
                .await;
            let read = read.and_then(|found| found.map(with_notes).transpose());
            let Some((row, story, notes)) = archive.whole(read)?.flatten() else {
                continue;
            };
            if kind == FollowKind::Unmarked && story.head.stage == Stage::Untold {
                continue;
            }
            let cards = story.cards().chain(&story.head.ending);
            archive.photos(PictureId::all_on(cards)).await?;
            archive.media(&story.id).await?;
            archive.json(&story_entry(stories), &told(row, story, notes))?;
            stories += 1;
        }
    }
    let index = Index {
        name: owner.shelf.name.clone().unwrap_or_default(),
        children: entries(records, &mut archive).await?,
        groups: entries(records, &mut archive).await?,
        lessons: entries(records, &mut archive).await?,
        models: entries(records, &mut archive).await?,
        retention_months: retention::months(records).await.unwrap_or_default(),
        stories,
    };
    for Dated { value, .. } in &index.models {
        archive.photos(value.photos()).await?;
    }
    archive.json(INDEX, &index)?;
    Ok(archive.finish().await?)
}

fn with_notes((row, story): (FollowRow, Story)) -> Result<(FollowRow, Story, Notes), store::Error> {
    let notes = serde_json::from_str(&row.body).map_err(|_| store::Error::Damaged)?;
    Ok((row, story, notes))
}

fn told(row: FollowRow, story: Story, notes: Notes) -> Told {
    let with_words = |mut episode: story::Episode| {
        let words = std::mem::take(&mut episode.words);
        (episode, words)
    };
    Told {
        id: story.id,
        child: row.parent.into(),
        at: row.at,
        changed_at: story.changed_at,
        head: story.head,
        episodes: story.episodes.into_iter().map(with_words).collect(),
        notes,
    }
}

async fn ids(
    records: &Records,
    archive: &mut Packing<'_, impl Write + Seek>,
    kind: FollowKind,
) -> Result<Vec<String>, Error> {
    let (ids, damaged) = (records.store().readable_follow_ids(&records.shelf, kind)).await?;
    archive.damaged += damaged;
    Ok(ids)
}

/// One at a time, so that a damaged one costs no other.
async fn entries<T: Entry>(
    records: &Records,
    archive: &mut Packing<'_, impl Write + Seek>,
) -> Result<Vec<Dated<T>>, Error> {
    let dated = |FollowRow {
                     id, at, summary, ..
                 }| {
        let value = serde_json::from_str(&summary).map_err(|_| store::Error::Damaged)?;
        Ok(Dated { id, at, value })
    };
    let mut entries = Vec::new();
    for id in ids(records, archive, T::KIND).await? {
        let read = records
            .store()
            .follow_row(&records.shelf, T::KIND, &id)
            .await;
        entries.extend(
            archive
                .whole(read.and_then(|row| row.map(dated).transpose()))?
                .flatten(),
        );
    }
    Ok(entries)
}
