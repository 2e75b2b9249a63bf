//! What is too old goes to the bin, and what has been there long enough goes for good.

use std::collections::BTreeSet;
use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use shelf::bin::DAYS_IN_BIN;
use store::{BinKind, Calendar, Cause, DAY};

use crate::{Core, Problem};

/// A host calls it when it starts, and then every hour.
pub async fn sweep(core: &Core) {
    let (store, date) = (&core.store, core.platform.date());
    store.keep_room();
    report("the day could not be noted", store.note_day(date).await);
    let Some(calendar) = report("the days could not be read", store.calendar(date).await) else {
        return;
    };
    let long_ago = calendar.surely - DAYS_IN_BIN * DAY;
    report(
        "reprieves could not be ended",
        store.end_reprieves(long_ago).await,
    );
    report(
        "the bin could not be emptied",
        empty_bin(core, long_ago).await,
    );
    let followed = follow::retention::sweep(&core.shelves, &*core.hosting).await;
    report("follow-ups could not be swept", followed);
    report(
        "old tables could not be deleted",
        bin_old_tables(core, calendar).await,
    );
    // A day is ample for an upload to reach a deck, and for a pack to reach a table.
    let unused = store.sweep_shelves(calendar.surely - DAY).await;
    report("unused pictures and packs could not be deleted", unused);
}

/// A host calls it when it starts, and then every minute.
pub async fn finish_erasures(core: &Core) {
    let finished = follow::erasure::finish_all(&core.shelves, &*core.hosting).await;
    report("erasures could not be finished", finished);
}

/// A step that fails does not stop the others.
fn report<T>(step: &str, outcome: Result<T, impl Into<Problem>>) -> Option<T> {
    let warn = |problem: Problem| tracing::warn!(?problem, "{step}");
    outcome.map_err(Into::into).map_err(warn).ok()
}

async fn bin_old_tables(core: &Core, calendar: Calendar) -> Result<(), Problem> {
    let moment = calendar.likely - i64::from(core.settings.keep_days) * DAY;
    for code in core.store.idle_since(moment).await? {
        if !core.hosting.is_live(code) {
            // A damaged log has no host that can be found, and may even make the rules panic.
            let host = AssertUnwindSafe(core.host_of(code)).catch_unwind().await;
            let host = host.ok().and_then(Result::ok).flatten();
            core.bin_table(code, host, Cause::Age).await?;
        }
    }
    Ok(())
}

async fn empty_bin(core: &Core, moment: i64) -> Result<(), Problem> {
    let mut follow_ups = BTreeSet::new();
    for binned in core.store.binned_before(moment).await? {
        match binned.kind {
            BinKind::Record => _ = follow_ups.insert(binned.keeper),
            _ => {
                _ = report(
                    "something stays in the bin",
                    core.delete_for_good(binned).await,
                )
            }
        }
    }
    for shelf in follow_ups {
        let erased = follow::bin::expire(&core.shelves, &*core.hosting, shelf, moment).await;
        report("something stays in a follow-up's bin", erased);
    }
    Ok(())
}
