//! The picture book: a page to an episode. The screen, the PDF, the HTML file and the EPUB all draw
//! these pages, and decide nothing about them.

mod clips;
mod episode;
mod pointed;
mod stories;
mod words;

use decks::{Card, GameKind};
use language::{Lang, length, tidy_line};
use serde::Serialize;
use ts_rs::TS;

use super::Media;

pub use clips::Clip;

/// What a child who is learning to read takes, in milliseconds.
const A_LOOK: u32 = 2200;
const A_LETTER: u32 = 75;

#[derive(Clone, Debug, Serialize, TS)]
pub struct PictureBook {
    pub game: GameKind,
    pub lang: Lang,
    /// The cover first.
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "BookPage")]
pub struct Page {
    /// `None` on the cover of several stories.
    pub chapter: Option<usize>,
    pub part: Part,
    /// Where a voice or a drawing is added to it. `None` where it goes on from the page before.
    pub spot: Option<String>,
    /// The recordings that were made there, wherever they are heard.
    pub voices: Vec<String>,
    pub teller: Option<String>,
    /// The words of its cards, even where a drawing takes their place.
    pub labels: Vec<String>,
    pub pictures: Vec<Picture>,
    pub lines: Vec<Line>,
    pub clips: Vec<Clip>,
    pub size: Size,
    /// Its classes in `pages.css`.
    pub look: String,
    /// How long it is shown when nothing is heard, in milliseconds.
    pub rest: u32,
}

/// What of its story a page shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BookPart")]
pub enum Part {
    /// A cover, or a story's title.
    #[default]
    Whole,
    Ending,
    #[serde(untagged)]
    Episode(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BookPicture")]
pub enum Picture {
    Card(Card),
    Drawing(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BookLine")]
pub struct Line {
    pub role: Role,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "BookRole")]
pub enum Role {
    Title,
    Byline,
    Favourite,
    Teller,
    /// A paragraph of the story.
    Words,
    /// A card's words, on a page that has no others.
    Label,
    Note,
    End,
    Credit,
}

/// How much a page has to say, for the size of its type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "BookSize")]
pub enum Size {
    #[default]
    Short,
    Medium,
    Long,
}

impl Page {
    fn place(&mut self, media: &Media) {
        self.spot.clone_from(&media.spot);
        self.voices = media.voices.iter().map(|voice| voice.id.clone()).collect();
        if let Some(drawing) = &media.drawing {
            self.pictures = vec![Picture::Drawing(drawing.clone())];
        }
    }

    /// Text with nothing to see is left out.
    fn say(&mut self, role: Role, text: &str) {
        let text = tidy_line(text);
        self.lines
            .extend((!text.is_empty()).then_some(Line { role, text }));
    }

    pub(super) fn has_words(&self) -> bool {
        self.lines.iter().any(|line| line.role == Role::Words)
    }

    /// Works out how it looks, once it has all its pictures and lines.
    fn settle(&mut self, game: GameKind) {
        let is_read = |line: &&Line| !matches!(line.role, Role::Note | Role::Credit | Role::Teller);
        let read = || self.lines.iter().filter(is_read).map(|line| &*line.text);
        self.size = words::size(read(), !self.pictures.is_empty());
        self.rest = A_LOOK + A_LETTER * read().map(length).sum::<usize>() as u32;
        let layout = match self.part {
            Part::Whole => "cover",
            _ if self.pictures.is_empty() => "told plain",
            _ if self.has_words() => "told",
            _ => "wordless",
        };
        let kind = match (&self.pictures[..], self.part, game) {
            (_, Part::Whole, _) | ([_, _, ..], _, GameKind::Builder) => String::new(),
            ([Picture::Card(card), ..], ..) => format!(" {:?}", card.kind).to_lowercase(),
            _ => String::new(),
        };
        let count = match self.pictures.len() {
            0 | 1 => "",
            2 => " pair",
            4 => " four",
            _ => " many",
        };
        self.look = format!("{layout} {}{count}{kind}", <&str>::from(self.size));
    }
}
