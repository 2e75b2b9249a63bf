//! No quota is asked here: what was told is never refused for lack of room.

use decks::GameKind;
use serde::Serialize;
use story::{
    Change, Code, Episode, Head, Opening, PictureId, Stage, Story, StoryId, Telling, Writing,
};

use crate::Error;
use crate::pictures::hold_one;
use crate::quota::OVERHEAD;
use database::{Sql, values};

/// Whether it touches nothing but its own stories' episodes, and so no shelf, book or picture.
pub(crate) fn changes_only_episodes(writing: &Writing) -> bool {
    let is_plain = |change: &Change| {
        let episodes = change.episodes.iter().flat_map(|(_, episodes)| episodes);
        change.head.is_none()
            && PictureId::all_on(episodes.flat_map(|episode| &episode.cards)).is_empty()
    };
    writing.readers.is_none() && writing.changes.iter().all(is_plain)
}

/// Does nothing to a story that has been erased.
pub(crate) fn change(sql: &Sql<'_>, code: Code, change: &Change, at: i64) -> Result<(), Error> {
    if let Some((opening, story)) = change.opened(at) {
        insert(sql, &story, Some((code, &opening)))?;
    }
    let Change {
        story: id,
        head,
        episodes,
        ..
    } = change;
    let (from, episodes) = episodes
        .as_ref()
        .map_or((usize::MAX, &[][..]), |(from, all)| (*from, all));
    let rows = rows(episodes);
    let update = "UPDATE stories SET revision = revision + 1, changed_at = ?2,
        head = coalesce(?3, head), stage = coalesce(
            (SELECT 2 FROM story_media WHERE story = ?1 LIMIT 1), ?4, stage),
        telling = coalesce(?7, telling),
        size = size + ?5 - CAST((SELECT coalesce(sum(octet_length(about) + octet_length(words)), 0)
            FROM episodes WHERE story = ?1 AND place >= ?6) AS BIGINT)
        WHERE id = ?1";
    let (json, stage) = (head.as_ref().map(json), head.as_ref().map(stage));
    let telling = head.as_ref().map(telling);
    if sql.execute(
        update,
        values![id, at, json, stage, size(&rows), from, telling],
    )? == 0
    {
        return Ok(());
    }
    sql.execute(
        "DELETE FROM episodes WHERE story = ? AND place >= ?",
        values![id, from + rows.len()],
    )?;
    put_episodes(sql, id, from, &rows)?;
    hold_pictures(sql, id, head.as_ref(), episodes)
}

/// Adds a whole story, unless it is there. A followed child's gets its row in the follow-up.
pub(crate) fn insert(
    sql: &Sql<'_>,
    story: &Story,
    told_at: Option<(Code, &Opening)>,
) -> Result<(), Error> {
    let Story {
        id,
        date,
        changed_at,
        revision,
        filed,
        head,
        episodes,
    } = story;
    let (code, opening) = told_at.unzip();
    let (game, place) = opening.map_or((0, 0), |opening| (opening.game, opening.place));
    let (child, rows) = (
        opening.and_then(|opening| opening.child.as_ref()),
        rows(episodes),
    );
    let kind = match head.game {
        GameKind::Tale => "tale",
        GameKind::Builder => "builder",
    };
    let insert = "INSERT INTO stories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    let telling = telling(head);
    let (stage, size, json) = (stage(head), OVERHEAD + size(&rows), json(head));
    let values = values![
        id, kind, code, game, place, child, filed, date, changed_at, revision, stage, size, json,
        telling
    ];
    if sql.execute(insert, values)? == 0 {
        return Ok(());
    }
    if child.is_some() {
        let file = "INSERT INTO follow
            SELECT ?1, child.shelf, 'unmarked', child.id, ?2, 1, ?3, '', sitting.body
            FROM follow AS child JOIN follow AS sitting ON sitting.shelf = child.shelf
            WHERE child.id = ?4 AND sitting.kind = 'table' AND sitting.parent = ?5
            ORDER BY sitting.at DESC LIMIT 1
            ON CONFLICT DO NOTHING";
        sql.execute(file, values![id, date, OVERHEAD, child, code])?;
    }
    put_episodes(sql, id, 0, &rows)?;
    hold_pictures(sql, id, Some(head), episodes)
}

/// Makes a new book point to these chapters. One whose story has just been erased is left out.
pub(crate) fn bind(
    sql: &Sql<'_>,
    book: &str,
    new: &[Story],
    chapters: &[(StoryId, String)],
) -> Result<(), Error> {
    new.iter().try_for_each(|story| insert(sql, story, None))?;
    let point =
        "INSERT INTO chapters SELECT ?, id, ?, ? FROM stories WHERE id = ? ON CONFLICT DO NOTHING";
    for (place, (story, changes)) in chapters.iter().enumerate() {
        sql.execute(point, values![book, place, changes, story])?;
    }
    Ok(())
}

/// As the column has it, so that a statement can compare it.
fn stage(head: &Head) -> i64 {
    match head.stage {
        Stage::Untold => 0,
        Stage::PassedOver => 1,
        Stage::Told => 2,
    }
}

fn telling(head: &Head) -> &'static str {
    match head.telling {
        Telling::Model => "model",
        Telling::Retelling { .. } => "retelling",
        Telling::Invention => "invention",
    }
}

fn json(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("stories have only string keys")
}

fn rows(episodes: &[Episode]) -> Vec<(String, &str)> {
    episodes
        .iter()
        .map(|episode| (json(episode), &*episode.words))
        .collect()
}

fn size(rows: &[(String, &str)]) -> u64 {
    rows.iter()
        .map(|(about, words)| (about.len() + words.len()) as u64)
        .sum()
}

fn put_episodes(
    sql: &Sql<'_>,
    id: &StoryId,
    from: usize,
    rows: &[(String, &str)],
) -> Result<(), Error> {
    for (after, (about, words)) in rows.iter().enumerate() {
        sql.execute(
            "INSERT INTO episodes VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (story, place) DO UPDATE SET about = ?3, words = ?4",
            values![id, from + after, about, words],
        )?;
    }
    Ok(())
}

/// A card whose photo is gone shows its family's picture, so that is no reason to lose a story.
fn hold_pictures(
    sql: &Sql<'_>,
    id: &StoryId,
    head: Option<&Head>,
    episodes: &[Episode],
) -> Result<(), Error> {
    let cards = episodes.iter().flat_map(|episode| &episode.cards);
    let pictures = PictureId::all_on(cards.chain(head.and_then(|head| head.ending.as_ref())));
    pictures
        .iter()
        .try_for_each(|picture| hold_one(sql, id.as_str(), picture).map(drop))
}
