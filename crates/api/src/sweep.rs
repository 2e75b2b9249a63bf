//! The deletion of what is too old to keep.

use crate::Core;

const MILLIS_IN_A_DAY: i64 = 24 * 3600 * 1000;

/// A host calls it when it starts, and then every hour.
pub async fn sweep(core: &Core) {
    if let Err(error) = follow::retention::sweep(&core.shelves, &*core.hosting).await {
        tracing::warn!(%error, "follow-ups could not be swept");
    }
    if let Err(error) = delete_old_tables(core).await {
        tracing::warn!(%error, "old tables could not be deleted");
    }
    // A day is ample for an upload to reach a deck, and for a pack to reach a table.
    if let Err(error) = core
        .store
        .sweep_shelves(core.platform.date() - MILLIS_IN_A_DAY)
        .await
    {
        tracing::warn!(%error, "unused pictures and packs could not be deleted");
    }
}

async fn delete_old_tables(core: &Core) -> Result<(), store::Error> {
    let moment = core.platform.date() - i64::from(core.settings.keep_days) * MILLIS_IN_A_DAY;
    for code in core.store.idle_since(moment).await? {
        if !core.hosting.is_live(code) {
            core.store.delete_if_idle_since(code, moment).await?;
        }
    }
    Ok(())
}
