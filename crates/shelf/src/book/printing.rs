//! A book as the printer takes it.

use decks::GameKind;
use print::{Body, StoryMedia};

use super::{Book, Chapter, Passage};
use crate::{Error, Refusal};

const LONGEST_DATE: usize = 40;

impl Book {
    /// All of it, or one chapter with nothing of the others. `media` has one for each chapter.
    pub(crate) fn printed(
        mut self,
        mut media: Vec<StoryMedia>,
        only: Option<usize>,
        date: Option<String>,
    ) -> Result<print::Book, Error> {
        if let Some(index) = only {
            let chapter = self
                .chapters
                .into_iter()
                .nth(index)
                .ok_or(Refusal::NoSuchItem)?;
            (self.title, self.chapters) = (chapter.title.clone(), vec![chapter]);
            media = vec![media.swap_remove(index)];
        }
        let (tellers, several) = (self.tellers(), self.chapters.len() > 1);
        let mut chapters = self.chapters.into_iter();
        let body = match self.game {
            GameKind::Tale => tale(chapters.next().ok_or(Refusal::NoSuchItem)?),
            GameKind::Builder => Body::Builder {
                stories: chapters
                    .map(|chapter| one_child(chapter, several))
                    .collect(),
            },
        };
        Ok(print::Book {
            lang: self.lang,
            title: self.title,
            tellers,
            date: date.map(|date| date.chars().take(LONGEST_DATE).collect()),
            body,
            media,
        })
    }
}

fn tale(
    Chapter {
        passages, ending, ..
    }: Chapter,
) -> Body {
    let printed = |Passage {
                       teller,
                       text,
                       cards,
                       interrupters,
                   }| print::Passage {
        teller: Some(teller).filter(|name| !name.is_empty()),
        text,
        cards,
        interrupters,
    };
    Body::Tale {
        passages: passages.into_iter().map(printed).collect(),
        ending,
    }
}

fn one_child(chapter: Chapter, titled: bool) -> print::Chapter {
    let texts: Vec<&str> = chapter
        .passages
        .iter()
        .map(|passage| &*passage.text)
        .collect();
    print::Chapter {
        teller: chapter.tellers.join(", "),
        finished: chapter.is_finished(),
        favourite: chapter.favourite,
        title: titled.then_some(chapter.title),
        text: texts.join("\n"),
        cards: chapter
            .passages
            .into_iter()
            .flat_map(|passage| passage.cards)
            .collect(),
        pointed: chapter.pointed,
        feeling: chapter.ending,
    }
}
