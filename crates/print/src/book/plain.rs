//! A book as plain text.

use super::names::{favourite, interrupted_by, the_end, told_by};
use super::{Body, Book, paragraphs};
use crate::theme::say;
use decks::Card;
use language::tidy_line;

impl Book {
    /// Paragraphs with an empty line between them. Cards are in brackets.
    pub fn text(&self) -> String {
        let mut blocks = vec![tidy_line(&self.title)];
        blocks.extend(
            [self.byline(), self.date.clone()]
                .iter()
                .flatten()
                .map(|line| tidy_line(line)),
        );
        let label = |card: &Card| tidy_line(card.label.get(self.lang));
        let row = |cards: &[Card]| {
            let labels: Vec<_> = cards
                .iter()
                .map(|card| format!("[{}]", label(card)))
                .collect();
            labels.join(" ")
        };
        match &self.body {
            Body::Tale { passages, ending } => {
                let mut teller = None;
                for passage in passages {
                    if self.tellers.len() > 1 && teller != passage.teller.as_ref() {
                        teller = passage.teller.as_ref();
                        let colon = say(self.lang, "\u{a0}:", ":");
                        blocks.extend(teller.map(|name| tidy_line(name) + colon));
                    }
                    match paragraphs(&passage.text) {
                        told if told.is_empty() => blocks.push(row(&passage.cards)),
                        told => blocks.extend(told),
                    }
                    let note = |name: &String| {
                        format!("({})", interrupted_by(&tidy_line(name), self.lang))
                    };
                    blocks.extend(passage.interrupters.iter().map(note));
                }
                if let Some(ending) = ending.as_ref().map(label) {
                    let is_told = blocks.last().is_some_and(|last| last.ends_with(&ending));
                    blocks.extend((!is_told).then_some(ending));
                    blocks.push(the_end(self.lang).to_owned());
                }
            }
            Body::Builder { stories } => {
                for story in stories {
                    if stories.len() > 1 {
                        blocks.push("* * *".to_owned());
                        blocks.extend(self.title_of(story).map(tidy_line));
                        blocks.push(told_by(&[tidy_line(&story.teller)], self.lang));
                    }
                    blocks.extend(
                        story
                            .favourite
                            .then(|| format!("♥ {}", favourite(self.lang))),
                    );
                    blocks.push(row(&story.cards));
                    blocks.push(row(&story.pointed));
                    blocks.extend(paragraphs(&story.text));
                    blocks.push(row(story.feeling.as_slice()));
                }
            }
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}
