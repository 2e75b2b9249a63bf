//! Where the words of a text are.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::fold::{is_apostrophe, is_hyphen};
use crate::{Lang, fold};

const ELIDED: [&str; 13] = [
    "c'", "d'", "j'", "l'", "m'", "n'", "s'", "t'", "qu'", "jusqu'", "lorsqu'", "puisqu'",
    "quoiqu'",
];
const AFTER_A_VERB: [&str; 24] = [
    "je", "tu", "il", "elle", "on", "nous", "vous", "ils", "elles", "ce", "moi", "toi", "lui",
    "leur", "le", "la", "les", "y", "en", "ci", "m'", "t'", "l'", "t",
];
/// Compounds whose second part only looks like a pronoun.
const WHOLE: [&str; 7] = [
    "rendez-vous",
    "arc-en",
    "arcs-en",
    "celles-",
    "celui-",
    "celle-",
    "ceux-",
];

/// The byte ranges of the words. In French "l’ogre" and "dit-il" are two words each, and
/// "aujourd’hui" and "arc-en-ciel" one. In English "didn’t" is one. Punctuation and emoji are none.
pub fn words(text: &str, lang: Lang) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for piece in pieces(text, lang) {
        match words.last_mut() {
            Some(word) if piece.link == Link::SameWord => word.end = piece.range.end,
            _ if piece.link == Link::Pronoun && &text[piece.range.clone()] == "t" => {}
            _ => words.push(piece.range),
        }
    }
    words
}

/// How a piece hangs on the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Apart,
    SameWord,
    /// As in "dit-il".
    Pronoun,
}

/// A word, or a part of one between hyphens and apostrophes.
pub struct Piece {
    pub range: Range<usize>,
    pub link: Link,
}

/// French keeps an apostrophe with what comes before it ("l’"), English with what follows ("’s").
pub fn pieces(text: &str, lang: Lang) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::with_capacity(text.len() / 4);
    let mut end = 0;
    while let Some(offset) = text[end..].find(char::is_alphanumeric) {
        let mut start = end + offset;
        let between = only_char(&text[end..start]);
        end = text[start..]
            .find(|c| !is_in_word(c))
            .map_or(text.len(), |length| {
                start + length.max(first_length(&text[start..]))
            });
        if lang == Lang::Fr && text[end..].starts_with(is_apostrophe) && elides(text, start..end) {
            end += first_length(&text[end..]);
        }
        let link = match (pieces.last_mut(), between) {
            (Some(last), Some(c)) if is_hyphen(c) => after_hyphen(text, last, start..end, lang),
            (Some(last), Some(c)) if is_apostrophe(c) && lang == Lang::En => {
                start = last.range.end;
                if text[..end].ends_with(['t', 'T']) && last.range.len() > 1 {
                    start -= usize::from(text[..start].ends_with(['n', 'N']));
                    last.range.end = start;
                }
                Link::SameWord
            }
            (Some(last), _) if last.range.end == start => {
                if ELIDED.contains(&fold(&text[last.range.clone()]).as_str()) {
                    Link::Apart
                } else {
                    Link::SameWord
                }
            }
            (Some(last), Some('.' | ','))
                if is_number(&text[last.range.clone()]) && is_number(&text[start..end]) =>
            {
                Link::SameWord
            }
            _ => Link::Apart,
        };
        pieces.push(Piece {
            range: start..end,
            link,
        });
    }
    pieces
}

/// An apostrophe that is not a closing quotation mark.
fn elides(text: &str, word: Range<usize>) -> bool {
    let end = word.end + first_length(&text[word.end..]);
    text[end..].starts_with(char::is_alphanumeric)
        || ELIDED.contains(&fold(&text[word.start..end]).as_str())
}

fn after_hyphen(text: &str, last: &Piece, next: Range<usize>, lang: Lang) -> Link {
    if lang == Lang::En {
        return Link::SameWord;
    }
    let both = fold(&text[last.range.start..next.end]);
    if AFTER_A_VERB.contains(&fold(&text[next]).as_str())
        && !WHOLE.iter().any(|whole| both.starts_with(whole))
    {
        Link::Pronoun
    } else {
        Link::SameWord
    }
}

fn is_in_word(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric();
    }
    (c.is_alphanumeric() && !is_apostrophe(c)) || is_combining_mark(c) || c == '\u{ad}'
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn first_length(text: &str) -> usize {
    text.chars().next().map_or(0, char::len_utf8)
}

fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}
