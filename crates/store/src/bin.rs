//! What was deleted and can be brought back. It stays in its own rows, where an erasure reaches it,
//! and every read passes over it.

use std::collections::BTreeSet;

use database::{Sql, Value, values};
use story::{Code, ShelfId};

use crate::calendar::calendar;
use crate::{Error, Quota, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinKind {
    /// A deck or a book.
    Item,
    Table,
    Shelf,
    /// A row of a follow-up. A story's takes the story out of every book.
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Owner,
    Age,
    Operator,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binned {
    /// Its id, or its code.
    pub thing: String,
    pub kind: BinKind,
    /// The shelf that may bring it back. Empty for a table whose host had none.
    pub keeper: ShelfId,
    pub cause: Cause,
    /// Milliseconds since 1970.
    pub since: i64,
}

const KINDS: [(BinKind, &str); 4] = [
    (BinKind::Item, "item"),
    (BinKind::Table, "table"),
    (BinKind::Shelf, "shelf"),
    (BinKind::Record, "record"),
];
const CAUSES: [(Cause, &str); 3] = [
    (Cause::Owner, "owner"),
    (Cause::Age, "age"),
    (Cause::Operator, "operator"),
];

fn name<T: PartialEq>(names: &[(T, &'static str)], value: &T) -> Option<&'static str> {
    Some(names.iter().find(|(known, _)| known == value)?.1)
}

fn named<T: Copy>(names: &[(T, &str)], name: &str) -> Result<T, Error> {
    let found = names.iter().find(|(_, known)| *known == name);
    Ok(found.ok_or(Error::Damaged)?.0)
}

fn select(sql: &Sql<'_>, condition: &str, values: &[Value<'_>]) -> Result<Vec<Binned>, Error> {
    let select = format!("SELECT * FROM bin WHERE {condition} ORDER BY since DESC, thing");
    let binned = |(thing, kind, keeper, cause, since): (_, String, _, String, _)| {
        Ok(Binned {
            thing,
            kind: named(&KINDS, &kind)?,
            keeper,
            cause: named(&CAUSES, &cause)?,
            since,
        })
    };
    sql.rows(&select, values)?.into_iter().map(binned).collect()
}

/// What follows from things going in or coming out. Returns the tables that show any of them.
fn moved(sql: &Sql<'_>, things: &[Binned]) -> Result<Vec<Code>, Error> {
    let (mut tables, mut shelves) = (Vec::new(), BTreeSet::new());
    for binned in things {
        if binned.kind == BinKind::Table {
            tables.extend(binned.thing.parse::<Code>());
            continue;
        }
        shelves.insert(&binned.keeper);
        let told = "SELECT id, code, revision FROM stories WHERE filed = ?";
        for (story, code, revision) in
            sql.rows::<(String, Option<Code>, u32)>(told, values![binned.thing])?
        {
            tables.extend(code.filter(|code| !tables.contains(code)));
            // A book's revision counts its stories', and must not go back.
            let update = "UPDATE items SET revision = revision + ? + 1
                WHERE id IN (SELECT book FROM chapters WHERE story = ?)";
            sql.execute(update, values![revision, story])?;
        }
    }
    (shelves.into_iter()).try_for_each(|shelf| Quota::NONE.weigh(sql, shelf))?;
    Ok(tables)
}

impl Store {
    /// Passes over what is gone or is in the bin already and, for `Age`, what was brought back lately.
    /// Returns the tables that must be read again.
    pub async fn put_in_bin(
        &self,
        (kind, things): (BinKind, Vec<String>),
        keeper: &ShelfId,
        cause: Cause,
        date: i64,
    ) -> Result<Vec<Code>, Error> {
        let is_there = match kind {
            BinKind::Item => "items WHERE id = ?1 AND shelf = ?3",
            BinKind::Table => "log WHERE code = ?1",
            BinKind::Shelf => "shelves WHERE id = ?1",
            BinKind::Record => "follow WHERE id = ?1 AND shelf = ?3",
        };
        let insert = format!(
            "INSERT INTO bin SELECT ?1, ?2, ?3, ?4, ?5 WHERE EXISTS (SELECT 1 FROM {is_there})
                AND (?4 <> 'age' OR NOT EXISTS (SELECT 1 FROM spared WHERE thing = ?1))
            ON CONFLICT DO NOTHING"
        );
        let keeper = keeper.clone();
        self.make_room_for_a_tap();
        self.write(move |sql| {
            let (since, mut binned) = (calendar(sql, date)?.latest, Vec::new());
            let names = (name(&KINDS, &kind), name(&CAUSES, &cause));
            for thing in things {
                if sql.execute(&insert, values![thing, names.0, keeper, names.1, since])? > 0 {
                    binned.append(&mut select(sql, "thing = ?", values![thing])?);
                }
            }
            moved(sql, &binned)
        })
        .await
    }

    /// Age then leaves them alone, until they are [no longer spared](Self::end_reprieves). Returns the
    /// tables that must be read again.
    pub async fn bring_back(&self, things: Vec<Binned>, date: i64) -> Result<Vec<Code>, Error> {
        self.write(move |sql| {
            let since = calendar(sql, date)?.latest;
            for Binned { thing, .. } in &things {
                sql.execute("DELETE FROM bin WHERE thing = ?", values![thing])?;
                let spare = "INSERT INTO spared VALUES (?1, ?2)
                    ON CONFLICT (thing) DO UPDATE SET since = ?2";
                sql.execute(spare, values![thing, since])?;
            }
            moved(sql, &things)
        })
        .await
    }

    /// Of what was brought back before `moment`.
    pub async fn end_reprieves(&self, moment: i64) -> Result<(), Error> {
        let delete = "DELETE FROM spared WHERE since < ?";
        self.write(move |sql| sql.execute(delete, values![moment]).map(drop))
            .await
    }

    pub async fn binned(&self, thing: &str) -> Result<Option<Binned>, Error> {
        let thing = thing.to_owned();
        self.read(move |sql| Ok(select(sql, "thing = ?", values![thing])?.pop()))
            .await
    }

    /// The last deleted first, like the two below.
    pub async fn bin_of(&self, keeper: &ShelfId) -> Result<Vec<Binned>, Error> {
        let keeper = keeper.clone();
        self.read(move |sql| select(sql, "keeper = ?", values![keeper]))
            .await
    }

    pub async fn binned_tables_and_shelves(&self) -> Result<Vec<Binned>, Error> {
        self.read(|sql| select(sql, "kind IN ('table', 'shelf')", values![]))
            .await
    }

    pub async fn binned_before(&self, moment: i64) -> Result<Vec<Binned>, Error> {
        self.read(move |sql| select(sql, "since < ?", values![moment]))
            .await
    }
}
