use std::collections::{HashMap, HashSet};

use database::{Sql, Value, values};
use rules::Seat;
use story::{Code, ItemId, Medium, MediumId, MediumKind, ShelfId, StoryId};

use crate::quota::NOT_IN_BIN;
use crate::stories::SHOWN;
use crate::{Error, Store};

/// How a chapter's changes start when it came by a link that gave no voices.
pub const SILENT: &str = r#"{"silent":true"#;

/// On a row of `media`: whether it is for `shelf`, given the `chapters` of its story that count.
fn is_for(shelf: &str, chapters: &str) -> String {
    format!(
        "(story_media.shelf = {shelf} OR story_media.shelf = '' AND (media.kind = 'drawing'
            OR coalesce((SELECT min(CASE WHEN changes LIKE '{SILENT}%' THEN 1 ELSE 0 END)
                FROM chapters WHERE chapters.story = story_media.story AND {chapters}), 0) = 0))"
    )
}

/// The ways in which a shelf has a story.
#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub in_a_book: bool,
    pub followed: bool,
}

type Row = (
    StoryId,
    MediumId,
    String,
    String,
    Option<u32>,
    i64,
    u32,
    u32,
);

pub(super) fn name(kind: MediumKind) -> &'static str {
    match kind {
        MediumKind::Voice => "voice",
        MediumKind::Drawing => "drawing",
    }
}

fn by_story(
    sql: &Sql<'_>,
    condition: &str,
    values: &[Value<'_>],
) -> Result<HashMap<StoryId, Vec<Medium>>, Error> {
    let select = format!(
        "SELECT story, id, kind, spot, seat, at, millis, size
        FROM story_media JOIN media ON id = medium WHERE {condition} ORDER BY at, id"
    );
    let mut all = HashMap::<_, Vec<_>>::new();
    for (story, id, kind, spot, seat, at, millis, size) in sql.rows::<Row>(&select, values)? {
        let kinds = [MediumKind::Voice, MediumKind::Drawing];
        let kind = kinds.into_iter().find(|&known| name(known) == kind);
        all.entry(story).or_default().push(Medium {
            id,
            kind: kind.ok_or(Error::Damaged)?,
            spot: spot.into(),
            seat: seat.and_then(|seat| seat.try_into().ok()).map(Seat),
            at,
            millis,
            size,
        });
    }
    Ok(all)
}

pub(super) fn media_of(
    sql: &Sql<'_>,
    story: &StoryId,
    shelf: Option<&ShelfId>,
) -> Result<Vec<Medium>, Error> {
    let books = "book IN (SELECT items.id FROM items WHERE items.shelf = ?2)
        AND NOT EXISTS (SELECT 1 FROM follow WHERE follow.id = ?1 AND follow.shelf = ?2)";
    let condition = format!("story = ?1 AND {}", is_for("?2", books));
    let mut all = by_story(sql, &condition, values![story, shelf])?;
    Ok(all.remove(story).unwrap_or_default())
}

impl Store {
    /// Oldest first: those that were made at its table, and those that this shelf added.
    pub async fn media_of(
        &self,
        story: &StoryId,
        shelf: Option<&ShelfId>,
    ) -> Result<Vec<Medium>, Error> {
        let (story, shelf) = (story.clone(), shelf.cloned());
        self.read(move |sql| media_of(sql, &story, shelf.as_ref()))
            .await
    }

    /// The same, for each of a book's stories that has any.
    pub async fn media_of_book(
        &self,
        book: &ItemId,
    ) -> Result<HashMap<StoryId, Vec<Medium>>, Error> {
        let book = book.clone();
        let condition = format!(
            "story IN (SELECT id FROM chapters JOIN stories ON id = chapters.story
                WHERE book = ?1 AND {SHOWN})
            AND {}",
            is_for(
                "(SELECT items.shelf FROM items WHERE items.id = ?1)",
                "book = ?1"
            )
        );
        self.read(move |sql| by_story(sql, &condition, values![book]))
            .await
    }

    /// Its bytes, whoever asks: the id is to come from a list that they may have.
    pub async fn medium(&self, id: &MediumId) -> Result<Option<Vec<u8>>, Error> {
        let (id, select) = (id.clone(), "SELECT bytes FROM media_bytes WHERE id = ?");
        self.read(move |sql| sql.row(select, values![id])).await
    }

    /// Those of a story that a shelf, or the hash of a token, may take out.
    pub async fn media_kept_by(
        &self,
        story: &StoryId,
        keeper: String,
    ) -> Result<HashSet<MediumId>, Error> {
        let story = story.clone();
        let select = "SELECT medium FROM story_media JOIN media_keepers USING (medium)
            WHERE story = ? AND keeper = ?";
        self.read(move |sql| {
            Ok(HashSet::from_iter(
                sql.rows(select, values![story, keeper])?,
            ))
        })
        .await
    }

    pub async fn is_told_at(&self, story: &StoryId, code: Code) -> Result<bool, Error> {
        let story = story.clone();
        let select = format!("SELECT 1 FROM stories WHERE id = ? AND code = ? AND {SHOWN}");
        self.read(move |sql| sql.exists(&select, values![story, code]))
            .await
    }

    /// What is in the bin does not count.
    pub async fn holding(&self, shelf: &ShelfId, story: &StoryId) -> Result<Holding, Error> {
        let (shelf, story) = (shelf.clone(), story.clone());
        self.read(move |sql| {
            let holds = |rows: &str| {
                let select = format!(
                    "SELECT 1 FROM {rows} AND shelf = ?2 AND {NOT_IN_BIN}
                    AND EXISTS (SELECT 1 FROM stories WHERE id = ?1 AND {SHOWN})"
                );
                sql.exists(&select, values![story, shelf])
            };
            Ok(Holding {
                in_a_book: holds("chapters JOIN items ON id = book WHERE story = ?1")?,
                followed: holds("follow WHERE id = ?1")?,
            })
        })
        .await
    }
}
