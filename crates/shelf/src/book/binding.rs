//! A book as it is stored: it points to stories, and keeps only what its owner has changed in each.
//! Later versions must read it: add defaulted fields only.

use std::sync::Arc;

use decks::GameKind;
use language::Lang;
use platform::Platform;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use store::{Content, Item};
use story::{Episode, Head, Stage, Story};

use super::{Book, Chapter, Passage, titles};
use crate::{Error, Refusal};

/// What is not here is as its stories have it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Binding {
    pub title: Option<String>,
    pub date: Option<i64>,
    pub corrected: bool,
    /// The link for which its owner has allowed the voices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub voiced_link: Option<String>,
}

/// One book's own, to one story.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Changes {
    /// It came by a link that gave no voices. It is first, where the store [looks](store::SILENT) for it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub silent: bool,
    pub title: Option<String>,
    passages: Vec<Rewritten>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Rewritten {
    position: usize,
    /// The story's words at the time, so that those which it gains later are not hidden.
    was: String,
    text: String,
}

/// A book with its stories.
pub(crate) struct Open<'a> {
    pub binding: Binding,
    /// Those that have something to show.
    pub chapters: Vec<(&'a Story, Changes)>,
}

impl<'a> Open<'a> {
    /// A book with nothing to show is as good as none.
    pub fn of(item: &'a Item) -> Result<Self, Error> {
        let mut chapters = Vec::new();
        for store::Chapter { story, changes } in &item.chapters {
            if !changes.is_empty() {
                chapters.push((story, parse(changes)?));
            } else if story.head.stage > Stage::Untold {
                chapters.push((story, Changes::default()));
            }
        }
        story::require(!chapters.is_empty(), Refusal::NoSuchItem)?;
        let binding = parse(&item.body)?;
        Ok(Self { binding, chapters })
    }

    pub fn book(&self) -> Book {
        let Story {
            head: Head { game, lang, .. },
            date,
            ..
        } = *self.chapters[0].0;
        let chapters: Vec<Chapter> = (self.chapters.iter())
            .map(|(story, changes)| changes.over(as_told(story)))
            .collect();
        Book {
            title: (self.binding.title.clone()).unwrap_or_else(|| titles::of_book(&chapters, lang)),
            game,
            lang,
            date: self.binding.date.unwrap_or(date),
            chapters,
            corrected: self.binding.corrected,
        }
    }

    /// Makes it read as `book`, which has its chapters and their passages.
    pub fn rewrite(&mut self, book: &Book) {
        for ((story, changes), chapter) in self.chapters.iter_mut().zip(&book.chapters) {
            *changes = Changes {
                silent: changes.silent,
                ..Changes::between(&as_told(story), chapter)
            };
        }
        self.binding.title = own_title(book);
    }

    pub fn content(&self) -> Content {
        let chapter = |(story, changes): &(&Story, Changes)| (story.id.clone(), changes.json());
        Content {
            body: json(&self.binding),
            chapters: self.chapters.iter().map(chapter).collect(),
            ..Content::default()
        }
    }
}

impl Book {
    pub(crate) fn of_story(story: &Story) -> Self {
        let (binding, chapters) = (Binding::default(), vec![(story, Changes::default())]);
        Open { binding, chapters }.book()
    }
}

impl Binding {
    pub fn shares_voices(&self, item: &Item) -> bool {
        self.voiced_link.is_some() && self.voiced_link == item.entry.link
    }

    /// A book that holds its own words. A chapter points to the story that `told` has at its
    /// position, if any, and otherwise becomes a story of its own.
    pub fn of_import(
        mut book: Book,
        told: &[Option<Story>],
        platform: &Arc<dyn Platform>,
    ) -> Content {
        let binding = Self {
            title: own_title(&book),
            date: Some(book.date),
            corrected: book.corrected,
            voiced_link: None,
        };
        let mut content = Content {
            body: json(&binding),
            ..Content::default()
        };
        for (position, chapter) in std::mem::take(&mut book.chapters).into_iter().enumerate() {
            let (id, changes) = match told.get(position).and_then(Option::as_ref) {
                Some(story) => {
                    content.stories.push(story.clone());
                    (story.id.clone(), Changes::kept(&book, story, &chapter))
                }
                None => {
                    let changes = Changes::title_of(&chapter, book.lang);
                    let story = story_of(chapter, &book, platform);
                    let id = story.id.clone();
                    content.stories.push(story);
                    (id, changes)
                }
            };
            content.chapters.push((id, changes.json()));
        }
        content
    }
}

