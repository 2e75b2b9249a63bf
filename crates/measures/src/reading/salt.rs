//! Reads SALT, with its headers or without.

use language::inflection::{Part, forms};
use language::{Lang, fold};

use super::coded::{Tier, bracketed, letters, target};
use crate::transcript::Speaker;
use crate::words::Mark;

/// They open headers, times, comments and pauses.
const NOT_SPEECH: [char; 6] = ['$', '+', '-', '=', ';', ':'];
/// Bound to one root.
const MOST_MORPHEMES: usize = 4;
const TERMINATORS: [char; 6] = ['.', '?', '!', '>', '^', '~'];

/// None if `lines` are not SALT.
pub(super) fn read(lines: &[&str], mut lang: Lang) -> Option<Vec<Tier>> {
    let names = lines
        .first()?
        .strip_prefix('$')
        .filter(|names| names.trim_start().starts_with(char::is_alphabetic));
    let initials: Vec<char> = match names {
        Some(names) => names
            .split(',')
            .filter_map(|name| name.trim().chars().next())
            .collect(),
        None => vec!['C', 'E'],
    };
    let is_speech = |line: &&&str| !line.starts_with(NOT_SPEECH);
    let mut speech = lines
        .iter()
        .filter(is_speech)
        .map(|line| labelled(line, &initials))
        .peekable();
    let is_salt = match names {
        Some(_) => speech.any(|line| line.is_some()),
        None => {
            speech.peek().is_some()
                && speech.all(|line| line.is_some_and(|(_, text)| !lost_its_apostrophe(text)))
        }
    };
    if !is_salt {
        return None;
    }
    let child = if initials.contains(&'C') {
        'C'
    } else {
        initials[0]
    };
    let goes_on = |line: &&str, next: &&str| {
        !next.starts_with(NOT_SPEECH)
            && labelled(next, &initials).is_none()
            && !line.ends_with(TERMINATORS)
    };
    let mut tiers = Vec::new();
    for line in lines.chunk_by(goes_on).map(|parts| parts.join(" ")) {
        if line.starts_with(NOT_SPEECH) {
            lang = language(&line).unwrap_or(lang);
            continue;
        }
        // A line with no initial is no less the child's than in plain text.
        let (initial, text) = labelled(&line, &initials).unwrap_or((child, &line));
        let mut tier = Tier {
            speaker: if initial == child {
                Speaker::Child
            } else {
                Speaker::Adult
            },
            lang,
            is_fully_coded: names.is_some(),
            ..Tier::default()
        };
        parse(text, &mut tier);
        tiers.push(tier);
    }
    Some(tiers)
}

fn labelled<'a>(line: &'a str, initials: &[char]) -> Option<(char, &'a str)> {
    let initial = line
        .chars()
        .next()
        .filter(|initial| initials.contains(initial))?;
    let text = line[initial.len_utf8()..].strip_prefix([' ', '\u{a0}'])?;
    (!text.starts_with(':') || text[1..].starts_with(|c: char| c.is_ascii_digit()))
        .then_some((initial, text))
}

/// "C est le loup".
fn lost_its_apostrophe(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    ["est", "etait", "etaient"].contains(&&*fold(first))
}

fn language(line: &str) -> Option<Lang> {
    let line = fold(line);
    match line
        .strip_prefix('+')?
        .trim_start()
        .strip_prefix("language:")?
        .trim()
    {
        "french" | "francais" => Some(Lang::Fr),
        "english" => Some(Lang::En),
        _ => None,
    }
}

fn parse(mut text: &str, tier: &mut Tier) {
    let mut mazes = Vec::new();
    while let Some(first) = text.chars().next() {
        let mut rest = &text[first.len_utf8()..];
        match first {
            '{' => rest = bracketed(text, '}').1,
            '[' => {
                let code;
                (code, rest) = bracketed(text, ']');
                read_code(code, tier);
            }
            '(' => mazes.push(tier.end()),
            ')' => tier.said.marks.extend(
                mazes
                    .pop()
                    .map(|start| (start..tier.said.text.len(), Mark::Hesitation)),
            ),
            ',' | '.' | '?' | '!' => tier.add_punctuation(&text[..1]),
            // Anywhere else, it closes an overlap.
            '>' | '^' | '~' if rest.is_empty() && !tier.said.text.ends_with(TERMINATORS) => {
                tier.add_punctuation("…")
            }
            _ if ends_word(first) => {}
            _ => {
                let item;
                (item, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
                read_word(item, tier);
            }
        }
        text = rest;
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || "{[()<,\"".contains(c) || TERMINATORS.contains(&c)
}

fn read_code(code: &str, tier: &mut Tier) {
    let (sign, rest) = code.split_once(':').unwrap_or((code, ""));
    match &*sign.to_uppercase() {
        "EW" | "EO" | "EP" => tier.mark(target(rest)),
        "NOT" => tier.strike(rest),
        "WORD" => tier.mark(Mark::Meant),
        "GUESSED" => tier.guessed = true,
        _ => {}
    }
}

fn read_word(item: &str, tier: &mut Tier) {
    // A word that was left out, or a pause.
    if item.starts_with(['*', ':', ';']) {
        return;
    }
    let mut morphemes = item.split('|').next().unwrap_or_default().split('/');
    let root = letters(morphemes.next().unwrap_or_default());
    let word = morphemes
        .take(MOST_MORPHEMES)
        .filter(|ending| !ending.starts_with('*'))
        .fold(root, inflected);
    if !word.is_empty() {
        tier.add_word(if ["X", "XX", "XXX"].contains(&&*word) {
            "xxx"
        } else {
            &word
        });
        if item.ends_with('*') || item.starts_with('%') {
            tier.mark(Mark::Hesitation);
        }
    }
}

/// "Cry/ed" is "cried".
fn inflected(root: String, morpheme: &str) -> String {
    let (ending, part) = match morpheme {
        "z" => return root + "'s",
        "s" => ("s", Part::Noun),
        "3s" => (
            "s",
            if root.ends_with('o') {
                Part::Noun
            } else {
                Part::Verb
            },
        ),
        "ed" | "ing" => (morpheme, Part::Verb),
        _ => return root + &letters(morpheme),
    };
    let forms = forms(&root, part, Lang::En)
        .into_iter()
        .map(|(form, _)| form);
    let mut fitting = forms.filter(|form| *form != root && form.ends_with(ending));
    fitting
        .next_back()
        .unwrap_or_else(|| format!("{root}{ending}"))
}
