//! Stories, as a book.

mod booklet;
mod border;
mod files;
mod media;
mod names;
mod pages;
mod plain;
mod printed;
mod title_page;
mod worksheet;

use crate::card::Cards;
use crate::{Error, Paper, Pdf, cover, pdf};
use decks::art::Ink;
use decks::{Card, GameKind, Photos};
use language::Lang;
use serde::Deserialize;

pub use files::{Asset, Edition};
pub use media::{Media, StoryMedia, Voice};
pub use pages::{Page, PictureBook};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    /// The language of the cards and of the book's own words.
    pub lang: Lang,
    pub title: String,
    pub tellers: Vec<String>,
    /// As it should be printed.
    pub date: Option<String>,
    pub body: Body,
    /// One for each story, or none.
    pub media: Vec<StoryMedia>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    Tale {
        passages: Vec<Passage>,
        ending: Option<Card>,
    },
    Builder {
        stories: Vec<Chapter>,
    },
}

/// A stretch of Le Conte, and the cards played in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub teller: Option<String>,
    pub text: String,
    pub cards: Vec<Card>,
    /// Who took the tale over with one of these cards.
    pub interrupters: Vec<String>,
}

/// One child's story in La Fabrique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub teller: String,
    pub title: Option<String>,
    pub cards: Vec<Card>,
    pub text: String,
    /// The line of pictures, if it was told by pointing.
    pub pointed: Vec<Card>,
    pub feeling: Option<Card>,
    pub finished: bool,
    /// Its table named it the best.
    pub favourite: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// The picture book, a page to a sheet.
    #[default]
    Pages,
    /// The same, two to a side, to fold and staple.
    Booklet,
    /// Each story in one run, with lines to write on wherever it has no words.
    Worksheet,
}

impl Book {
    /// `photos` has the drawings too, by their ids. A card whose photo is not there shows its
    /// family's picture.
    pub fn pdf(&self, photos: &Photos, paper: Paper, layout: Layout) -> Result<Pdf, Error> {
        let cards = Cards {
            game: self.game(),
            lang: self.lang,
            ink: Ink::Full,
        };
        let mut pages = vec![title_page::draw(self, paper, cards)];
        pages.extend(match layout {
            Layout::Worksheet => worksheet::set(self, paper, cards),
            _ => printed::set(&self.pictured(), paper, cards),
        });
        let (sides, sheet) = match layout {
            Layout::Booklet => booklet::impose(pages, paper, cards.game),
            _ => (pages, paper.page()),
        };
        pdf::write_on(&sides, photos, sheet, &self.title, self.lang)
    }

    fn game(&self) -> GameKind {
        match self.body {
            Body::Tale { .. } => GameKind::Tale,
            Body::Builder { .. } => GameKind::Builder,
        }
    }

    /// The cards on its cover.
    fn hand(&self) -> Vec<&Card> {
        match &self.body {
            Body::Tale { passages, .. } => {
                cover::hand(passages.iter().flat_map(|passage| &passage.cards))
            }
            // Each child in turn gives the card of the next category.
            Body::Builder { stories } => {
                let from = |at: usize| stories.get(at % stories.len().max(1))?.cards.get(at);
                cover::hand((0..5).filter_map(from))
            }
        }
    }

    /// A book of one story has that story's drawing in place of the cards.
    fn cover_drawing(&self) -> Option<&String> {
        match &self.media[..] {
            [only] => only.whole.drawing.as_ref(),
            _ => None,
        }
    }

    /// Of La Fabrique.
    fn only_story(&self) -> Option<&Chapter> {
        match &self.body {
            Body::Builder { stories } if stories.len() == 1 => stories.first(),
            _ => None,
        }
    }

    /// "Raconté par Zoé, Léo et Inès".
    fn byline(&self) -> Option<String> {
        (!self.tellers.is_empty()).then(|| names::told_by(&self.tellers, self.lang))
    }

    /// A story's own title, or the book's if it is the only one.
    fn title_of<'a>(&'a self, story: &'a Chapter) -> Option<&'a str> {
        let own = story
            .title
            .as_deref()
            .filter(|title| !title.trim().is_empty());
        own.or(self.only_story().and(Some(&self.title)))
    }
}

fn paragraphs(text: &str) -> Vec<String> {
    let text = language::tidy_prose(text);
    text.lines()
        .map(language::tidy_line)
        .filter(|line| !line.is_empty())
        .collect()
}
