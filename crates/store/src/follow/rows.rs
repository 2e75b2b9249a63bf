//! Reading and changing rows. Each function names the shelf, so a caller cannot reach another's.

use super::{FollowKind, FollowRow, LogEnd};
use crate::shelf::OVERHEAD;
use crate::sql::{Sql, values};
use crate::{Error, Quota, Store};

const COLUMNS: &str = "id, parent, at, revision, summary";

type Columns = (String, String, i64, u32, String, String);

impl FollowKind {
    fn row(self, (id, parent, at, revision, summary, body): Columns) -> FollowRow {
        FollowRow {
            kind: self,
            id,
            parent,
            at,
            revision,
            summary,
            body,
        }
    }
}

impl Store {
    /// Oldest first, without their bodies.
    pub async fn follow_rows(
        &self,
        shelf: &str,
        kind: FollowKind,
        parent: Option<&str>,
    ) -> Result<Vec<FollowRow>, Error> {
        let condition = parent.map(|parent| ("parent", parent));
        self.follow_where(shelf, kind, condition, "''").await
    }

    /// Oldest first.
    pub async fn whole_follow_rows(
        &self,
        shelf: &str,
        kind: FollowKind,
        parent: &str,
    ) -> Result<Vec<FollowRow>, Error> {
        self.follow_where(shelf, kind, Some(("parent", parent)), "body")
            .await
    }

    pub async fn follow_row(
        &self,
        shelf: &str,
        kind: FollowKind,
        id: &str,
    ) -> Result<Option<FollowRow>, Error> {
        let found = self.follow_where(shelf, kind, Some(("id", id)), "body");
        Ok(found.await?.pop())
    }

    /// For each child that has stories: its id, their number, and the date of the last.
    pub async fn story_counts(&self, shelf: &str) -> Result<Vec<(String, u32, i64)>, Error> {
        let shelf = shelf.to_owned();
        let select = "SELECT parent, count(*), max(at) FROM follow
            WHERE shelf = ? AND kind = 'story' GROUP BY parent";
        self.read(move |sql| sql.rows(select, values![shelf])).await
    }

    /// The ids of the shelves that have tables to file, a retention period or a deletion to finish.
    pub async fn shelves_to_tend(&self) -> Result<Vec<String>, Error> {
        let select =
            "SELECT DISTINCT shelf FROM follow WHERE kind IN ('table', 'retention', 'erasure')";
        self.read(move |sql| sql.rows(select, values![])).await
    }

    /// Saves `saved` and deletes the ids in `deleted`, all or nothing. A row that has changed or
    /// gone since its `revision` was read is a `Conflict`.
    pub async fn change_follow(
        &self,
        shelf: &str,
        saved: Vec<FollowRow>,
        deleted: Vec<String>,
        quota: Quota,
    ) -> Result<(), Error> {
        let shelf = shelf.to_owned();
        self.write(move |sql| {
            saved.iter().try_for_each(|row| save(sql, &shelf, row))?;
            for id in deleted {
                let delete = "DELETE FROM follow WHERE shelf = ? AND id = ?";
                sql.execute(delete, values![shelf, id])?;
            }
            quota.weigh(sql, &shelf)
        })
        .await
    }

    /// One for each code.
    pub async fn log_ends(&self, codes: Vec<String>) -> Result<Vec<LogEnd>, Error> {
        let select = "SELECT seq + 1, at FROM log WHERE code = ? ORDER BY seq DESC LIMIT 1";
        self.read(move |sql| {
            let end = |code: &String| {
                let (records, at) = sql.row(select, values![code])?.unwrap_or_default();
                Ok(LogEnd { records, at })
            };
            codes.iter().map(end).collect()
        })
        .await
    }

    /// When a table's record was stored.
    pub async fn record_date(&self, code: &str, seq: u32) -> Result<i64, Error> {
        let code = code.to_owned();
        let select = "SELECT at FROM log WHERE code = ? AND seq = ?";
        self.read(move |sql| sql.row(select, values![code, seq])?.ok_or(Error::Missing))
            .await
    }

    async fn follow_where(
        &self,
        shelf: &str,
        kind: FollowKind,
        condition: Option<(&'static str, &str)>,
        body: &str,
    ) -> Result<Vec<FollowRow>, Error> {
        let (column, value) = condition.unwrap_or(("shelf", shelf));
        let select = format!(
            "SELECT {COLUMNS}, {body} FROM follow
            WHERE shelf = ? AND kind = ? AND {column} = ? ORDER BY at, id"
        );
        let (shelf, value) = (shelf.to_owned(), value.to_owned());
        self.read(move |sql| {
            let rows = sql.rows(&select, values![shelf, kind.name(), value])?;
            Ok(rows.into_iter().map(|row| kind.row(row)).collect())
        })
        .await
    }
}

fn save(sql: &Sql<'_>, shelf: &str, row: &FollowRow) -> Result<(), Error> {
    let statement = match row.revision {
        0 => {
            "INSERT INTO follow VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO NOTHING"
        }
        _ => {
            "UPDATE follow SET kind = ?3, parent = ?4, at = ?5, revision = ?6, size = ?7,
            summary = ?8, body = ?9 WHERE id = ?1 AND shelf = ?2 AND revision + 1 = ?6"
        }
    };
    let size = OVERHEAD + (row.summary.len() + row.body.len()) as u64;
    let (kind, revision) = (row.kind.name(), row.revision + 1);
    let changed = sql.execute(
        statement,
        values![
            row.id,
            shelf,
            kind,
            row.parent,
            row.at,
            revision,
            size,
            row.summary,
            row.body
        ],
    )?;
    match changed {
        0 => Err(Error::Conflict),
        _ => Ok(()),
    }
}
