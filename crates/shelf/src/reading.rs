//! A book with the voices and drawings that its reader may have.

pub use print::PictureBook;
use print::{Media, StoryMedia, Voice};
use store::{Item, ItemKind, Store};
use story::{Medium, MediumId, MediumKind, Page, Story, drawing_on, require, voices_on};

use crate::book::{Book, Open};
use crate::{Error, Refusal};

pub struct Reading {
    pub(crate) book: Book,
    /// One for each chapter.
    pub(crate) media: Vec<StoryMedia>,
    pub(crate) changed_at: i64,
}

/// How someone has come to a book.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// It is theirs, or its owner is showing it to them.
    Direct,
    /// A link can be passed on, so it has the voices only if its owner said so.
    Link,
}

impl Reading {
    pub async fn of(store: &Store, item: &Item, way: Way) -> Result<Self, Error> {
        require(item.entry.kind == ItemKind::Book, Refusal::NoSuchItem)?;
        let (open, mut all) = (Open::of(item)?, store.media_of_book(&item.entry.id).await?);
        let is_heard = way == Way::Direct || open.binding.shares_voices(item);
        let media = open.chapters.iter().map(|(story, _)| {
            let mut media = all.remove(&story.id).unwrap_or_default();
            media.retain(|medium| is_heard || medium.kind != MediumKind::Voice);
            laid_out(story, &media)
        });
        let changes = open.chapters.iter().map(|(story, _)| story.changed_at);
        Ok(Self {
            media: media.collect(),
            changed_at: changes.fold(item.entry.changed_at, i64::max),
            book: open.book(),
        })
    }

    pub fn pages(self, date: Option<String>) -> Result<PictureBook, Error> {
        Ok(self.book.printed(self.media, None, date)?.pictured())
    }

    /// One of its voices or drawings, with its media type.
    pub async fn medium(
        &self,
        store: &Store,
        id: &MediumId,
    ) -> Result<(&'static str, Vec<u8>), Error> {
        let kind = self.places().find_map(|media| {
            let is_voice = media.voices.iter().any(|voice| voice.id == id.as_str());
            let is_drawing = media.drawing.as_deref() == Some(id.as_str());
            (is_voice.then_some(MediumKind::Voice)).or(is_drawing.then_some(MediumKind::Drawing))
        });
        let media_type = kind.ok_or(Refusal::NoSuchItem)?.media_type();
        Ok((
            media_type,
            store.medium(id).await?.ok_or(Refusal::NoSuchItem)?,
        ))
    }

    pub(crate) fn has_voices(&self) -> bool {
        self.places().any(|media| !media.voices.is_empty())
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = &Media> {
        self.media.iter().flat_map(StoryMedia::all)
    }
}

fn laid_out(story: &Story, media: &[Medium]) -> StoryMedia {
    let voice = |medium: &Medium| Voice {
        id: medium.id.as_str().into(),
        millis: medium.millis,
    };
    let on = |page| Media {
        spot: Some(story.spot_of(page).as_str().into()),
        voices: voices_on(story, media, page)
            .into_iter()
            .map(voice)
            .collect(),
        drawing: drawing_on(story, media, page).map(|medium| medium.id.as_str().into()),
    };
    StoryMedia {
        episodes: (0..story.episodes.len())
            .map(Page::Episode)
            .map(on)
            .collect(),
        ending: on(Page::Ending),
        whole: on(Page::Whole),
    }
}
