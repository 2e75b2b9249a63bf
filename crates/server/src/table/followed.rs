//! What the follow-up of children does with a table: it sets it up, reads it, and erases from it.

use std::collections::BTreeMap;

use super::hosted::Hosted;
use super::record::Record;
use super::state::Table;
use super::{Event, Tables};
use crate::app::App;
use crate::builder::{BuilderEvent, Eraser, Telling};
use crate::code::Code;
use crate::problem::Problem;

#[derive(Default)]
pub(crate) struct Tellings {
    /// How many records were read.
    pub records: u32,
    /// By the number of the record that dealt each game.
    pub games: BTreeMap<u32, Vec<Telling>>,
    /// That of the game that is still on the table.
    pub in_hand: Option<u32>,
}

/// Makes the first moves of a table whose code nobody has been given yet.
pub(crate) async fn furnish(app: &App, code: Code, moves: Vec<Vec<Event>>) -> Result<(), Problem> {
    let mut table = Table::load(app, code).await?;
    for events in moves {
        table.commit(app, &Record { by: None, events }).await?;
    }
    Ok(())
}

/// Each game as it stood at its end, whether it was finished or given up.
pub(crate) async fn tellings(app: &App, code: Code) -> Result<Tellings, Problem> {
    let mut log = Tellings::default();
    let replayed = Table::replay(app, code, |table, next| {
        for event in next {
            let in_hand = match event {
                Event::Builder(BuilderEvent::Dealt { .. }) => Some(table.seq),
                Event::Builder(BuilderEvent::Abandoned) => None,
                _ => continue,
            };
            log.note(table);
            log.in_hand = in_hand;
        }
    });
    let table = replayed.await?;
    log.note(&table);
    log.records = table.seq;
    Ok(log)
}

impl Tellings {
    fn note(&mut self, table: &Table) {
        if let Hosted::Builder(builder) = &table.hosted {
            self.games
                .extend(self.in_hand.zip(builder.tellings(&table.room)));
        }
    }
}

/// Takes these children and these stories out of a table. One that holds none is not disturbed.
pub(crate) async fn erase(
    app: &App,
    code: Code,
    children: &[String],
    stories: &[String],
) -> Result<(), Problem> {
    match Tables::rewrite(app, code, |log| erased(log, children, stories)).await {
        Err(Problem::TableDamaged) => Ok(app.store.delete_table(code.as_str()).await?),
        rewritten => rewritten,
    }
}

/// Nothing is left of a table where nobody else sat, or of one that cannot be read.
fn erased(log: Vec<String>, children: &[String], stories: &[String]) -> Option<Vec<String>> {
    let read = |json: &String| serde_json::from_str::<Record>(json).ok();
    let records: Vec<Record> = log.iter().map(read).collect::<Option<_>>()?;
    let events = records.iter().flat_map(|record| &record.events);
    let mut eraser = Eraser::new(events, children, stories);
    let has_others = eraser.has_others;
    let erase = |mut record: Record| {
        eraser.erase(&mut record.events);
        record.json()
    };
    has_others.then(|| records.into_iter().map(erase).collect())
}
