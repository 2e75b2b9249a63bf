//! The model stories that a lesson can tell: ours, and those that the adult has written.

use builder::Teaching;
use builder_rules::lesson::LessonStep;
use decks::{GameKind, ModelStory, StoryPart, upload_of};
use language::Lang;
use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow};
use story::{PictureId, require};
use ts_rs::TS;

use crate::Error;
use crate::error::Listed;
use crate::records::{Entry, Records, json, retried};

story::id!(
    /// The name of one of ours, or the id of the adult's own.
    ModelId
);

/// Its id is its row's.
#[derive(Serialize, Deserialize)]
pub(crate) struct OwnModel(pub ModelStory);

impl Entry for OwnModel {
    type Id = ModelId;

    const KIND: FollowKind = FollowKind::Model;

    fn in_place_of(&self, row: FollowRow) -> FollowRow {
        let photos = self.photos();
        let photos = Vec::from_iter(photos.iter().map(PictureId::as_str));
        FollowRow {
            summary: json(self),
            body: photos.join("\n"),
            ..row
        }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct ModelTitle {
    id: ModelId,
    title: String,
    picture: Option<String>,
}

/// What it takes to choose one.
#[derive(Serialize, TS)]
pub struct ListedModel {
    id: ModelId,
    title: String,
    /// The adult's own have none.
    theme: Option<String>,
    level: u8,
    picture: Option<String>,
    words: Vec<String>,
    /// Those that a lesson can have with it.
    steps: Vec<LessonStep>,
}

impl OwnModel {
    pub fn checked(story: ModelStory) -> Result<Self, Error> {
        let (id, theme) = (String::new(), None);
        let story = ModelStory { id, theme, ..story }.checked();
        let mut model = Self(story.map_err(|fault| builder::Error::BadModel { fault })?);
        let is_unknown = |name: &mut String| {
            upload_of(name).is_none() && !decks::art::has_picture(GameKind::Builder, name)
        };
        for picture in model.pictures() {
            picture.take_if(is_unknown);
        }
        Ok(model)
    }

    pub fn pictures(&mut self) -> Vec<&mut Option<String>> {
        let ModelStory {
            parts,
            words,
            questions,
            ..
        } = &mut self.0;
        let choices = questions
            .iter_mut()
            .flat_map(|question| &mut question.choices);
        let pictured = words.iter_mut().chain(choices).map(|one| &mut one.picture);
        let parts = parts.iter_mut().map(|part| &mut part.picture);
        parts.chain(pictured).collect()
    }

    pub fn photos(&self) -> Vec<PictureId> {
        let uploads = self.0.pictures().filter_map(upload_of);
        uploads.map(PictureId::from).collect()
    }

    /// It may show only the photos that are on its own shelf.
    async fn accepted(records: &Records, story: ModelStory) -> Result<Self, Error> {
        let model = Self::checked(story)?;
        let held = records.store().pictures_on(&records.shelf).await?;
        let has_photos = model.photos().iter().all(|id| held.contains(id));
        require(has_photos, shelf::Refusal::PictureGone)?;
        Ok(model)
    }

    fn with_id(self, id: String) -> ModelStory {
        ModelStory { id, ..self.0 }
    }
}

/// The picture that stands for it: its hero's, if it has one.
pub(crate) fn cover(story: &ModelStory) -> Option<String> {
    let hero = story
        .parts
        .iter()
        .find(|told| told.part == StoryPart::Character);
    let hero = hero.and_then(|told| told.picture.as_deref());
    hero.or(story.pictures().next()).map(str::to_owned)
}

/// Its words as a child may use them: "Un œuf" is also found in "son œuf", and "Se cacher" in "je
/// me cache".
pub(crate) fn headwords(story: &ModelStory) -> impl Iterator<Item = String> {
    let leading: &[&str] = match story.lang {
        Lang::Fr => &[
            "un ", "une ", "des ", "le ", "la ", "les ", "du ", "de la ", "de l’", "l’", "se ",
            "s’",
        ],
        Lang::En => &["a ", "an ", "the ", "some ", "to be ", "to "],
    };
    story.words.iter().map(move |word| {
        let label = word.label.to_lowercase().replace('\'', "’");
        let bare = leading.iter().find_map(|little| label.strip_prefix(little));
        bare.filter(|bare| !bare.is_empty())
            .unwrap_or(&label)
            .to_owned()
    })
}

pub(crate) fn possible_steps(model: Option<&ModelStory>) -> Vec<LessonStep> {
    let is_possible = |step: &LessonStep| {
        let (steps, model) = (vec![*step], model.cloned());
        Teaching {
            steps,
            model,
            ..Teaching::default()
        }
        .checked()
        .is_ok()
    };
    LessonStep::ALL.into_iter().filter(is_possible).collect()
}

/// The adult's own, oldest first.
pub(crate) async fn titles(records: &Records) -> Result<Vec<ModelTitle>, Error> {
    let titled = |(row, OwnModel(story)): (FollowRow, OwnModel)| ModelTitle {
        id: row.id.into(),
        picture: cover(&story),
        title: story.title,
    };
    Ok(records.entries().await?.into_iter().map(titled).collect())
}

/// The adult's own, oldest first, then ours in `lang`.
pub async fn list(records: &Records, lang: Lang) -> Result<Vec<ListedModel>, Error> {
    let own = records.entries::<OwnModel>().await?.into_iter();
    let own = Vec::from_iter(own.map(|(row, model)| model.with_id(row.id)));
    let listed = |story: &ModelStory| ListedModel {
        id: story.id.as_str().into(),
        title: story.title.clone(),
        theme: story.theme.clone(),
        level: story.level,
        picture: cover(story),
        words: headwords(story).collect(),
        steps: possible_steps(Some(story)),
    };
    Ok(own
        .iter()
        .chain(decks::models::all(lang))
        .map(listed)
        .collect())
}

/// One of ours is in `lang`, and one of the adult's in the language that it was written in.
pub async fn find(records: &Records, id: &ModelId, lang: Lang) -> Result<ModelStory, Error> {
    if let Some(ours) = decks::models::find(id.as_str(), lang) {
        return Ok(ours.clone());
    }
    let (row, model) = records.entry::<OwnModel>(id).await?;
    Ok(model.with_id(row.id))
}

pub async fn add(records: &Records, story: ModelStory) -> Result<ModelId, Error> {
    let model = OwnModel::accepted(records, story).await?;
    records.add(&model, Listed::Models).await
}

pub async fn change(records: &Records, id: &ModelId, story: ModelStory) -> Result<(), Error> {
    let model = OwnModel::accepted(records, story).await?;
    retried(|| records.replace(id, &model)).await
}

/// Its lessons wait for it while it is in the bin.
pub async fn delete(records: &Records, id: &ModelId) -> Result<(), Error> {
    records.remove::<OwnModel>(id).await
}