impl Changes {
    fn between(told: &Chapter, wanted: &Chapter) -> Self {
        let passages = told.passages.iter().zip(&wanted.passages).enumerate();
        let rewritten = |(position, (told, wanted)): (usize, (&Passage, &Passage))| {
            (told.text != wanted.text).then(|| Rewritten {
                position,
                was: told.text.clone(),
                text: wanted.text.clone(),
            })
        };
        Self {
            silent: false,
            title: Some(wanted.title.clone()).filter(|title| *title != told.title),
            passages: passages.filter_map(rewritten).collect(),
        }
    }

    /// Its title alone, if someone gave it one.
    fn title_of(chapter: &Chapter, lang: Lang) -> Self {
        let usual = titles::of_chapter(&chapter.passages, lang);
        Self {
            title: Some(chapter.title.clone()).filter(|own| *own != usual),
            ..Self::default()
        }
    }

    /// Of a copy that may have fallen behind its story: a blank page in it is no change.
    fn kept(book: &Book, story: &Story, copy: &Chapter) -> Self {
        if !book.corrected {
            return Self::title_of(copy, book.lang);
        }
        let mut changes = Self::between(&as_told(story), copy);
        changes.passages.retain(|passage| !passage.text.is_empty());
        changes
    }

    fn over(&self, mut chapter: Chapter) -> Chapter {
        chapter.title = self.title.clone().unwrap_or(chapter.title);
        for Rewritten {
            position,
            was,
            text,
        } in &self.passages
        {
            if let Some(passage) = chapter.passages.get_mut(*position) {
                let gained = passage.text.strip_prefix(was).unwrap_or_default();
                let between = if was.is_empty() && !gained.is_empty() {
                    "\n"
                } else {
                    ""
                };
                passage.text = format!("{text}{between}{gained}").trim().to_owned();
            }
        }
        chapter
    }

    fn json(&self) -> String {
        if *self == Self::default() {
            String::new()
        } else {
            json(self)
        }
    }
}

fn as_told(story: &Story) -> Chapter {
    let Head {
        game,
        lang,
        tellers,
        ending,
        finished,
        favourite,
        model,
        ..
    } = &story.head;
    let passage = |episode: &Episode| Passage {
        teller: episode.teller.clone(),
        cards: episode.cards.clone(),
        text: language::tidy_prose(&episode.words).trim().to_owned(),
        interrupters: episode.interrupters.clone(),
    };
    let passages: Vec<Passage> = match game {
        GameKind::Tale => story.episodes.iter().map(passage).collect(),
        // A child's cards are shown as one strip, above their words.
        GameKind::Builder => vec![Passage {
            teller: tellers.join(", "),
            cards: story.cards().cloned().collect(),
            text: story.text(),
            interrupters: Vec::new(),
        }],
    };
    Chapter {
        id: story.id.clone(),
        title: (model
            .as_deref()
            .and_then(|title| story::Field::Title.read(title).ok()))
        .unwrap_or_else(|| titles::of_chapter(&passages, *lang)),
        tellers: tellers.clone(),
        passages,
        pointed: story.pointed().cloned().collect(),
        ending: ending.clone(),
        finished: (*finished != ending.is_some()).then_some(*finished),
        favourite: *favourite,
        filed: story.filed.clone(),
    }
}

fn story_of(chapter: Chapter, book: &Book, platform: &Arc<dyn Platform>) -> Story {
    let episode = |Passage {
                       teller,
                       cards,
                       text,
                       interrupters,
                   }| Episode {
        teller,
        cards,
        interrupters,
        spots: Vec::new(),
        pointed: Vec::new(),
        words: text,
    };
    let finished = chapter.is_finished();
    let mut episodes = Vec::from_iter(chapter.passages.into_iter().map(episode));
    if let Some(last) = episodes.last_mut() {
        last.pointed = chapter.pointed;
    }
    Story {
        id: platform.secret(),
        date: book.date,
        changed_at: 0,
        revision: 0,
        filed: chapter.filed,
        head: Head {
            game: book.game,
            lang: book.lang,
            tellers: chapter.tellers,
            stage: Stage::Told,
            finished,
            favourite: chapter.favourite,
            under_way: false,
            telling: story::Telling::Invention,
            model: None,
            ending: chapter.ending,
            ending_spots: Vec::new(),
        },
        episodes,
    }
}

fn own_title(
    Book {
        title,
        chapters,
        lang,
        ..
    }: &Book,
) -> Option<String> {
    Some(title.clone()).filter(|title| *title != titles::of_book(chapters, *lang))
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, store::Error> {
    serde_json::from_str(json).map_err(|_| store::Error::Damaged)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("books have only string keys")
}
