//! Which pages each game's stories have.

use std::slice;

use decks::{Card, Kind};
use language::Bilingual;

use super::episode::Episode;
use super::{Page, Part, Picture, PictureBook, Role, clips, pointed};
use crate::book::{Body, Book, Chapter, Media, Passage, StoryMedia, names, paragraphs};
use crate::cover;

impl Book {
    pub fn pictured(&self) -> PictureBook {
        let none = StoryMedia::default();
        let media = |story: usize| self.media.get(story).unwrap_or(&none);
        let mut pages = match &self.body {
            Body::Tale { passages, ending } => {
                let told = self.tale(passages, ending.as_ref(), media(0));
                chapter(0, self.cover(), told, &media(0).whole)
            }
            Body::Builder { stories } if stories.len() == 1 => {
                let told = self.board(&stories[0], media(0));
                chapter(0, self.cover(), told, &media(0).whole)
            }
            Body::Builder { stories } => {
                let chapters = stories.iter().enumerate().flat_map(|(at, story)| {
                    let told = self.board(story, media(at));
                    chapter(at, self.title_page(story), told, &media(at).whole)
                });
                [self.cover()].into_iter().chain(chapters).collect()
            }
        };
        let (game, lang) = (self.game(), self.lang);
        pages.iter_mut().for_each(|page| page.settle(game));
        PictureBook { game, lang, pages }
    }

    fn cover(&self) -> Page {
        let mut page = showing(self.hand());
        page.say(Role::Title, &self.title);
        page.say(Role::Byline, &self.byline().unwrap_or_default());
        if self.only_story().is_some_and(|story| story.favourite) {
            page.say(Role::Favourite, names::favourite(self.lang));
        }
        page.say(Role::Note, self.date.as_deref().unwrap_or_default());
        if page.pictures.is_empty() {
            page.pictures.push(Picture::Card(fireside()));
        }
        page.say(Role::Credit, &names::credit(self.lang));
        page
    }

    fn title_page(&self, story: &Chapter) -> Page {
        let mut page = showing(cover::hand(story.cards.iter()));
        match self.title_of(story) {
            Some(title) => {
                page.say(Role::Title, title);
                let tellers = slice::from_ref(&story.teller);
                page.say(Role::Byline, &names::told_by(tellers, self.lang));
            }
            None => page.say(Role::Title, &names::story_of(&story.teller, self.lang)),
        }
        if story.favourite {
            page.say(Role::Favourite, names::favourite(self.lang));
        }
        page.teller = Some(story.teller.clone());
        page
    }

    fn tale(&self, passages: &[Passage], ending: Option<&Card>, media: &StoryMedia) -> Vec<Page> {
        let fireside = fireside();
        let note = |name: &String| names::interrupted_by(name, self.lang);
        let episodes = passages.iter().enumerate().map(|(at, passage)| Episode {
            part: Part::Episode(at),
            teller: passage.teller.as_deref().filter(|_| self.tellers.len() > 1),
            cards: &passage.cards,
            stand_in: Some(&fireside),
            paragraphs: paragraphs(&passage.text),
            notes: passage.interrupters.iter().map(note).collect(),
            media: media.episode(at),
        });
        self.closed(episodes.collect(), ending, &media.ending, ending.is_some())
    }

    /// Words that have a paragraph for each card go beside their cards. Any others follow the cards.
    fn board(&self, story: &Chapter, media: &StoryMedia) -> Vec<Page> {
        let (mut words, cards) = (paragraphs(&story.text), story.cards.len());
        let beside = if (cards..=cards + 1).contains(&words.len()) {
            cards
        } else {
            0
        };
        let after = words.split_off(beside);
        let mut beside = words.into_iter();
        let of_card = |(at, card)| Episode {
            part: Part::Episode(at),
            cards: slice::from_ref(card),
            paragraphs: Vec::from_iter(beside.next()),
            media: media.episode(at),
            ..Episode::default()
        };
        let mut episodes = Vec::from_iter(story.cards.iter().enumerate().map(of_card));
        if !story.pointed.is_empty() {
            // The line is the story, and has the cards that the child chose to tell.
            episodes.retain(|page| !(page.paragraphs.is_empty() && page.media.is_empty()));
        }
        episodes.extend(pointed::cut(&story.pointed).map(|sentence| Episode {
            part: Part::Episode(cards),
            cards: sentence,
            ..Episode::default()
        }));
        let own = media.episode(cards);
        if !(after.is_empty() && own.is_empty()) {
            episodes.push(Episode {
                part: Part::Episode(cards),
                cards: &story.cards,
                paragraphs: after,
                media: own,
                ..Episode::default()
            });
        }
        let feeling = story.feeling.as_ref();
        let mut pages = self.closed(episodes, feeling, &media.ending, story.finished);
        (pages.iter_mut()).for_each(|page| page.teller = Some(story.teller.clone()));
        pages
    }

    fn closed(
        &self,
        episodes: Vec<Episode>,
        ending: Option<&Card>,
        media: &Media,
        finished: bool,
    ) -> Vec<Page> {
        let fireside = fireside();
        let ending = Episode {
            part: Part::Ending,
            cards: ending.map(slice::from_ref).unwrap_or_default(),
            stand_in: Some(&fireside),
            media: media.clone(),
            ..Episode::default()
        };
        let episodes = episodes.into_iter().chain([ending]);
        let episodes = episodes.filter(|episode| !episode.is_empty());
        let mut pages = Vec::from_iter(episodes.flat_map(|episode| episode.pages(self.lang)));
        if let Some(last) = pages.last_mut().filter(|_| finished) {
            last.say(Role::End, names::the_end(self.lang));
        }
        pages
    }
}

/// A recording of the whole story is heard through its pages, unless they have their own.
fn chapter(number: usize, mut title: Page, mut told: Vec<Page>, whole: &Media) -> Vec<Page> {
    title.place(whole);
    let is_silent = !told.is_empty() && told.iter().all(|page| page.clips.is_empty());
    match is_silent {
        true => clips::spread(&whole.voices, &mut told),
        false => clips::spread(&whole.voices, slice::from_mut(&mut title)),
    }
    told.insert(0, title);
    told.iter_mut().for_each(|page| page.chapter = Some(number));
    told
}

fn showing(cards: Vec<&Card>) -> Page {
    Page {
        pictures: cards.into_iter().cloned().map(Picture::Card).collect(),
        ..Page::default()
    }
}

/// The picture of what was told with no card.
fn fireside() -> Card {
    Card {
        kind: Kind::Event,
        label: Bilingual::default(),
        interrupt: false,
        blank: false,
        nameable: false,
        picture: Some("game:campfire".into()),
        words: Bilingual::default(),
    }
}
