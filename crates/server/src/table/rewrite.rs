//! Changing what a table has stored, wherever it runs.

use super::Tables;
use super::record::Record;
use crate::app::App;
use crate::code::Code;
use crate::problem::{Problem, require};

/// A move may be stored between reading a log and writing it back.
const TRIES: usize = 10;

impl Tables {
    /// Replaces a table's records with as many others, or on `None` deletes the table. Its clients
    /// then reconnect to what is left. `change` may be asked more than once.
    pub async fn rewrite(
        app: &App,
        code: Code,
        mut change: impl FnMut(Vec<String>) -> Option<Vec<String>>,
    ) -> Result<(), Problem> {
        for _ in 0..TRIES {
            let old = app.store.log(code.as_str()).await?;
            if old.is_empty() {
                return Ok(());
            }
            // What a newer node wrote would be taken for damage, or written back without its new fields.
            let may_rewrite =
                !app.is_among_other_versions() || old.iter().all(|json| Record::survives(json));
            require(may_rewrite, Problem::StorageFailed)?;
            let written = match change(old.clone()) {
                None => app.store.delete_table(code.as_str()).await,
                Some(new) if new == old => return Ok(()),
                Some(new) => {
                    let seal = Record {
                        by: None,
                        events: Vec::new(),
                    }
                    .json();
                    app.store.rewrite_log(code.as_str(), old, new, seal).await
                }
            };
            app.tables.stop(code);
            if let Some(cluster) = &app.cluster {
                cluster.evict(code).await?;
            }
            if written != Err(store::Error::Conflict) {
                return Ok(written?);
            }
        }
        Err(Problem::StorageFailed)
    }
}
