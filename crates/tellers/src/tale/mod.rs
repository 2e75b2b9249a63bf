//! What anyone at the table could know: the deck, and the story as the text has it.

mod cast;
mod hear;
mod recognise;
mod world;

use std::sync::Arc;

use decks::{Card, Kind};
use language::{Family, Lang, fold, sentences};
use referee::Element;
use rules::{CardId, Millis};

pub(crate) use cast::Cast;
pub(crate) use world::{Entity, World};

use crate::book::{Book, Noun, own_card};

/// Names a sentence pattern, the same in both languages and from one release to the next.
pub type Pattern = u16;

/// How many of the patterns that a device has heard are kept in mind: a dozen games' worth.
pub const REMEMBERED: usize = 500;

/// One game's deck and story. All the tellers at a table may share it, since it holds no secret.
pub struct Tale {
    pub(crate) lang: Lang,
    pub(crate) book: &'static Book,
    /// By `CardId`.
    meanings: Vec<Meaning>,
    /// The book's nouns, and those that players wrote.
    pub(crate) nouns: Vec<Arc<Noun>>,
    /// The start of the text, which `world` has taken in.
    read: String,
    world: World,
    /// Sentences that a language model worded, each with the one that it stands for.
    glosses: Vec<(String, String)>,
    /// For each of the book's lines, how lately it was heard in an earlier game: from 0, never, to 100.
    pub(crate) staleness: Vec<i32>,
    told: Vec<Pattern>,
    pub(crate) wait: Wait,
}

/// How long the people at the table have been watching.
#[derive(Default)]
pub(crate) struct Wait {
    pub since: Option<Millis>,
    /// A teller has put a question to them, so no other will speak before they do.
    pub is_asked: bool,
}

enum Meaning {
    /// With the element of the card's own label, which is what a table's referee looks for.
    Story(Arc<Noun>, Element),
    Ending(usize),
    Unknown,
}

