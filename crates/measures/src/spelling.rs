//! What makes two words the same word.

use language::{Lang, is_apostrophe, is_hyphen};
use unicode_normalization::UnicodeNormalization;

use crate::numbers::spell_out;

/// Capitals and typography do not count, and accents do. "3" is "trois".
pub(crate) fn spelling(word: &str, lang: Lang) -> String {
    let mut spelling = String::with_capacity(word.len());
    for c in word.chars().flat_map(char::to_lowercase) {
        match c {
            'œ' => spelling.push_str("oe"),
            'æ' => spelling.push_str("ae"),
            _ if is_apostrophe(c) => spelling.push('\''),
            _ if is_hyphen(c) => spelling.push('-'),
            _ if c.is_whitespace() => {}
            _ => spelling.push(c),
        }
    }
    if !spelling.is_ascii() {
        spelling = spelling.nfkc().collect();
    }
    if spelling.contains(|c: char| c.is_ascii_digit()) {
        spelling = spell_out(&spelling, lang);
    }
    spelling
}

/// A word as it is looked up: "qu'" is "que", with its apostrophe or not, and "dragon's" is "dragon".
pub(crate) fn key(word: &str, lang: Lang) -> String {
    let mut key = spelling(word, lang);
    match lang {
        Lang::Fr if key.ends_with('\'') => key.replace_range(key.len() - 1.., "e"),
        Lang::Fr if ["c", "d", "j", "l", "m", "n", "s", "t", "qu"].contains(&&*key) => {
            key.push('e')
        }
        Lang::En if key.ends_with("'s") => key.truncate(key.len() - 2),
        _ => {}
    }
    key
}
