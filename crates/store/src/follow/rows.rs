//! Reading and changing rows. Each function names the shelf, so a caller cannot reach another's.

use story::{Code, ShelfId};

use super::{FollowKind, FollowRow, LogEnd};
use crate::pictures::hold;
use crate::quota::{NOT_IN_BIN, OVERHEAD};
use crate::shelf::end_uploads;
use crate::{Binned, Error, Quota, Store};
use database::{Sql, values};

const COLUMNS: &str = "id, parent, at, revision, summary";

type Columns = (String, String, i64, u32, String, String);

pub(crate) fn row(
    kind: FollowKind,
    (id, parent, at, revision, summary, body): Columns,
) -> FollowRow {
    FollowRow {
        kind,
        id,
        parent,
        at,
        revision,
        summary,
        body,
    }
}

impl Store {
    /// Oldest first. Only a table's comes with its body, which is small.
    pub async fn follow_rows(
        &self,
        shelf: &ShelfId,
        kind: FollowKind,
        parent: Option<&str>,
    ) -> Result<Vec<FollowRow>, Error> {
        let condition = parent.map(|parent| ("parent", parent));
        let body = if kind == FollowKind::Table {
            "body"
        } else {
            "''"
        };
        self.follow_where(shelf, kind, condition, body).await
    }

    pub async fn follow_row(
        &self,
        shelf: &ShelfId,
        kind: FollowKind,
        id: &str,
    ) -> Result<Option<FollowRow>, Error> {
        let found = self.follow_where(shelf, kind, Some(("id", id)), "body");
        Ok(found.await?.pop())
    }

    /// The rows of this shelf that are in its bin, without their bodies, the last deleted first.
    pub async fn binned_rows(&self, shelf: &ShelfId) -> Result<Vec<(Binned, FollowRow)>, Error> {
        let bin = self.bin_of(shelf).await?;
        let select = format!("SELECT {COLUMNS}, kind FROM follow WHERE shelf = ? AND id = ?");
        self.read(move |sql| {
            let with_row = |binned: Binned| {
                let found = sql.row::<Columns>(&select, values![binned.keeper, binned.thing])?;
                Ok(found.and_then(|mut columns| {
                    let name = std::mem::take(&mut columns.5);
                    let kind = FollowKind::BINNED
                        .into_iter()
                        .find(|kind| kind.name() == name)?;
                    Some((binned, row(kind, columns)))
                }))
            };
            bin.into_iter()
                .map(with_row)
                .filter_map(Result::transpose)
                .collect()
        })
        .await
    }

    /// The ids of the shelves that have a row of this kind.
    pub async fn shelves_with(&self, kind: FollowKind) -> Result<Vec<ShelfId>, Error> {
        let select = "SELECT DISTINCT shelf FROM follow WHERE kind = ?";
        self.read(move |sql| sql.rows(select, values![kind.name()]))
            .await
    }

    /// Saves `saved` and deletes the ids in `deleted`, all or nothing. A row that has changed or
    /// gone since its `revision` was read is a `Conflict`.
    pub async fn change_follow(
        &self,
        shelf: &ShelfId,
        saved: Vec<FollowRow>,
        deleted: Vec<String>,
        quota: Quota,
    ) -> Result<(), Error> {
        let shelf = shelf.to_owned();
        self.write(move |sql| {
            saved.iter().try_for_each(|row| save(sql, &shelf, row))?;
            for id in deleted {
                let delete = "DELETE FROM follow WHERE shelf = ? AND id = ?";
                if sql.execute(delete, values![shelf, id])? > 0 {
                    hold(sql, &id, &[])?;
                }
                sql.execute(
                    "DELETE FROM bin WHERE keeper = ? AND thing = ?",
                    values![shelf, id],
                )?;
            }
            quota.weigh(sql, &shelf)
        })
        .await
    }

    /// One for each code.
    pub async fn log_ends(&self, codes: Vec<Code>) -> Result<Vec<LogEnd>, Error> {
        let select = "SELECT seq + 1, at FROM log WHERE code = ? ORDER BY seq DESC LIMIT 1";
        self.read(move |sql| {
            let end = |code: &Code| {
                let (records, at) = sql.row(select, values![code])?.unwrap_or_default();
                Ok(LogEnd { records, at })
            };
            codes.iter().map(end).collect()
        })
        .await
    }

    async fn follow_where(
        &self,
        shelf: &ShelfId,
        kind: FollowKind,
        condition: Option<(&'static str, &str)>,
        body: &str,
    ) -> Result<Vec<FollowRow>, Error> {
        let (column, value) = condition.unwrap_or(("shelf", shelf.as_str()));
        let select = format!(
            "SELECT {COLUMNS}, {body} FROM follow
            WHERE shelf = ? AND kind = ? AND {column} = ? AND {NOT_IN_BIN} ORDER BY at, id"
        );
        let (shelf, value) = (shelf.to_owned(), value.to_owned());
        self.read(move |sql| {
            let rows = sql.rows(&select, values![shelf, kind.name(), value])?;
            Ok(rows.into_iter().map(|columns| row(kind, columns)).collect())
        })
        .await
    }
}

pub(super) fn save(sql: &Sql<'_>, shelf: &ShelfId, row: &FollowRow) -> Result<(), Error> {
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
        _ if row.kind == FollowKind::Model => {
            let photos = Vec::from_iter(row.body.lines().map(Into::into));
            hold(sql, &row.id, &photos)?;
            end_uploads(sql, shelf, &photos)
        }
        _ => Ok(()),
    }
}
