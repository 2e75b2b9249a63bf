//! A finished story, as a book.

mod builder;
mod flow;
mod names;
mod plain;
mod tale;
mod title_page;

use crate::card::Cards;
use crate::{Error, Paper, Pdf, pdf};
use decks::art::Ink;
use decks::{Card, GameKind, Photos};
use flow::Flow;
use language::Lang;
use names::{interrupted_by, story_of, told_by};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    /// The language of the cards and of the book's own words.
    pub lang: Lang,
    pub title: String,
    pub tellers: Vec<String>,
    /// As it should be printed.
    pub date: Option<String>,
    pub body: Body,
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

/// A stretch of Le Conte, and the cards played in it. With no text, its cards get lines to write on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub teller: Option<String>,
    pub text: String,
    pub cards: Vec<Card>,
    /// Who took the tale over with one of these cards.
    pub interrupters: Vec<String>,
}

/// One child's story in La Fabrique. With no text, it gets lines to write on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub teller: String,
    pub title: Option<String>,
    pub cards: Vec<Card>,
    pub text: String,
    pub feeling: Option<Card>,
}

impl Book {
    /// A card whose photo is not in `photos` shows its family's picture.
    pub fn pdf(&self, photos: &Photos, paper: Paper) -> Result<Pdf, Error> {
        let game = match self.body {
            Body::Tale { .. } => GameKind::Tale,
            Body::Builder { .. } => GameKind::Builder,
        };
        let cards = Cards {
            game,
            lang: self.lang,
            ink: Ink::Full,
        };
        let mut flow = Flow::new(paper, cards);
        match &self.body {
            Body::Tale { passages, ending } => tale::set(&mut flow, passages, ending.as_ref()),
            Body::Builder { stories } => stories
                .iter()
                .for_each(|story| builder::set(&mut flow, self, story)),
        }
        let mut pages = vec![title_page::draw(self, paper, cards)];
        pages.extend(flow.pages);
        pdf::write(&pages, photos, paper, &self.title, self.lang)
    }

    /// "Raconté par Zoé, Léo et Inès".
    fn byline(&self) -> Option<String> {
        (!self.tellers.is_empty()).then(|| told_by(&self.tellers, self.lang))
    }

    /// A story's own title, or the book's if it is the only one.
    fn title_of<'a>(&'a self, story: &'a Chapter) -> Option<&'a str> {
        let is_alone = matches!(&self.body, Body::Builder { stories } if stories.len() == 1);
        let own = story
            .title
            .as_deref()
            .filter(|title| !title.trim().is_empty());
        own.or(is_alone.then_some(&self.title))
    }
}

fn paragraphs(text: &str) -> Vec<String> {
    let text = language::tidy_prose(text);
    text.lines()
        .map(language::tidy_line)
        .filter(|line| !line.is_empty())
        .collect()
}