impl Tale {
    /// `cards` are those that the game was dealt from, in order.
    pub fn new<'a>(cards: impl IntoIterator<Item = &'a Card>, lang: Lang) -> Self {
        let book = Book::of(lang);
        let meanings: Vec<Meaning> = (cards.into_iter())
            .map(|card| meaning(card, lang))
            .collect();
        let own = meanings.iter().filter_map(|meaning| match meaning {
            Meaning::Story(noun, _) if noun.is("own") => Some(noun),
            _ => None,
        });
        Self {
            lang,
            book,
            nouns: book.nouns.iter().chain(own).cloned().collect(),
            meanings,
            read: String::new(),
            world: World::default(),
            glosses: Vec::new(),
            staleness: vec![0; book.lines.len()],
            told: Vec::new(),
            wait: Wait::default(),
        }
    }

    /// The tellers will avoid these patterns, and the last of them most.
    pub fn after(mut self, heard: &[Pattern]) -> Self {
        for (line, staleness) in self.book.lines.iter().zip(&mut self.staleness) {
            let since = heard
                .iter()
                .rev()
                .take(REMEMBERED)
                .position(|id| *id == line.id);
            *staleness = since.map_or(0, |since| {
                100 - i32::try_from(since * 50 / REMEMBERED).unwrap_or(0)
            });
        }
        self
    }

    /// The patterns of this tale, in order, as far as a teller has read it.
    pub fn told(&self) -> &[Pattern] {
        &self.told
    }

    pub(crate) fn noun(&self, card: CardId) -> Option<&Arc<Noun>> {
        match self.meanings.get(usize::from(card.0))? {
            Meaning::Story(noun, _) => Some(noun),
            _ => None,
        }
    }

    pub(crate) fn element(&self, card: CardId) -> Option<&Element> {
        match self.meanings.get(usize::from(card.0))? {
            Meaning::Story(_, element) => Some(element),
            _ => None,
        }
    }

    pub(crate) fn ending(&self, card: CardId) -> Option<usize> {
        match self.meanings.get(usize::from(card.0))? {
            Meaning::Ending(ending) => Some(*ending),
            _ => None,
        }
    }

    pub(crate) fn story_cards(&self) -> impl Iterator<Item = CardId> {
        let ids = (0..=u16::MAX).take(self.meanings.len()).map(CardId);
        ids.filter(|&card| self.noun(card).is_some())
    }

    pub(crate) fn gloss(&mut self, worded: String, planned: String) {
        self.glosses.push((worded, planned));
    }

    /// The story as `text` has it, and the unfinished sentence at its end, if any. The last sentence
    /// may yet grow or be rewritten, so it is read afresh each time.
    pub(crate) fn follow<'t>(&mut self, text: &'t str) -> (World, Option<&'t str>) {
        if !text.starts_with(&self.read) {
            (self.read, self.world) = Default::default();
        }
        let unread = &text[self.read.len()..];
        let found = sentences(unread, self.lang);
        let mut world = std::mem::take(&mut self.world);
        let Some((last, settled)) = found.ranges.split_last() else {
            self.world = world.clone();
            return (world, None);
        };
        for range in settled {
            let start = range.start + self.take_in_lead(&mut world, &unread[range.clone()]);
            self.take_in(&mut world, &unread[start..range.end]);
        }
        let last = last.start + self.take_in_lead(&mut world, &unread[last.clone()])..last.end;
        self.read.push_str(&unread[..last.start]);
        self.world = world.clone();
        if found.finished {
            self.take_in(&mut world, &unread[last.clone()]);
        }
        self.told = Vec::from_iter(world.used.iter().map(|&line| self.book.lines[line].id));
        (world, (!found.finished).then(|| &unread[last.start..]))
    }

    fn take_in(&self, world: &mut World, sentence: &str) {
        match self.recognise(world, self.as_planned(sentence)) {
            Some((line, it)) => world.tell(self.book, line, it),
            None => self.hear(world, self.as_planned(sentence)),
        }
    }

    /// An answer that is typed with no capital reads as the rest of the teller's question. Takes in
    /// that question, if `sentence` starts with one, and gives its length.
    fn take_in_lead(&self, world: &mut World, sentence: &str) -> usize {
        let lead = sentence.match_indices(' ').find(|&(at, _)| {
            sentence[..at].ends_with(['?', '!', '…', '»', '”'])
                && sentence[at + 1..].starts_with(char::is_lowercase)
        });
        let Some((at, _)) = lead else { return 0 };
        let line_of = |words| Some(self.recognise(world, self.as_planned(words))?.0);
        let line = line_of(&sentence[..at]);
        if line.is_none() || line_of(sentence).is_some_and(|whole| Some(whole) != line) {
            return 0;
        }
        self.take_in(world, &sentence[..at]);
        at + 1
    }

    /// What a language model's sentence stood for.
    fn as_planned<'a>(&'a self, sentence: &'a str) -> &'a str {
        let gloss = self.glosses.iter().find(|(worded, _)| worded == sentence);
        gloss.map_or(sentence, |(_, planned)| planned)
    }
}

fn meaning(card: &Card, lang: Lang) -> Meaning {
    let book = Book::of(lang);
    let label = card.label.get(lang);
    let family = match card.kind {
        _ if card.blank => return Meaning::Unknown,
        Kind::Character => Family::Character,
        Kind::Item => Family::Item,
        Kind::Place => Family::Place,
        Kind::Aspect => Family::Aspect,
        Kind::Event => Family::Event,
        _ => {
            let ours = built_in(card, lang).map(|ours| &ours.label.fr);
            let opens = |opening| ours.is_some_and(|label| label.starts_with(opening));
            let ending = book.endings.iter().position(|ending| opens(ending.opening));
            return ending.map_or(Meaning::Unknown, Meaning::Ending);
        }
    };
    let words = card.words.get(lang);
    let known = built_in(card, lang).and_then(|ours| book.noun(ours.picture.as_deref()?));
    let noun = (known.cloned()).unwrap_or_else(|| Arc::new(own_card(label, family, words, lang)));
    Meaning::Story(noun, Element::new(label, family, words, lang))
}

/// The built-in card that says the same, so that a copy of one in a player's deck is known too.
fn built_in(card: &Card, lang: Lang) -> Option<&'static Card> {
    let ours = || decks::tale_cards().filter(|ours| ours.kind == card.kind);
    let label = card.label.get(lang);
    ours()
        .find(|ours| ours.label.get(lang) == label)
        .or_else(|| {
            let folded = fold(label);
            ours().find(|ours| fold(ours.label.get(lang)) == folded)
        })
}
