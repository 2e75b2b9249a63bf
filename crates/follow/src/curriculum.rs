//! Our own plans of six lessons, one for each theme, from `plans/`. docs/plans.md has the format.

use std::sync::LazyLock;

use builder::LessonStep;
use builder_rules::Parts;
use decks::ModelStory;
use language::{Bilingual, Lang};
use serde::Deserialize;
use story::Fading;

const FILES: [&str; 4] = [
    include_str!("../plans/polar.toml"),
    include_str!("../plans/farm.toml"),
    include_str!("../plans/castle.toml"),
    include_str!("../plans/space.toml"),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// One of [`decks::BUILDER_THEMES`].
    pub deck: String,
    pub title: Bilingual<String>,
    /// What its lessons teach.
    pub summary: Bilingual<String>,
    pub lessons: Vec<PlannedLesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlannedLesson {
    /// Stories and groups store it, so it never changes.
    pub id: String,
    pub title: Bilingual<String>,
    pub aim: Bilingual<String>,
    /// The id of one of [`decks::models`].
    pub model: String,
    pub parts: Parts,
    pub fading: Fading,
    pub steps: Vec<TimedStep>,
    /// The linking and feeling words that serve the aim. The model brings its own.
    pub words: Bilingual<Vec<String>>,
    /// How to teach it, for the adult.
    pub advice: Bilingual<String>,
    /// For the family.
    pub home: Bilingual<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedStep {
    pub step: LessonStep,
    /// Suggested for four children.
    pub minutes: u16,
}

/// In the order in which they are best taught.
pub fn plans() -> &'static [Plan] {
    static PLANS: LazyLock<[Plan; 4]> = LazyLock::new(|| {
        FILES.map(|text| toml::from_str(text).unwrap_or_else(|error| panic!("{error}")))
    });
    &*PLANS
}

pub fn find(id: &str) -> Option<(&'static Plan, &'static PlannedLesson)> {
    plans().iter().find_map(|plan| {
        let lesson = plan.lessons.iter().find(|lesson| lesson.id == id)?;
        Some((plan, lesson))
    })
}

impl PlannedLesson {
    pub fn minutes(&self) -> u16 {
        self.steps.iter().map(|step| step.minutes).sum()
    }

    pub fn story(&self, lang: Lang) -> Option<&'static ModelStory> {
        decks::models::find(&self.model, lang)
    }
}
