//! How a table's stories come to its players' shelves: with the move that begins them, or as soon
//! as a device says which shelf is its own. No quota is asked, since that would lose a story.

use std::collections::BTreeSet;

use story::{Code, ItemId, Reader, Readers, ShelfId, StoryId, TokenHash};

use crate::quota::OVERHEAD;
use crate::{Error, Quota, Store, media_links, stories};
use database::{Sql, values};

/// Of one shelf at one table. Anyone who has a table's code may name a token there.
const MOST_DEVICES: usize = 64;

/// On a row of `readers`.
const MAY_HAVE_BOOK: &str = "shut_out = 0 AND EXISTS (SELECT 1 FROM stories
    WHERE stories.code = readers.code AND stories.game = readers.game AND stage > 0)";

/// Notes a game's `readers`, if they have changed, and gives each reader at the table what they are owed.
pub(crate) fn serve_readers(
    sql: &Sql<'_>,
    code: Code,
    readers: Option<&Readers<TokenHash>>,
    at: i64,
) -> Result<(), Error> {
    if let Some(readers) = readers {
        replace_readers(sql, code, readers)?;
    }
    let owed = format!(
        "SELECT game, token, shelf FROM readers JOIN table_shelves USING (code, token)
        WHERE code = ? AND owed = 1 AND {MAY_HAVE_BOOK} ORDER BY game"
    );
    for (game, token, shelf) in sql.rows::<(u32, String, ShelfId)>(&owed, values![code])? {
        book_of_game(sql, &shelf, code, game, at)?;
        let update = "UPDATE readers SET owed = 0 WHERE code = ? AND game = ? AND token = ?";
        sql.execute(update, values![code, game, token])?;
    }
    let into_class_books = "INSERT INTO chapters
        SELECT class_book, stories.id, (table_shelves.place * 1000000 + game) * 100 + stories.place, ''
        FROM table_shelves JOIN readers USING (code, token) JOIN stories USING (code, game)
        WHERE code = ? AND shut_out = 0 AND stage > 0 AND kind = 'builder'
            AND EXISTS (SELECT 1 FROM items WHERE id = class_book)
        ON CONFLICT DO NOTHING";
    sql.execute(into_class_books, values![code]).map(drop)
}

fn replace_readers(sql: &Sql<'_>, code: Code, readers: &Readers<TokenHash>) -> Result<(), Error> {
    let in_hand = Vec::from_iter(readers.devices.iter().map(|reader| reader.device));
    let mut changed = BTreeSet::new();
    let select = "SELECT game, token, shut_out FROM readers WHERE code = ?";
    for (game, token, was_shut_out) in sql.rows::<(u32, String, i64)>(select, values![code])? {
        let allowed = (game == readers.game)
            .then_some(&in_hand)
            .or(readers.inside.as_ref());
        let shut_out = allowed.map(|all| i64::from(all.iter().all(|one| one.hex() != token)));
        if let Some(shut_out) = shut_out.filter(|&now| now != was_shut_out) {
            let update =
                "UPDATE readers SET shut_out = ? WHERE code = ? AND game = ? AND token = ?";
            sql.execute(update, values![shut_out, code, game, token])?;
            changed.insert(game);
        }
    }
    for Reader { device, unasked } in &readers.devices {
        let upsert = "INSERT INTO readers VALUES (?1, ?2, ?3, ?4, 0, NULL)
            ON CONFLICT (code, game, token) DO UPDATE SET owed = ?4 WHERE readers.owed > 0";
        let owed: i64 = if *unasked { 1 } else { 2 };
        sql.execute(upsert, values![code, readers.game, device, owed])?;
    }
    (changed.into_iter()).try_for_each(|game| follow_or_freeze(sql, code, game, true))
}

/// Makes the books on its readers' shelves follow a game's stories. To `freeze` is to give every
/// other book a copy of them as they stand: one who is shut out may have copied theirs anywhere.
fn follow_or_freeze(sql: &Sql<'_>, code: Code, game: u32, freeze: bool) -> Result<(), Error> {
    let select = "SELECT book, shelf, story, (SELECT count(*)
            FROM readers LEFT JOIN table_shelves AS linked USING (code, token)
            WHERE code = ? AND game = ? AND shut_out = 0
                AND (items.shelf IN (kept_on, linked.shelf) OR book = class_book))
        FROM chapters JOIN items ON id = book WHERE story BETWEEN ? AND ?";
    for mut copy in stories::stories(sql, "code = ? AND game = ?", values![code, game])? {
        let [first, frozen, last] = [0, copy.revision, u32::MAX].map(|at| copy.id.frozen_at(at));
        let live = std::mem::replace(&mut copy.id, frozen);
        let chapters: Vec<(ItemId, ShelfId, StoryId, u32)> =
            sql.rows(select, values![code, game, first, last])?;
        for (book, shelf, old, readers) in chapters {
            let new = match old == live {
                true if freeze && readers == 0 => {
                    stories::insert(sql, &copy, None)?;
                    media_links::share(sql, &live, &copy.id, None).map(|()| &copy.id)?
                }
                false if readers > 0 => &live,
                _ => continue,
            };
            media_links::share(sql, &old, new, Some(&shelf))?;
            stories::rebind(sql, &book, &old, new)?;
            Quota::NONE.weigh(sql, &shelf)?;
        }
    }
    Ok(())
}

