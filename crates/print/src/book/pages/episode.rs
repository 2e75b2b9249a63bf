//! The page of one episode, and those on which its words go on.

use decks::Card;
use language::Lang;

use super::{Page, Part, Picture, Role, clips, words};
use crate::book::Media;

/// As many as a board of La Fabrique has.
pub const MOST_PICTURES: usize = 6;

#[derive(Default)]
pub struct Episode<'a> {
    pub part: Part,
    /// Shown above the words, where a story has several.
    pub teller: Option<&'a str>,
    pub cards: &'a [Card],
    /// The picture of an episode that has no card and no drawing.
    pub stand_in: Option<&'a Card>,
    pub paragraphs: Vec<String>,
    pub notes: Vec<String>,
    pub media: Media,
}

impl Episode<'_> {
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.paragraphs.is_empty() && self.media.is_empty()
    }

    pub fn pages(self, lang: Lang) -> Vec<Page> {
        let blank = Page {
            part: self.part,
            teller: self.teller.map(Into::into),
            ..Page::default()
        };
        let mut pages = Vec::new();
        for paragraphs in words::cut(&self.paragraphs, lang) {
            let mut page = blank.clone();
            page.say(Role::Teller, self.teller.unwrap_or_default());
            (paragraphs.iter()).for_each(|text| page.say(Role::Words, text));
            pages.push(page);
        }
        let labels = self.cards.iter().map(|card| card.label.get(lang).clone());
        let first = &mut pages[0];
        first.labels = labels.collect();
        let labels = first.labels.join("\u{a0}· ");
        if self.paragraphs.is_empty() {
            first.say(Role::Label, &labels);
        } else if self.cards.len() <= 2 {
            first.say(Role::Note, &labels);
        }
        let cards = self.cards.iter().take(MOST_PICTURES);
        let cards = cards.chain(self.stand_in.filter(|_| self.cards.is_empty()));
        first.pictures = cards.cloned().map(Picture::Card).collect();
        first.place(&self.media);
        if let Some(last) = pages.last_mut() {
            (self.notes.iter()).for_each(|note| last.say(Role::Note, note));
        }
        clips::spread(&self.media.voices, &mut pages);
        pages
    }
}
