//! Uploads, until a deck takes them up.

use std::collections::HashSet;

use story::{PictureId, ShelfId};

use super::Content;
use super::saving::{Place, UPLOAD, end_uploads};
use crate::quota::pictures_on_shelf;
use crate::{Error, Quota, Store};
use database::values;

impl Store {
    /// `id` is the hash of `jpeg`. Unless an item takes it up, `sweep_shelves` deletes it.
    pub async fn add_picture(
        &self,
        shelf: &ShelfId,
        id: &PictureId,
        jpeg: Vec<u8>,
        at: i64,
        quota: impl Into<Option<Quota>>,
    ) -> Result<(), Error> {
        let quota = quota.into();
        let place = Place {
            shelf: shelf.to_owned(),
            id: format!("{}/{}", shelf.as_str(), id.as_str()),
            kind: UPLOAD,
            origin: Some(id.as_str().into()),
            at,
        };
        let content = Content {
            pictures: vec![id.to_owned()],
            ..Content::default()
        };
        self.write(move |sql| {
            end_uploads(sql, &place.shelf, &content.pictures)?;
            let insert = "INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
            sql.execute(insert, values![place.origin, jpeg.len(), jpeg])?;
            place.fill(sql, &content)?;
            quota.map_or(Ok(()), |quota| quota.weigh(sql, &place.shelf))
        })
        .await
    }

    /// Takes back uploads that no item is going to use.
    pub async fn drop_uploads(
        &self,
        shelf: &ShelfId,
        pictures: Vec<PictureId>,
    ) -> Result<(), Error> {
        let shelf = shelf.to_owned();
        self.write(move |sql| {
            end_uploads(sql, &shelf, &pictures)?;
            Quota::NONE.weigh(sql, &shelf)
        })
        .await
    }

    pub async fn picture(&self, id: &PictureId) -> Result<Option<Vec<u8>>, Error> {
        let id = id.to_owned();
        self.read(move |sql| sql.row("SELECT jpeg FROM pictures WHERE id = ?", values![id]))
            .await
    }

    /// The pictures that anything on this shelf holds.
    pub async fn pictures_on(&self, shelf: &ShelfId) -> Result<HashSet<PictureId>, Error> {
        let shelf = shelf.to_owned();
        self.read(move |sql| {
            Ok(sql
                .rows(&pictures_on_shelf(), values![shelf])?
                .into_iter()
                .collect())
        })
        .await
    }
}
