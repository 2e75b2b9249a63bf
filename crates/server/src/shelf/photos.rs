//! A card's picture: uploaded, or found among the built-in ones.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::extract::{Request, State};
use decks::{Card, GameKind, Kind, limits, upload_of};
use language::Lang;
use pictures::{Crop, Found};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::owner::Owner;
use super::spool::Spool;
use crate::app::{App, date};
use crate::http::Query;
use crate::problem::{Problem, require};

const MOST_LABELS: usize = 50;

#[derive(Deserialize)]
pub(super) struct Wanted {
    game: GameKind,
    kind: Kind,
    lang: Lang,
    #[serde(default)]
    q: String,
}

pub(super) async fn upload(
    owner: Owner,
    Query(crop): Query<Crop>,
    body: Request,
) -> Result<Json<String>, Problem> {
    let body = Spool::receive(&owner.app, body, pictures::MAX_BYTES as u64).await?;
    let uploading = owner.heavy(async move |owner| {
        let id = owner
            .add_photo(pictures::prepare(&body.bytes()?, crop)?)
            .await?;
        Ok(Json(format!("upload:{id}")))
    });
    uploading.await
}

pub(super) async fn search(
    State(app): State<Arc<App>>,
    Query(wanted): Query<Wanted>,
) -> Result<Json<Vec<Found>>, Problem> {
    let Wanted {
        game,
        kind,
        lang,
        q,
    } = wanted;
    app.heavy
        .run(move || Ok(Json(pictures::search(game, kind, &start(&q), lang))))
        .await
}

/// A picture, or none, for each label.
pub(super) async fn suggest(
    State(app): State<Arc<App>>,
    Query(Wanted {
        game, kind, lang, ..
    }): Query<Wanted>,
    labels: Result<Json<Vec<String>>, JsonRejection>,
) -> Result<Json<Vec<Option<&'static str>>>, Problem> {
    let Json(labels) = labels?;
    require(
        labels.len() <= MOST_LABELS,
        Problem::malformed(format!("{MOST_LABELS} labels at most")),
    )?;
    let suggest = move |label: &String| pictures::suggest(game, kind, &start(label), lang);
    app.heavy
        .run(move || Ok(Json(labels.iter().map(suggest).collect())))
        .await
}

/// Each word costs a pass over the catalogue.
fn start(text: &str) -> String {
    text.chars().take(limits::LABEL).collect()
}

impl Owner {
    /// Returns its id, which only someone who has seen the picture can know.
    async fn add_photo(&self, jpeg: Vec<u8>) -> Result<String, Problem> {
        let id = hex::encode(&Sha256::digest(&jpeg)[..16]);
        let quota = self.app.config.limits.shelves;
        self.app
            .store
            .add_picture(&self.shelf.id, &id, jpeg, date(), quota)
            .await?;
        Ok(id)
    }

    /// Gives cards from a file their pictures: those that the shelf has, else what `read` finds in
    /// the file, else none. `added` notes the uploads, for a caller that has to take them back.
    pub(super) async fn adopt_photos(
        &self,
        cards: Vec<&mut Card>,
        mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>, Problem>,
        added: &mut Vec<String>,
    ) -> Result<(), Problem> {
        let held = self.app.store.pictures_on(&self.shelf.id).await?;
        let mut adopted: HashMap<String, Option<String>> = HashMap::new();
        for card in cards {
            let id = card.picture.as_deref().and_then(upload_of);
            let Some(id) = id.filter(|id| !held.contains(*id)).map(str::to_owned) else {
                continue;
            };
            if !adopted.contains_key(&id) {
                let mut picture = None;
                if let Some(file) = read(&id)? {
                    let new = self.add_photo(pictures::adopt(&file)?).await?;
                    picture = Some(format!("upload:{new}"));
                    added.push(new);
                }
                adopted.insert(id.clone(), picture);
            }
            card.picture.clone_from(&adopted[&id]);
        }
        Ok(())
    }
}
