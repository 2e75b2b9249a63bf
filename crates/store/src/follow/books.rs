//! Which books, on any shelf, hold a chapter by a child who is followed.

use crate::sql::values;
use crate::{Error, Store};

impl Store {
    /// To be called before the book is added, so that no crash leaves a book that is not listed.
    pub async fn note_book(&self, item: &str, stories: Vec<String>, at: i64) -> Result<(), Error> {
        let item = item.to_owned();
        self.write(move |sql| {
            let insert = "INSERT INTO follow_books VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
            stories
                .iter()
                .try_for_each(|story| sql.execute(insert, values![story, item, at]).map(drop))
        })
        .await
    }

    /// The shelf and the id of each book that holds any of these stories.
    pub async fn books_with(&self, stories: Vec<String>) -> Result<Vec<(String, String)>, Error> {
        let select = "SELECT shelf, id FROM follow_books JOIN items ON id = item WHERE story = ?";
        self.read(move |sql| {
            let mut books: Vec<(String, String)> = Vec::new();
            for story in stories {
                books.append(&mut sql.rows(select, values![story])?);
            }
            books.sort_unstable();
            books.dedup();
            Ok(books)
        })
        .await
    }

    /// Forgets the books noted before `moment` that are gone, and the locks of keys that are gone.
    pub async fn sweep_follow(&self, moment: i64) -> Result<(), Error> {
        self.write(move |sql| {
            let books = "DELETE FROM follow_books
                WHERE at < ? AND NOT EXISTS (SELECT 1 FROM items WHERE id = item)";
            sql.execute(books, values![moment])?;
            let locks = "DELETE FROM follow_locks
                WHERE NOT EXISTS (SELECT 1 FROM shelf_keys WHERE shelf_keys.hash = follow_locks.hash)";
            sql.execute(locks, values![]).map(drop)
        })
        .await
    }
}
