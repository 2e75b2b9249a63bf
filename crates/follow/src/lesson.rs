//! A set-up that is saved, to be played with any children.

use std::collections::HashSet;

use builder_rules::lesson::LessonStep;
use builder_rules::{Mode, Rules, Variant};
use decks::ModelStory;
use language::{Lang, fold, length, tidy_line};
use serde::{Deserialize, Serialize};
use store::FollowKind;
use ts_rs::TS;

use builder::{Prompts, Settings, Teaching};
use room::{PackError, check_deck_count};
use story::{CardName, Fading, Field, ItemId, require};

use crate::error::Listed;
use crate::model::{self, ModelId};
use crate::records::{Entry, Records};
use crate::{Error, Refusal};

/// Of an aim, or of what to do at home, in characters.
const LONGEST_REMARK: usize = 300;

story::id!(LessonId);

#[derive(Serialize, Deserialize, TS)]
pub struct Lesson {
    pub title: String,
    pub rules: Rules,
    pub prompts: Prompts,
    pub built_in: bool,
    /// La Fabrique's themes that are shuffled in.
    #[serde(default)]
    pub themes: Vec<String>,
    /// The shelf's decks that are shuffled in.
    pub decks: Vec<ItemId>,
    /// A category with any of these has others only if these are too few.
    pub cards: Vec<CardName>,
    /// Words and linking words that the adult hopes to hear.
    pub targets: Vec<String>,
    /// Whether cards that these children have had lately are left out.
    pub fresh_cards: bool,
    #[serde(default)]
    pub teaching: Method,
    /// These two are for its sheet.
    #[serde(default)]
    pub aim: String,
    #[serde(default)]
    pub home: String,
    /// Once it has been renamed. The stories of release 0.2.0 know it by this title alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub(crate) first_title: Option<String>,
}

/// A table's [`Teaching`], with its model by name: that is read when a table opens, in the table's
/// language and as it was last edited.
#[derive(Default, Serialize, Deserialize, TS)]
#[ts(rename = "LessonMethod")]
pub struct Method {
    pub steps: Vec<LessonStep>,
    pub fading: Fading,
    pub model: Option<ModelId>,
}

impl Method {
    /// Without the steps that an edit of its model has since left nothing to do in.
    pub(crate) async fn teaching(&self, records: &Records, lang: Lang) -> Result<Teaching, Error> {
        let mut teaching = self.as_asked(records, lang).await?;
        let possible = model::possible_steps(teaching.model.as_ref());
        teaching.steps.retain(|step| possible.contains(step));
        Ok(teaching)
    }

    async fn as_asked(&self, records: &Records, lang: Lang) -> Result<Teaching, Error> {
        let model = match &self.model {
            Some(id) => Some(model::find(records, id, lang).await.map_err(gone)?),
            None => None,
        };
        Ok(Teaching {
            steps: self.steps.clone(),
            fading: self.fading,
            model,
        })
    }
}

fn gone(error: Error) -> Error {
    match error {
        Error::Refused(Refusal::NotInFollowUp) => Refusal::ModelGone.into(),
        other => other,
    }
}

impl Entry for Lesson {
    type Id = LessonId;

    const KIND: FollowKind = FollowKind::Lesson;
}

impl Lesson {
    /// What is played when no lesson is chosen: the quickest game.
    pub fn usual() -> Self {
        let Settings { rules, prompts, .. } = Settings::default();
        Self {
            title: String::new(),
            rules: Rules {
                mode: Mode::Deal,
                variants: vec![Variant::NoTrading],
                rounds: 1,
                ..rules
            },
            prompts,
            built_in: true,
            themes: Vec::new(),
            decks: Vec::new(),
            cards: Vec::new(),
            targets: Vec::new(),
            fresh_cards: true,
            teaching: Method::default(),
            aim: String::new(),
            home: String::new(),
            first_title: None,
        }
    }

    /// With none of the shelf's decks yet.
    pub(crate) fn settings(&self, lang: Lang) -> Settings {
        let mut settings = Settings {
            rules: self.rules.clone(),
            prompts: self.prompts,
            lang: Some(lang),
            ..Settings::default()
        };
        settings.decks.retain(|_| self.built_in);
        settings.decks.extend(self.themes.iter().cloned());
        settings
    }

    /// Its own, then the words that its model teaches.
    pub fn targets_with(&self, story: Option<&ModelStory>) -> Vec<String> {
        let taught = story.into_iter().flat_map(model::headwords);
        let mut seen = HashSet::new();
        let all = self.targets.iter().cloned().chain(taught);
        all.filter(|word| seen.insert(fold(word))).collect()
    }

    pub(crate) fn has_a_deck(&self) -> bool {
        self.built_in || !self.themes.is_empty() || !self.decks.is_empty()
    }

    async fn accepted(self, records: &Records) -> Result<Self, Error> {
        let mut lesson = self.checked()?;
        require(lesson.has_a_deck(), Refusal::NoDeck)?;
        let teaching = lesson.teaching.as_asked(records, Lang::default()).await?;
        lesson.teaching.steps = teaching.checked()?.steps;
        Ok(lesson)
    }

    pub(crate) fn checked(mut self) -> Result<Self, Error> {
        self.title = Field::Title.read(&self.title)?;
        self.first_title = None;
        self.rules.check()?;
        check_deck_count(self.decks.len())?;
        require(
            self.decks.iter().all(ItemId::is_well_formed),
            PackError::NoSuchDeck,
        )?;
        let is_theme = |name: &String| decks::BUILDER_THEMES.contains(&name.as_str());
        require(self.themes.iter().all(is_theme), PackError::NoSuchDeck)?;
        self.themes.sort_unstable();
        self.themes.dedup();
        for remark in [&mut self.aim, &mut self.home] {
            *remark = tidy_line(remark);
            let too_long = Refusal::RemarkTooLong {
                max: LONGEST_REMARK,
            };
            require(length(remark) <= LONGEST_REMARK, too_long)?;
        }
        Listed::Cards.allows(self.cards.len())?;
        for card in &mut self.cards {
            card.label = Field::Label.read(&card.label)?;
        }
        let mut seen = HashSet::new();
        self.targets
            .retain(|target| !tidy_line(target).is_empty() && seen.insert(fold(target)));
        Listed::Targets.allows(self.targets.len())?;
        for target in &mut self.targets {
            *target = Field::Label.read(target)?;
        }
        Ok(self)
    }
}

pub async fn add(records: &Records, lesson: Lesson) -> Result<LessonId, Error> {
    records
        .add(&lesson.accepted(records).await?, Listed::Lessons)
        .await
}

pub async fn change(records: &Records, id: &LessonId, lesson: Lesson) -> Result<(), Error> {
    let mut lesson = lesson.accepted(records).await?;
    let (row, old) = records.entry::<Lesson>(id).await?;
    lesson.first_title =
        (old.first_title.or(Some(old.title))).filter(|first| *first != lesson.title);
    records.save(vec![lesson.in_place_of(row)]).await
}

/// The stories that were told in it keep its title and its target words.
pub async fn delete(records: &Records, id: &LessonId) -> Result<(), Error> {
    records.remove::<Lesson>(id).await
}
