//! Our own model stories, from `decks/models/`. docs/models.md has the format.

use crate::card_file::typeset;
use crate::{
    Deck, Kind, ModelPart, ModelQuestion, ModelStory, Pictured, QuestionKind, Source, SourceError,
    StoryPart,
};
use language::{Bilingual, Lang};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Theme by theme, the easiest first.
pub fn all(lang: Lang) -> &'static [ModelStory] {
    static STORIES: LazyLock<Bilingual<Vec<ModelStory>>> = LazyLock::new(|| {
        let source = Source::embedded();
        let read = |lang| read(&source, lang).unwrap_or_else(|error| panic!("{error}"));
        Bilingual {
            fr: read(Lang::Fr),
            en: read(Lang::En),
        }
    });
    STORIES.get(lang)
}

pub fn find(id: &str, lang: Lang) -> Option<&'static ModelStory> {
    all(lang).iter().find(|story| story.id == id)
}

/// Like [`all`], from files that someone is editing.
pub fn read(source: &Source, lang: Lang) -> Result<Vec<ModelStory>, SourceError> {
    let deck = source.deck("builder")?;
    let mut stories = Vec::new();
    for file in source.parse::<ThemeFile>("models/stories/") {
        let (path, file) = file?;
        for entry in file.story {
            let place = format!("{path}, {}", entry.id);
            let story = entry.into_story(&file.theme, lang, &deck, stories.len());
            stories.push(story.map_err(|cause| SourceError::new(place, cause))?);
        }
    }
    Ok(stories)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    theme: String,
    story: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    level: u8,
    title: Bilingual<String>,
    fr: BTreeMap<StoryPart, String>,
    en: BTreeMap<StoryPart, String>,
    words: Vec<Shown>,
    questions: Vec<Question>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    kind: QuestionKind,
    fr: String,
    en: String,
    /// The right one first.
    choices: Vec<Shown>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "[French, English, picture], or a feeling's picture"
)]
enum Shown {
    Labelled(String, String, String),
    Feeling(String),
}

impl Entry {
    fn into_story(
        self,
        theme: &str,
        lang: Lang,
        deck: &Deck,
        number: usize,
    ) -> Result<ModelStory, String> {
        let pictured = |shown: Vec<Shown>| -> Result<Vec<Pictured>, String> {
            (shown.into_iter().map(|one| one.pictured(lang, deck))).collect()
        };
        let texts = Bilingual {
            fr: self.fr,
            en: self.en,
        };
        let parts = texts.get(lang).iter().map(|(&part, text)| ModelPart {
            part,
            text: typeset(text),
            picture: Some(format!("{}-{part:?}", self.id).to_lowercase()),
        });
        let questions = (self.questions.into_iter().enumerate()).map(|(place, question)| {
            let Question { kind, fr, en, .. } = question;
            let mut choices = pictured(question.choices)?;
            // Squared, so that neither a side nor a round of the sides gives the answers away.
            let answer = (number * 7 + place * 3).pow(2) % 11 % choices.len().max(1);
            choices.rotate_right(answer);
            Ok(ModelQuestion {
                kind,
                text: typeset(Bilingual { fr, en }.get(lang)),
                choices,
                answer,
            })
        });
        let story = ModelStory {
            theme: Some(theme.to_owned()),
            level: self.level,
            lang,
            title: typeset(self.title.get(lang)),
            parts: parts.collect(),
            words: pictured(self.words)?,
            questions: questions.collect::<Result<_, String>>()?,
            id: self.id,
        };
        story.checked().map_err(|fault| fault.to_string())
    }
}

impl Shown {
    fn pictured(self, lang: Lang, deck: &Deck) -> Result<Pictured, String> {
        let (label, picture) = match self {
            Self::Labelled(fr, en, picture) => (typeset(Bilingual { fr, en }.get(lang)), picture),
            Self::Feeling(picture) => {
                let mut feelings = deck.cards.iter().filter(|card| card.kind == Kind::Feeling);
                let card = (feelings.find(|card| card.picture.as_ref() == Some(&picture)))
                    .ok_or_else(|| format!("no feeling has the picture \"{picture}\""))?;
                (card.label.get(lang).clone(), picture)
            }
        };
        Ok(Pictured {
            label,
            picture: Some(picture),
        })
    }
}
