//! The books of a table's finished games. They are read from its log, so a rematch loses none.

use std::collections::BTreeMap;

use super::Event;
use super::state::Table;
use crate::app::App;
use crate::code::Code;
use crate::problem::Problem;
use crate::shelf::Story;
use crate::token::TokenHash;

/// By the number of their game: those that the device with this token may have.
pub(crate) async fn stories(
    app: &App,
    code: Code,
    token: TokenHash,
) -> Result<BTreeMap<u32, Story>, Problem> {
    let mut stories = BTreeMap::new();
    let mut note = |table: &Table| {
        let device = table.room.device(token);
        stories.extend(device.and_then(|device| table.hosted.story(&table.room, device)));
    };
    let replayed = Table::replay(app, code, |table, next| {
        if !next.iter().all(Event::is_play) {
            note(table);
        }
    });
    let table = replayed.await?;
    note(&table);
    Ok(stories)
}
