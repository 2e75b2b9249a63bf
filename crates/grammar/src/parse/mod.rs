//! A person's sentence, as far as a teller can make it out: its words, and the phrases that name
//! someone or something. It knows nothing of the tale.

mod english;
mod french;
mod names;
mod phrase;
mod text;

pub use phrase::{Determiner, Phrase};
pub use text::Text;

use language::Lang;

/// What a sentence names.
pub struct Parsed {
    pub phrases: Vec<Phrase>,
    /// "Elle s'appelait Zoé": a name for someone that this sentence does not name, and the position of its verb.
    pub loose_name: Option<(usize, String)>,
}

pub fn parse(text: &Text, is_known_name: impl Fn(&str) -> bool) -> Parsed {
    let (mut phrases, mut at) = (Vec::<Phrase>::new(), 0);
    while at < text.word_count() {
        let common = match text.lang {
            Lang::Fr => french::phrase(text, at),
            Lang::En => english::phrase(text, at),
        };
        let name = || names::phrase(text, at, &is_known_name);
        let found = if is_known_name(text.said(at)) {
            name()
        } else {
            common.or_else(name)
        };
        at = found.as_ref().map_or(at + 1, |phrase| phrase.end);
        phrases.extend(found);
    }
    names::attach(text, phrases)
}

/// What follows "changé en" or "turned into", at `at`.
pub fn shape(text: &Text, at: usize) -> Option<Phrase> {
    match text.lang {
        Lang::Fr => french::phrase(text, at).or_else(|| french::bare(text, at, at)),
        Lang::En => english::phrase(text, at).or_else(|| english::run(text, at, at)),
    }
}
