//! A machine's date can be wrong, by a flat battery or a slip. So nothing is judged old by today's
//! date alone, but by the last few days on which the store was used.

use database::{Sql, values};

use crate::{Error, Store};

/// In milliseconds.
pub const DAY: i64 = 24 * 3600 * 1000;
/// A wrong date has to last through this many days of use to be believed.
const DAYS_KEPT: i64 = 4;

/// In milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// It has surely come. What is deleted for good goes by this.
    pub surely: i64,
    /// Today, as far as the last days bear it out. What goes to the bin goes by this.
    pub likely: i64,
    /// It has surely not passed. A stay in the bin begins then.
    pub latest: i64,
}

pub(crate) fn calendar(sql: &Sql<'_>, date: i64) -> Result<Calendar, Error> {
    let days = sql.rows::<i64>("SELECT seen FROM days", values![])?;
    let surely = days.iter().copied().fold(date, i64::min);
    Ok(Calendar {
        surely,
        likely: date.min(surely + DAYS_KEPT * DAY),
        latest: days.into_iter().fold(date, i64::max),
    })
}

impl Store {
    pub async fn calendar(&self, date: i64) -> Result<Calendar, Error> {
        self.read(move |sql| calendar(sql, date)).await
    }

    /// Notes that the store was used on this day.
    pub async fn note_day(&self, date: i64) -> Result<(), Error> {
        self.write(move |sql| {
            let note = "INSERT INTO days SELECT (SELECT coalesce(max(turn), 0) + 1 FROM days), ?1
                WHERE NOT EXISTS (SELECT 1 FROM days WHERE seen / ?2 = ?1 / ?2)";
            if sql.execute(note, values![date, DAY])? == 0 {
                return Ok(());
            }
            let forget = "DELETE FROM days WHERE turn <= (SELECT max(turn) FROM days) - ?";
            sql.execute(forget, values![DAYS_KEPT])?;
            // A date that ran ahead would keep these for as long.
            let latest = calendar(sql, date)?.latest;
            for table in ["bin", "spared"] {
                let correct = format!("UPDATE {table} SET since = ?1 WHERE since > ?1");
                sql.execute(&correct, values![latest])?;
            }
            Ok(())
        })
        .await
    }
}
