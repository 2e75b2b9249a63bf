//! Which spellings sound alike, from `knowledge/*/sounds.txt`.

use std::sync::LazyLock;

use language::Lang;

/// A set of letters, with a bit for the end of the word too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Letters(u32);

impl Letters {
    pub const ANY: Letters = Letters(u32::MAX);

    fn bit(letter: Option<u8>) -> u32 {
        match letter.map(|letter| letter.to_ascii_lowercase()) {
            Some(letter @ b'a'..=b'z') => 1 << (letter - b'a'),
            _ => 1 << 26,
        }
    }

    /// `None` is the end of the word.
    pub fn has(self, letter: Option<u8>) -> bool {
        self.0 & Letters::bit(letter) != 0
    }

    pub fn and(self, other: Letters) -> Letters {
        Letters(self.0 & other.0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub letters: &'static [u8],
    /// What may come next.
    pub before: Letters,
    pub only_first: bool,
}

/// What was typed may stand for what was meant, at a cost.
pub(super) struct Rule {
    pub typed: Spelling,
    pub meant: Spelling,
    pub cost: u8,
}

pub(super) fn rules(lang: Lang) -> &'static [Rule] {
    static FRENCH: LazyLock<Vec<Rule>> =
        LazyLock::new(|| parse(include_str!("../../knowledge/fr/sounds.txt")));
    static ENGLISH: LazyLock<Vec<Rule>> =
        LazyLock::new(|| parse(include_str!("../../knowledge/en/sounds.txt")));
    match lang {
        Lang::Fr => &FRENCH,
        Lang::En => &ENGLISH,
    }
}

fn parse(text: &'static str) -> Vec<Rule> {
    let mut rules = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let (cost, spellings) = line.split_once(' ').expect("a cost, then spellings");
        let cost = cost.parse().expect("a cost");
        let (typed, meant) = spellings
            .split_once(" > ")
            .unwrap_or((spellings, spellings));
        for typed in typed.split(' ').map(spelling) {
            let others = (meant.split(' ').map(spelling)).filter(|meant| {
                meant.letters != typed.letters && !meant.letters.iter().any(u8::is_ascii_uppercase)
            });
            rules.extend(others.map(|meant| Rule { typed, meant, cost }));
        }
    }
    rules
}

fn spelling(text: &'static str) -> Spelling {
    let set = |text: &str| (text.bytes()).fold(0, |set, letter| set | Letters::bit(Some(letter)));
    let bare = text.trim_start_matches('^');
    let (letters, before) = match bare.trim_end_matches(')').split_once('(') {
        Some((letters, next)) => match next.strip_prefix('^') {
            Some(refused) => (letters, Letters(!set(refused))),
            None => (letters, Letters(set(next))),
        },
        None if bare.ends_with('$') => (bare.trim_end_matches('$'), Letters(set("$"))),
        None => (bare, Letters::ANY),
    };
    Spelling {
        letters: letters.trim_start_matches('_').as_bytes(),
        before,
        only_first: bare != text,
    }
}
