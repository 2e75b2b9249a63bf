//! The form in which text is compared.

use unicode_normalization::char::decompose_compatible;

use crate::Lang;
use crate::tidy::is_invisible;

/// Text for matching: lower case, no accents, "oe" for "œ", one kind of apostrophe, hyphen and
/// space, trimmed. It is not for showing.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        if !c.is_whitespace() {
            push_folded(&mut folded, c);
        } else if !folded.is_empty() && !folded.ends_with(' ') {
            folded.push(' ');
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// What a label sorts by: a leading article, letter case, accents and punctuation do not count.
pub fn sort_key(label: &str, lang: Lang) -> String {
    let articles: &[&str] = match lang {
        Lang::Fr => &[
            "le ", "la ", "les ", "l'", "un ", "une ", "des ", "du ", "de la ", "de l'",
        ],
        Lang::En => &["the ", "a ", "an "],
    };
    let folded = fold(label);
    let start = folded.trim_start_matches(|c: char| !c.is_alphanumeric());
    let bare = articles
        .iter()
        .find_map(|article| start.strip_prefix(article))
        .unwrap_or(start);
    let words: Vec<&str> = bare
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        folded
    } else {
        words.join(" ")
    }
}

/// Adds one character, folded.
pub fn push_folded(folded: &mut String, c: char) {
    if is_apostrophe(c) {
        folded.push('\'');
    } else if c.is_ascii() && !c.is_ascii_control() {
        folded.push(c.to_ascii_lowercase());
    } else if is_hyphen(c) {
        folded.push('-');
    } else if !is_invisible(c) {
        decompose_compatible(c, |part| {
            for lower in part.to_lowercase() {
                match lower {
                    'œ' => folded.push_str("oe"),
                    'æ' => folded.push_str("ae"),
                    'ß' => folded.push_str("ss"),
                    _ if is_accent(lower) => {}
                    _ => folded.push(lower),
                }
            }
        });
    }
}

pub fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(
        c,
        '\'' | '’' | '‘' | 'ʼ' | '`' | '´' | '′' | '＇' | '\u{1fef}' | '\u{1ffd}'
    )
}

pub fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}' | '\u{2011}')
}
