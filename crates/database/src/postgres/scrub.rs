//! Writing the tables afresh, without the rows that were deleted.

use std::thread;
use std::time::Duration;

use super::session::Session;
use super::statistics;
use crate::sql::Sql;
use crate::{Error, schema, values};

const LOOKS: u32 = 50;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Whatever may still read rows from before the transaction `?1`. One that writes, in any database
/// of the server, holds back the rewrite's own snapshot. Plain vacuums hold nothing back.
const OLDER_READERS: &str = "SELECT 1 FROM (
        SELECT backend_xmin AS oldest FROM pg_stat_activity
        WHERE pid <> pg_backend_pid() AND (datname IS NULL OR datname = current_database())
            AND pid NOT IN (SELECT pid FROM pg_stat_progress_vacuum)
        UNION ALL SELECT xmin FROM pg_replication_slots
        UNION ALL SELECT CAST(pg_snapshot_xmin(pg_current_snapshot()) AS xid)
    ) AS readers WHERE age(oldest) >= age(CAST(CAST(?1 AS text) AS xid))";

pub(super) fn scrub(session: Session<'_>) -> Result<(), Error> {
    wait_for_older_readers(&Sql::Postgres(&session))?;
    // While a rewrite waits for a backup to end, every move would wait behind it.
    session.batch("SET lock_timeout = '1s'")?;
    let rewrite = |table| session.batch(&format!("VACUUM FULL {table}"));
    let scrubbed = (schema::tables(schema::LATEST)?.into_iter())
        .try_for_each(rewrite)
        .and_then(|()| statistics::scrub(session));
    session.batch("RESET lock_timeout").and(scrubbed)
}

/// A rewrite copies the deleted rows that any of them could see.
fn wait_for_older_readers(sql: &Sql<'_>) -> Result<(), Error> {
    let select = "SELECT CAST(CAST(pg_current_xact_id() AS xid) AS text)";
    let now: Option<String> = sql.row(select, values![])?;
    for _ in 0..LOOKS {
        if !sql.exists(OLDER_READERS, values![now])? {
            return Ok(());
        }
        thread::sleep(BETWEEN_LOOKS);
    }
    Err(Error::Postponed("an older transaction is open"))
}
