//! A storybook as it is read, printed and exported. What is stored is its [`Binding`].

mod binding;
mod printing;
mod titles;

use decks::{Card, Cause, Deck, GameKind, Kind};
use language::{Lang, length, tidy_line, tidy_prose};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use story::{BadInput, Field, StoryId, require};

pub(crate) use binding::{Binding, Open};
pub(crate) use titles::of_class;

use crate::{Error, Refusal};

const MAX_PASSAGES: usize = 5_000;
/// A name of the longest, told apart from its namesakes.
const MAX_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Book {
    pub title: String,
    pub game: GameKind,
    pub lang: Lang,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub date: i64,
    /// One for a tale, and one for each child in La Fabrique.
    pub chapters: Vec<Chapter>,
    /// Whether any chapter has been changed on the shelf.
    pub corrected: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Chapter {
    /// Its story's. An archive's are not looked at, and it may have none.
    #[serde(default = "no_id")]
    pub id: StoryId,
    pub title: String,
    pub tellers: Vec<String>,
    pub passages: Vec<Passage>,
    /// The line of pictures, if it was told by pointing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Card>>", optional)]
    pub pointed: Vec<Card>,
    /// The ending that won, or the hero's feeling.
    pub ending: Option<Card>,
    /// Whether it was told to its end, where having an `ending` does not say so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub finished: Option<bool>,
    /// Whether its table named it the best.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub favourite: bool,
    /// Its id in a follow-up, by which it is found when it is deleted there. It opens nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub filed: Option<StoryId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Passage {
    pub teller: String,
    pub cards: Vec<Card>,
    /// Empty where it was only spoken.
    pub text: String,
    /// Who took the tale over with one of these cards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub interrupters: Vec<String>,
}

pub(crate) fn no_id() -> StoryId {
    "".into()
}

impl Chapter {
    fn is_finished(&self) -> bool {
        self.finished.unwrap_or(self.ending.is_some())
    }
}

impl Book {
    pub(crate) fn cards(&mut self) -> impl Iterator<Item = &mut Card> {
        self.chapters.iter_mut().flat_map(|chapter| {
            let cards = chapter
                .passages
                .iter_mut()
                .flat_map(|passage| &mut passage.cards);
            cards.chain(&mut chapter.pointed).chain(&mut chapter.ending)
        })
    }

    /// Each once, in order.
    pub(crate) fn tellers(&self) -> Vec<String> {
        let mut seen = std::collections::HashSet::new();
        let all = self.chapters.iter().flat_map(|chapter| &chapter.tellers);
        all.filter(|name| seen.insert(*name)).cloned().collect()
    }

    pub(crate) fn words(&self) -> String {
        let texts = self.chapters.iter().flat_map(|chapter| {
            let texts = chapter.passages.iter().map(|passage| passage.text.as_str());
            texts.chain([chapter.title.as_str()])
        });
        texts.collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn check_words(&mut self) -> Result<(), Error> {
        self.title = Field::Title.read(&self.title)?;
        // A class's book grows by itself, and its size as JSON is limited already.
        let max = if self.game == GameKind::Tale {
            1
        } else {
            usize::MAX
        };
        require(
            (1..=max).contains(&self.chapters.len()),
            Refusal::TooManyChapters { max },
        )?;
        for chapter in &mut self.chapters {
            chapter.title = Field::Title.read(&chapter.title)?;
            chapter.filed.take_if(|id| !id.is_well_formed());
            require(
                [
                    chapter.passages.len(),
                    chapter.tellers.len(),
                    chapter.pointed.len(),
                ]
                .iter()
                .all(|&count| count <= MAX_PASSAGES),
                BadInput::malformed("too many passages"),
            )?;
            let (mut names, mut characters) = (Vec::from_iter(&mut chapter.tellers), 0);
            for Passage {
                teller,
                text,
                interrupters,
                ..
            } in &mut chapter.passages
            {
                *text = tidy_prose(text).trim().to_owned();
                characters += length(text);
                names.extend(interrupters.iter_mut().chain([teller]));
            }
            BadInput::check_story_length(characters)?;
            for name in names {
                *name = tidy_line(name);
                require(
                    length(name) <= MAX_NAME,
                    BadInput::TooLong {
                        field: Field::Name,
                        max: MAX_NAME,
                    },
                )?;
            }
        }
        Ok(())
    }

    /// Each on its own, since a long book has more cards than a deck may.
    pub(crate) fn check_cards(&mut self) -> Result<(), Error> {
        let game = self.game;
        let check = |card: &mut Card| {
            decks::check(&Deck {
                game,
                cards: vec![card.clone()],
            })
        };
        let matters = |fault: &decks::Fault| {
            !matches!(
                fault.cause,
                Cause::UnknownPicture { .. }
                    | Cause::KindOfOtherGame {
                        kind: Kind::Word,
                        game: GameKind::Builder
                    }
            )
        };
        let fault = self.cards().flat_map(check).find(matters);
        fault.map_or(Ok(()), |fault| Err(vec![fault].into()))
    }
}
