//! English plurals, comparatives and conjugation.

use super::{Form, swap};

#[rustfmt::skip]
const PLURALS: [(&str, &str); 13] = [
    ("child", "children"), ("mouse", "mice"), ("goose", "geese"), ("foot", "feet"),
    ("tooth", "teeth"), ("person", "people"), ("man", "men"), ("ife", "ives"), ("lf", "lves"),
    ("ief", "ieves"), ("af", "aves"), ("arf", "arves"), ("o", "oes"),
];

pub(super) fn noun(word: &str) -> Vec<String> {
    let mut forms = vec![word.to_owned(), with_s(word)];
    forms.extend(swap(word, &PLURALS));
    forms.extend((word == "ox").then(|| "oxen".to_owned()));
    forms
}

pub(super) fn adjective(word: &str) -> Vec<String> {
    let mut forms = vec![word.to_owned()];
    if !word.ends_with("ed") && !word.ends_with("ing") {
        forms.extend(["er", "est"].iter().flat_map(|end| suffixed(word, end)));
    }
    forms
}

pub(super) fn conjugate(verb: &str) -> Vec<(String, Form)> {
    let irregular = include_str!("../../knowledge/en/conjugation.txt")
        .lines()
        .find_map(|line| line.strip_prefix(verb)?.strip_prefix(' '));
    let mut participles = suffixed(verb, "ing");
    match irregular {
        Some(forms) => participles.extend(forms.split(' ').map(str::to_owned)),
        None => participles.extend(suffixed(verb, "ed")),
    }
    let mut forms = vec![(verb.to_owned(), Form::Verb)];
    if verb != "be" {
        forms.push((with_s(verb), Form::Verb));
    }
    forms.extend(participles.into_iter().map(|form| (form, Form::Participle)));
    forms
}

/// "Swimm", left by "swimming", is "swim".
pub(super) fn undoubled(stem: &str) -> Option<String> {
    let last = stem.chars().next_back()?;
    let shorter = stem.strip_suffix(last)?;
    shorter.ends_with(last).then(|| shorter.to_owned())
}

fn with_s(word: &str) -> String {
    let hisses = word.ends_with(['s', 'x', 'z']) || word.ends_with("ch") || word.ends_with("sh");
    match consonant_and_y(word) {
        Some(stem) => format!("{stem}ies"),
        None if hisses => format!("{word}es"),
        None => format!("{word}s"),
    }
}

/// `word` with an ending that starts with a vowel. Stress decides whether a longer word doubles its
/// last letter, and spelling does not show stress, so both are given.
fn suffixed(word: &str, ending: &str) -> Vec<String> {
    if ending == "ing" {
        if let Some(stem) = word.strip_suffix("ie") {
            return vec![format!("{stem}ying")];
        }
        if word.ends_with("ee") || word == "be" {
            return vec![format!("{word}ing")];
        }
    } else if let Some(stem) = consonant_and_y(word) {
        return vec![format!("{stem}i{ending}")];
    }
    let plain = format!("{}{ending}", word.strip_suffix('e').unwrap_or(word));
    match word.chars().rev().collect::<Vec<char>>()[..] {
        [last, vowel, before, ref start @ ..]
            if !is_vowel(last) && !"wxy".contains(last) && is_vowel(vowel) && !is_vowel(before) =>
        {
            let mut forms = vec![format!("{word}{last}{ending}")];
            forms.extend(start.iter().any(|&c| is_vowel(c)).then_some(plain));
            forms
        }
        _ => vec![plain],
    }
}

fn consonant_and_y(word: &str) -> Option<&str> {
    word.strip_suffix('y')
        .filter(|stem| !stem.ends_with(is_vowel))
}

fn is_vowel(c: char) -> bool {
    "aeiou".contains(c)
}
