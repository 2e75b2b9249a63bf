//! A teller's asides to the table.

use rand::Rng;

use super::Pen;
use crate::book::{Book, Piece, Template};

/// For each sentence, until a tale has had its one aside.
const CHANCE: f64 = 0.04;
/// A sentence that opens with one of these is tied to the one before, and takes nothing in front.
const LINKS: [&str; 20] = [
    "Par bonheur",
    "Luckily",
    "Seulement",
    "Meanwhile",
    "Or",
    "Mais",
    "Et",
    "Hélas",
    "Quant",
    "Restait",
    "alors",
    "Now",
    "But",
    "And",
    "Alas",
    "As",
    "Then",
    "then",
    "«",
    "“",
];

impl Pen<'_> {
    fn has_had_an_aside(&self) -> bool {
        let lists = Book::of(self.lang).lists.iter();
        (lists.filter(|list| ["before", "behind"].contains(&list.name)))
            .any(|list| list.template.choices().any(|aside| self.has_said(aside)))
    }

    pub(super) fn with_aside(&mut self, sentence: String, template: &Template) -> String {
        if !self.rng.random_bool(CHANCE) || self.has_had_an_aside() {
            return sentence;
        }
        let takes_one_before = !sentence.contains([':', '?'])
            && !matches!(template.pieces[0], Piece::List("now"))
            && !LINKS.iter().any(|link| sentence.starts_with(link));
        let before = takes_one_before && self.rng.random_bool(0.65);
        let aside = self.list(if before { "before" } else { "behind" });
        match (aside, sentence.strip_suffix('.')) {
            (Some(aside), _) if before => {
                let mut letters = sentence.chars();
                let first: String = match template.pieces[0] {
                    Piece::Slot { .. } => letters.next().into_iter().collect(),
                    _ => (letters.next().into_iter())
                        .flat_map(char::to_lowercase)
                        .collect(),
                };
                format!("{aside} {first}{}", letters.as_str())
            }
            (Some(aside), Some(rest)) => format!("{rest}{aside}."),
            _ => sentence,
        }
    }
}
