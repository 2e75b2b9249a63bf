//! A set-up that is saved, to be played with any children.

use std::collections::HashSet;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use language::{fold, tidy_line};
use rules::builder::Rules;
use serde::{Deserialize, Serialize};
use store::FollowKind;
use ts_rs::TS;

use super::CardName;
use super::follower::Follower;
use super::roll::{Entry, Listed};
use crate::builder::{Prompts, Settings};
use crate::http::Path;
use crate::problem::{Problem, require};
use crate::shelf::{check_deck_count, is_id};
use crate::text::Field;

#[derive(Serialize, Deserialize, TS)]
pub(super) struct Lesson {
    pub title: String,
    pub rules: Rules,
    pub prompts: Prompts,
    pub built_in: bool,
    /// The ids of the shelf's decks that are shuffled in.
    pub decks: Vec<String>,
    /// A category with any of these has others only if these are too few.
    pub cards: Vec<CardName>,
    /// Words and linking words that the adult hopes to hear.
    pub targets: Vec<String>,
    /// Whether cards that these children have had lately are left out.
    pub fresh_cards: bool,
}

impl Entry for Lesson {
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
        }
    }

    fn checked(mut self) -> Result<Self, Problem> {
        self.title = Field::Title.read(&self.title)?;
        self.rules.check()?;
        check_deck_count(self.decks.len())?;
        require(self.decks.iter().all(|id| is_id(id)), Problem::NoSuchDeck)?;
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

pub(super) async fn add(
    follower: Follower,
    lesson: Result<Json<Lesson>, JsonRejection>,
) -> Result<Json<String>, Problem> {
    let lesson = lesson?.0.checked()?;
    follower.add(&lesson, Listed::Lessons).await.map(Json)
}

pub(super) async fn change(
    follower: Follower,
    Path(id): Path<String>,
    lesson: Result<Json<Lesson>, JsonRejection>,
) -> Result<Json<()>, Problem> {
    follower.replace(&id, &lesson?.0.checked()?).await.map(Json)
}

/// The stories that were told in it keep its title and its target words.
pub(super) async fn delete(
    follower: Follower,
    Path(id): Path<String>,
) -> Result<Json<()>, Problem> {
    follower.remove::<Lesson>(&id).await.map(Json)
}
