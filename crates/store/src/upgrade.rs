//! Schema 5 kept a story's words in logs, books and the follow-up. Only the core can read those, so
//! it converts them one by one. Each conversion is a transaction, and is made once.

use story::{ChildId, Code, ItemId, Opening, Readers, ShelfId, Story, TokenHash};

use crate::follow::{self, FollowKind, FollowRow};
use crate::pictures::hold;
use crate::quota::OVERHEAD;
use crate::{Content, Error, Quota, Store, books, stories};
use database::{Sql, values};

/// Something that is still as schema 5 had it.
#[derive(Clone, Debug)]
pub enum Outdated {
    /// A row of the follow-up, about a table or a story.
    Row(FollowRow),
    /// With each record's date.
    Table(Code, Vec<(i64, String)>),
    Book(OldBook),
}

#[derive(Clone, Debug)]
pub struct OldBook {
    pub id: ItemId,
    pub body: String,
    /// Milliseconds since 1970.
    pub changed_at: i64,
    /// Whether it was made from a table, and so is no copy or import.
    pub is_from_table: bool,
    /// The stories of its game, if that table is still there.
    pub told: Vec<Story>,
}

const TABLE_ROWS: i64 = 1;
const TABLES: i64 = 2;
const STORY_ROWS: i64 = 3;
const BOOKS: i64 = 4;

impl Store {
    /// The next to convert, or to [pass over](Self::pass_over_outdated).
    pub async fn next_outdated(&self) -> Result<Option<Outdated>, Error> {
        loop {
            let next = "SELECT step, id FROM outdated ORDER BY step, id LIMIT 1";
            let Some((step, id)) = self
                .read(|sql| sql.row::<(i64, String)>(next, values![]))
                .await?
            else {
                return Ok(None);
            };
            let key = id.clone();
            match self.read(move |sql| read(sql, step, &key)).await {
                Ok(Some(outdated)) => return Ok(Some(outdated)),
                Ok(None) | Err(Error::Damaged) => self.convert(step, id, |_| Ok(())).await?,
                Err(error) => return Err(error),
            }
        }
    }

    /// Leaves as it is something that could not be read before either.
    pub async fn pass_over_outdated(&self, outdated: &Outdated) -> Result<(), Error> {
        let (step, id) = match outdated {
            Outdated::Row(row) => (step_of(row), row.id.as_str()),
            Outdated::Table(code, _) => (TABLES, code.as_str()),
            Outdated::Book(book) => (BOOKS, book.id.as_str()),
        };
        self.convert(step, id.into(), |_| Ok(())).await
    }

    /// The summary of a child's row, for a story that has to be given its teller.
    pub async fn outdated_child(&self, id: &ChildId) -> Result<Option<String>, Error> {
        let id = id.clone();
        self.read(move |sql| sql.row("SELECT summary FROM follow WHERE id = ?", values![id]))
            .await
    }

    /// `story` is added unless its table has given it already.
    pub async fn convert_row(&self, row: FollowRow, story: Option<Story>) -> Result<(), Error> {
        self.convert(step_of(&row), row.id.clone(), move |sql| {
            story
                .iter()
                .try_for_each(|story| stories::insert(sql, story, None))?;
            let size = OVERHEAD + (row.summary.len() + row.body.len()) as u64;
            let update = "UPDATE follow SET summary = ?, body = ?, size = ? WHERE id = ?";
            sql.execute(update, values![row.summary, row.body, size, row.id])
                .map(drop)
        })
        .await
    }

    pub async fn convert_table(
        &self,
        code: Code,
        records: Vec<String>,
        told: Vec<(Opening, Story)>,
        readers: Vec<Readers<TokenHash>>,
    ) -> Result<(), Error> {
        self.convert(TABLES, code.as_str().into(), move |sql| {
            for (seq, record) in records.iter().enumerate() {
                let update =
                    "UPDATE log SET record = ?1 WHERE code = ?2 AND seq = ?3 AND record <> ?1";
                sql.execute(update, values![record, code, seq])?;
            }
            for (opening, story) in &told {
                stories::insert(sql, story, Some((code, opening)))?;
            }
            readers
                .iter()
                .try_for_each(|readers| books::serve_readers(sql, code, Some(readers), 0))
        })
        .await
    }

