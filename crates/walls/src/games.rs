//! `table` names no game, in its code or in its comments.

use crate::workspace::Crate;

const NAMES: &[&str] = &["tale", "builder", "conte", "fabrique"];

pub fn breaches(ours: &Crate) -> Vec<String> {
    let mut breaches = Vec::new();
    for (file, text) in ours.sources.iter().filter(|_| ours.name == "table") {
        for (number, line) in (1..).zip(text.lines()) {
            if let Some(game) = words(line)
                .iter()
                .find(|word| NAMES.contains(&word.as_str()))
            {
                breaches.push(format!("table/src/{file}:{number} names the game {game}"));
            }
        }
    }
    breaches
}

/// `TaleView` and `tale_view` are two words each, and `stale` is one.
fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in line.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(letter);
        previous = letter;
    }
    let words = spaced.split(|letter: char| !letter.is_alphabetic());
    words.map(str::to_lowercase).collect()
}
