//! Something that a tale can name.

use language::{Family, Lang, fold};
use referee::Element;

use super::Word;

pub(crate) struct Noun {
    /// The picture of its built-in card. Empty for any other noun.
    pub key: Word,
    pub family: Family,
    /// Without its article: "vieille femme".
    pub word: String,
    /// The main word of a noun that a person brought in, folded and in the singular. Otherwise all of `word`, folded.
    pub head: String,
    /// As it first comes into a tale: "une vieille femme", "la mer".
    pub indefinite: String,
    /// What follows it there: "ridée comme une pomme".
    pub look: String,
    /// The words on its card, if a player wrote them.
    pub label: String,
    pub feminine: bool,
    /// A name, which takes no article.
    pub proper: bool,
    pub tags: Vec<Word>,
    pub element: Element,
}

const ARTICLES: [&str; 10] = [
    "un ", "une ", "des ", "le ", "la ", "l’", "a ", "an ", "the ", "some ",
];

impl Noun {
    /// `phrase` starts with its article, if it takes one.
    pub fn new(phrase: &str, family: Family, feminine: bool, lang: Lang) -> Self {
        let bare = ARTICLES
            .iter()
            .find_map(|article| phrase.strip_prefix(article))
            .filter(|_| family != Family::Aspect);
        Self {
            key: "",
            family,
            word: bare.unwrap_or(phrase).to_owned(),
            head: fold(bare.unwrap_or(phrase)),
            indefinite: phrase.to_owned(),
            look: String::new(),
            label: phrase.to_owned(),
            feminine,
            proper: bare.is_none(),
            tags: Vec::new(),
            element: Element::new(phrase, family, &[], lang),
        }
    }

    pub fn is(&self, tag: &str) -> bool {
        self.tags.contains(&tag)
    }

    /// Whether it is ours and on no card.
    pub fn is_spare(&self) -> bool {
        self.key.is_empty() && !self.is("own")
    }

    /// Whether `other` is this one, or one that the text could not tell from it.
    pub fn same(&self, other: &Self) -> bool {
        self.family == other.family && self.feminine == other.feminine && self.word == other.word
    }

    /// Whether a card for this would be taken for `other`, as "a crown" for a person's "golden crown".
    pub fn stands_for(&self, other: &Self) -> bool {
        !self.is("theirs") && self.head == other.head && other.is("theirs")
    }
}
