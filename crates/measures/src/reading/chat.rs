//! Reads CHAT, with its headers or without.

use language::Lang;

use super::coded::{Tier, bracketed, letters, target};
use crate::transcript::Speaker;
use crate::words::Mark;

/// CLAN puts the times of an utterance's sound between two of these.
const BULLET: char = '\u{15}';

pub(super) fn without_bullets(text: &str) -> String {
    text.split(BULLET).step_by(2).collect()
}

/// None if `lines` are not CHAT.
pub(super) fn read(lines: &[&str], otherwise: Lang) -> Option<Vec<Tier>> {
    let has_headers = lines.iter().any(|line| ["@Begin", "@UTF8"].contains(line));
    if !has_headers && !lines.iter().any(|line| main_tier(line).is_some()) {
        return None;
    }
    // A line that opens with none of these goes on with the one before.
    let joined = lines.chunk_by(|_, next| !next.starts_with(['*', '%', '@']));
    let lines: Vec<String> = joined.map(|parts| parts.join(" ")).collect();
    let header = |name: &str| {
        lines
            .iter()
            .find_map(|line| line.strip_prefix(name))
            .unwrap_or_default()
    };
    let lang = language(header("@Languages:")).unwrap_or(otherwise);
    let said = Vec::from_iter(lines.iter().filter_map(|line| main_tier(line)));
    let child = child(header("@Participants:"), &said);
    let tier = |&(code, text): &(&str, &str)| {
        let is_child = code.eq_ignore_ascii_case(child);
        let mut tier = Tier {
            speaker: if is_child {
                Speaker::Child
            } else {
                Speaker::Adult
            },
            lang,
            is_fully_coded: has_headers,
            ..Tier::default()
        };
        parse(text, &mut tier);
        tier
    };
    Some(said.iter().map(tier).collect())
}

/// The speaker's code, and what they said.
fn main_tier(line: &str) -> Option<(&str, &str)> {
    let (code, text) = line.strip_prefix('*')?.split_once(':')?;
    let code = code.trim_end();
    let is_code = code
        .bytes()
        .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    ((1..=7).contains(&code.len()) && is_code || code.eq_ignore_ascii_case("chi"))
        .then_some((code, text))
}

fn language(codes: &str) -> Option<Lang> {
    match codes.trim_start().get(..2)? {
        "fr" => Some(Lang::Fr),
        "en" => Some(Lang::En),
        _ => None,
    }
}

/// The target child; or else `CHI`, or the first speaker who has no adult's usual code.
fn child<'a>(participants: &'a str, said: &[(&'a str, &str)]) -> &'a str {
    const ADULTS: [&str; 8] = ["INV", "EXA", "EXP", "MOT", "FAT", "ADU", "TEA", "ORT"];
    let named = participants
        .split(',')
        .find(|entry| entry.trim_end().ends_with("Target_Child"));
    let codes = || said.iter().map(|(code, _)| *code);
    named
        .and_then(|entry| entry.split_whitespace().next())
        .or_else(|| codes().find(|code| ["CHI", "ENF"].contains(&&*code.to_uppercase())))
        .or_else(|| codes().find(|code| !ADULTS.contains(code)))
        .unwrap_or("CHI")
}

fn parse(mut text: &str, tier: &mut Tier) {
    let (mut groups, mut replacement) = (Vec::new(), "");
    loop {
        text = text.trim_start();
        match text.chars().next() {
            None => return,
            Some('[') => {
                let (code, rest) = bracketed(text, ']');
                read_code(code, &mut replacement, tier);
                text = rest;
            }
            Some('<') => {
                groups.push(tier.end());
                text = &text[1..];
            }
            Some('>') => {
                tier.scope = groups.pop().unwrap_or(tier.scope.start)..tier.end();
                text = &text[1..];
            }
            Some(first) => {
                let ends = |c: char| {
                    c.is_whitespace() || c == '[' || first != '+' && matches!(c, '<' | '>')
                };
                let (item, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
                read_item(item, tier);
                (text, replacement) = (rest, "");
            }
        }
    }
}

fn read_code<'a>(code: &'a str, replacement: &mut &'a str, tier: &mut Tier) {
    let (sign, rest) = code.split_once(' ').unwrap_or((code, ""));
    match (sign, rest.trim()) {
        ("/" | "//" | "///" | "/-" | "/?" | "e", _) => tier.mark(Mark::Hesitation),
        (":" | "::", words) => *replacement = words,
        ("*", _) => tier.mark(target(std::mem::take(replacement))),
        ("%", comment) => tier.strike(comment.strip_prefix("not ").unwrap_or_default()),
        ("-", code) => tier.lang = language(code).unwrap_or(tier.lang),
        ("+", "guessed") => tier.guessed = true,
        // Utterances that CLAN is told to leave out.
        ("+", "exc" | "bch" | "mlue") => tier.said.marks.push((0..tier.end(), Mark::Hesitation)),
        _ => {}
    }
}

fn read_item(item: &str, tier: &mut Tier) {
    let word = item.trim_end_matches([',', '.', '?', '!']);
    let (form, is_special) = word
        .split_once('@')
        .map_or((word, false), |(form, _)| (form, true));
    let said = letters(form.trim_start_matches(['&', '-', '+', '~']));
    match item.as_bytes() {
        [b'+', .., b'?'] => return tier.add_punctuation("?"),
        [b'+', b'"', .., b'.'] => return tier.add_punctuation("."),
        [b'+', .., b'.'] => return tier.add_punctuation("…"),
        // Links to other utterances, events, and words that were not said.
        [b'+' | b'0', ..] | [b'&', b'=' | b'*' | b'{' | b'}', ..] => return,
        // A pause, which may have its length.
        [b'(', .., b')'] if !item.contains(char::is_alphabetic) => return,
        _ if said.is_empty() => {}
        _ => {
            tier.add_word(if said == "www" { "xxx" } else { &said });
            if item.starts_with('&') {
                tier.mark(Mark::Hesitation);
            } else if is_special && word.ends_with("@i") {
                tier.mark(Mark::Meant);
            }
        }
    }
    tier.add_punctuation(&item[word.len()..]);
}
