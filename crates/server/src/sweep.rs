//! The hourly deletion of what is too old to keep.

use std::sync::Arc;
use std::time::Duration;

use crate::app::{App, date};
use crate::follow;

const EVERY: Duration = Duration::from_secs(3600);
const MILLIS_IN_A_DAY: i64 = 24 * 3600 * 1000;

/// Runs for ever.
pub(crate) async fn sweep(app: &Arc<App>) {
    let mut ticks = tokio::time::interval(EVERY);
    loop {
        ticks.tick().await;
        // A table may hold stories that only the follow-up's sweep would file.
        if let Err(error) = follow::sweep(app).await {
            tracing::warn!(%error, "follow-ups could not be swept, so old tables are kept");
        } else if let Err(error) = delete_old_tables(app).await {
            tracing::warn!(%error, "old tables could not be deleted");
        }
        // A day is ample for an upload to reach a deck, and for a pack to reach a table.
        if let Err(error) = app.store.sweep_shelves(date() - MILLIS_IN_A_DAY).await {
            tracing::warn!(%error, "unused pictures and packs could not be deleted");
        }
    }
}

async fn delete_old_tables(app: &App) -> Result<(), store::Error> {
    let moment = date() - i64::from(app.config.keep_days) * MILLIS_IN_A_DAY;
    for code in app.store.idle_since(moment).await? {
        if !code.parse().is_ok_and(|code| app.tables.is_live(code)) {
            app.store.delete_if_idle_since(&code, moment).await?;
        }
    }
    Ok(())
}
