//! A set-up that is saved, to be played with any children.

use std::collections::HashSet;

use builder_rules::Rules;
use language::{fold, tidy_line};
use serde::{Deserialize, Serialize};
use store::FollowKind;
use ts_rs::TS;

use builder::{Prompts, Settings};
use room::{PackError, check_deck_count};
use story::{CardName, Field, ItemId, require};

use crate::Error;
use crate::error::Listed;
use crate::records::{Entry, Records};

story::id!(LessonId);

#[derive(Serialize, Deserialize, TS)]
pub struct Lesson {
    pub title: String,
    pub rules: Rules,
    pub prompts: Prompts,
    pub built_in: bool,
    /// The shelf's decks that are shuffled in.
    pub decks: Vec<ItemId>,
    /// A category with any of these has others only if these are too few.
    pub cards: Vec<CardName>,
    /// Words and linking words that the adult hopes to hear.
    pub targets: Vec<String>,
    /// Whether cards that these children have had lately are left out.
    pub fresh_cards: bool,
    /// Once it has been renamed. The stories of release 0.2.0 know it by this title alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub(crate) first_title: Option<String>,
}

impl Entry for Lesson {
    type Id = LessonId;

    const KIND: FollowKind = FollowKind::Lesson;
}

impl Lesson {
    /// What is played when no lesson is chosen.
    pub fn usual() -> Self {
        let Settings { rules, prompts, .. } = Settings::default();
        Self {
            title: String::new(),
            rules,
            prompts,
            built_in: true,
            decks: Vec::new(),
            cards: Vec::new(),
            targets: Vec::new(),
            fresh_cards: true,
            first_title: None,
        }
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
    records.add(&lesson.checked()?, Listed::Lessons).await
}

pub async fn change(records: &Records, id: &LessonId, lesson: Lesson) -> Result<(), Error> {
    let (mut lesson, (row, old)) = (lesson.checked()?, records.entry::<Lesson>(id).await?);
    lesson.first_title =
        (old.first_title.or(Some(old.title))).filter(|first| *first != lesson.title);
    records.save(vec![lesson.in_place_of(row)]).await
}

/// The stories that were told in it keep its title and its target words.
pub async fn delete(records: &Records, id: &LessonId) -> Result<(), Error> {
    records.remove::<Lesson>(id).await
}