    pub async fn convert_book(&self, id: ItemId, content: Content) -> Result<(), Error> {
        self.convert(BOOKS, id.as_str().into(), move |sql| {
            stories::bind(sql, id.as_str(), &content.stories, &content.chapters)?;
            hold(sql, id.as_str(), &[])?;
            let update = "UPDATE items SET summary = '', words = '', body = ?, size = ? WHERE id = ? RETURNING shelf";
            let size = OVERHEAD + content.body.len() as u64;
            let shelf = sql.row::<ShelfId>(update, values![content.body, size, id])?;
            // Weighing reads a whole shelf, so it waits for the shelf's last book.
            // As a join, this would go through every book that is left, on any shelf.
            let waiting = "SELECT 1 FROM items
                WHERE (SELECT 1 FROM outdated WHERE step = ? AND id = items.id) = 1 AND shelf = ?";
            match shelf {
                Some(shelf) if !sql.exists(waiting, values![BOOKS, shelf])? => Quota::NONE.weigh(sql, &shelf),
                _ => Ok(()),
            }
        })
        .await
    }

    /// Another server that has just started may have done it first.
    async fn convert(
        &self,
        step: i64,
        id: String,
        work: impl FnOnce(&Sql<'_>) -> Result<(), Error> + Send + 'static,
    ) -> Result<(), Error> {
        let strike = "DELETE FROM outdated WHERE step = ? AND id = ?";
        self.write(move |sql| match sql.execute(strike, values![step, id])? {
            0 => Ok(()),
            _ => work(sql),
        })
        .await
    }
}

fn step_of(row: &FollowRow) -> i64 {
    match row.kind {
        FollowKind::Table => TABLE_ROWS,
        _ => STORY_ROWS,
    }
}

fn read(sql: &Sql<'_>, step: i64, id: &str) -> Result<Option<Outdated>, Error> {
    let row = |kind| {
        let select = "SELECT id, parent, at, revision, summary, body FROM follow WHERE id = ?";
        let columns = sql.row(select, values![id])?;
        Ok(columns.map(|columns| Outdated::Row(follow::row(kind, columns))))
    };
    match step {
        TABLE_ROWS => row(FollowKind::Table),
        STORY_ROWS => row(FollowKind::Story),
        TABLES => {
            let select = "SELECT seq, at, record FROM log WHERE code = ? ORDER BY seq";
            let log = sql
                .rows::<(usize, i64, String)>(select, values![id])?
                .into_iter()
                .enumerate();
            let in_place = |(place, (seq, at, record))| (place == seq).then_some((at, record));
            let log: Option<Vec<_>> = log.map(in_place).collect();
            Ok(id
                .parse()
                .ok()
                .zip(log)
                .map(|(code, log)| Outdated::Table(code, log)))
        }
        _ => {
            let select = "SELECT origin, body, changed_at FROM items WHERE id = ?";
            let Some((origin, body, changed_at)) =
                sql.row::<(Option<String>, String, i64)>(select, values![id])?
            else {
                return Ok(None);
            };
            Ok(Some(Outdated::Book(OldBook {
                id: id.into(),
                body,
                changed_at,
                is_from_table: origin.is_some(),
                told: told_in(sql, origin.as_deref().unwrap_or_default())?,
            })))
        }
    }
}

/// An origin is a table's code, the date of its opening, and a game's number.
fn told_in(sql: &Sql<'_>, origin: &str) -> Result<Vec<Story>, Error> {
    let [code, opened, game] = origin.split('/').collect::<Vec<_>>()[..] else {
        return Ok(Vec::new());
    };
    let [opened, game] = [opened, game].map(|number| number.parse::<i64>().ok());
    let of_that_game = "code = ?1 AND game = ?2
        AND EXISTS (SELECT 1 FROM log WHERE log.code = ?1 AND seq = 0 AND log.at = ?3)";
    stories::stories(sql, of_that_game, values![code, game, opened])
}