/// The shelf's book of that game, which is made if the shelf has none.
fn book_of_game(
    sql: &Sql<'_>,
    shelf: &ShelfId,
    code: Code,
    game: u32,
    at: i64,
) -> Result<ItemId, Error> {
    // A deleted table's code may be given again; the date of its opening is its own.
    let opened = sql.row::<i64>(
        "SELECT at FROM log WHERE code = ? AND seq = 0",
        values![code],
    )?;
    let origin = format!("{}/{}/{game}", code.as_str(), opened.ok_or(Error::Missing)?);
    let (id, is_new) = book_from(sql, shelf, &origin, at)?;
    follow_or_freeze(sql, code, game, false)?;
    if is_new {
        let insert =
            "INSERT INTO chapters SELECT ?, id, place, '' FROM stories WHERE code = ? AND game = ?";
        sql.execute(insert, values![id, code, game])?;
        Quota::NONE.weigh(sql, shelf)?;
    }
    Ok(id)
}

/// With whether it has just been made.
fn book_from(
    sql: &Sql<'_>,
    shelf: &ShelfId,
    origin: &str,
    at: i64,
) -> Result<(ItemId, bool), Error> {
    let select = "SELECT id FROM items WHERE shelf = ? AND kind = 'story' AND origin = ?";
    if let Some(id) = sql.row(select, values![shelf, origin])? {
        // Whoever asks for it again wants it back.
        if sql.execute("DELETE FROM bin WHERE thing = ?", values![id])? > 0 {
            Quota::NONE.weigh(sql, shelf)?;
        }
        return Ok((id, false));
    }
    let id = ItemId::derived(shelf, origin);
    let insert = "INSERT INTO items VALUES (?, ?, 'story', ?, NULL, 1, ?, ?, '', '', '{}')";
    sql.execute(insert, values![id, shelf, origin, at, OVERHEAD])?;
    Ok((id, true))
}

fn link(sql: &Sql<'_>, shelf: &ShelfId, code: Code, token: TokenHash) -> Result<(), Error> {
    let upsert = "INSERT INTO table_shelves SELECT ?1, ?2, ?3, NULL, 0
        WHERE EXISTS (SELECT 1 FROM log WHERE code = ?1)
            AND (SELECT count(*) FROM table_shelves WHERE code = ?1 AND shelf = ?3) < ?4
        ON CONFLICT (code, token) DO UPDATE SET shelf = ?3";
    sql.execute(upsert, values![code, token, shelf, MOST_DEVICES])?;
    media_links::entrust(sql, shelf, token)
}

impl Store {
    /// From now on, this shelf gets the books that the device with this token is owed at the table.
    pub async fn link_shelf(
        &self,
        shelf: &ShelfId,
        code: Code,
        token: TokenHash,
        at: i64,
    ) -> Result<(), Error> {
        let shelf = shelf.clone();
        self.write(move |sql| {
            link(sql, &shelf, code, token)?;
            serve_readers(sql, code, None, at)
        })
        .await
    }

    /// The books of the games, from number `from` on, that the device with this token may have.
    pub async fn keep_books(
        &self,
        shelf: &ShelfId,
        (code, token): (Code, TokenHash),
        from: u32,
        at: i64,
    ) -> Result<Vec<(u32, ItemId)>, Error> {
        let shelf = shelf.clone();
        self.write(move |sql| {
            let games = format!(
                "UPDATE readers SET owed = 0, kept_on = ?
                WHERE code = ? AND token = ? AND game >= ? AND {MAY_HAVE_BOOK} RETURNING game"
            );
            let mut games = sql.rows::<u32>(&games, values![shelf, code, token, from])?;
            games.sort_unstable();
            media_links::entrust(sql, &shelf, token)?;
            let book = |game| Ok((game, book_of_game(sql, &shelf, code, game, at)?));
            games.into_iter().map(book).collect()
        })
        .await
    }

    /// The one book of all that is told at these tables, now and later, as far as each token may
    /// have it. `None` while nothing has been.
    pub async fn class_book(
        &self,
        shelf: &ShelfId,
        tables: Vec<(Code, TokenHash)>,
        at: i64,
    ) -> Result<Option<ItemId>, Error> {
        let shelf = shelf.clone();
        let mut codes: Vec<&str> = tables.iter().map(|(code, _)| code.as_str()).collect();
        codes.sort_unstable();
        let origin = format!("class/{}", codes.concat());
        self.write(move |sql| {
            let (id, _) = book_from(sql, &shelf, &origin, at)?;
            for (place, &(code, token)) in tables.iter().enumerate() {
                link(sql, &shelf, code, token)?;
                let update = "UPDATE table_shelves SET class_book = ?, place = ? WHERE code = ? AND token = ?";
                sql.execute(update, values![id, place, code, token])?;
                serve_readers(sql, code, None, at)?;
            }
            let is_empty = stories::delete_book_if_empty(sql, &id)?;
            Quota::NONE.weigh(sql, &shelf)?;
            Ok((!is_empty).then_some(id))
        })
        .await
    }
}
