//! What a misspelt word was meant to be. The search walks the dictionary along the typed letters,
//! and pays for each one that it reads as another spelling of its sound, or as a slip.

mod rules;

use language::{Lang, fold};

use crate::tables::Walk;
use crate::word::Word;
use rules::{Letters, Rule, rules};

/// A letter dropped, added, or changed for a neighbour.
const SLIP: u8 = 4;
/// Two letters swapped: every letter is there, which is seldom chance.
const SWAP: u8 = 3;
/// A letter doubled, or not doubled.
const DOUBLING: u8 = 1;
const SHORTEST_SLIP: usize = 4;
const LONGEST_WORD: usize = 24;

#[derive(Clone, Copy, Debug)]
pub struct Correction {
    pub word: Word,
    /// 1 or 2 for each sound that is spelt another way, and 3 or 4 for a slip of the finger.
    pub cost: u8,
}

impl Correction {
    /// The lowest is the likeliest. An everyday word is worth a detour.
    pub fn doubt(&self) -> u8 {
        self.cost + 2 * self.word.rank()
    }
}

/// The spellings that may have been meant, the likeliest first.
pub fn respell(typed: &str, lang: Lang) -> Vec<String> {
    let mut spellings: Vec<String> = Vec::new();
    for spelling in corrections(typed, lang).iter().map(|c| c.word.spelling()) {
        if !spellings.contains(&spelling) {
            spellings.push(spelling);
        }
    }
    spellings
}

/// The words that sound like this one, or are a slip away, the likeliest first.
pub fn corrections(typed: &str, lang: Lang) -> Vec<Correction> {
    let by_sound = homophones(typed, lang);
    let length = typed.chars().count();
    if length < SHORTEST_SLIP || by_sound.first().is_some_and(|best| best.doubt() < SWAP) {
        return by_sound;
    }
    search(typed, lang, SLIP + u8::from(length > 5), true)
}

/// The words that sound like this one, the likeliest first.
pub fn homophones(typed: &str, lang: Lang) -> Vec<Correction> {
    let budget = (typed.chars().count().clamp(2, 8) as u8).div_ceil(2) + 1;
    search(typed, lang, budget, false)
}

fn search(typed: &str, lang: Lang, budget: u8, slips: bool) -> Vec<Correction> {
    let letters = letters(typed, lang);
    if letters.len() > LONGEST_WORD || !letters.iter().any(u8::is_ascii_alphabetic) {
        return Vec::new();
    }
    let fits = |rule: &&Rule, at: usize| {
        letters[at..].starts_with(rule.typed.letters)
            && (rule.typed.before).has(letters.get(at + rule.typed.letters.len()).copied())
            && (at == 0 || !(rule.typed.only_first || rule.meant.only_first))
    };
    let mut search = Search {
        lang,
        letters: &letters,
        rules: (0..=letters.len())
            .map(|at| rules(lang).iter().filter(|rule| fits(rule, at)).collect())
            .collect(),
        budget,
        slips,
        found: Vec::new(),
    };
    search.go(&Walk::start(lang), 0, 0, Letters::ANY);
    let mut found = search.found;
    if lang == Lang::Fr && ends_in_a_sounded_e(&typed.to_lowercase()) {
        found.retain(|one| one.cost >= SLIP || !ends_in_a_mute_e(&one.word.spelling()));
    }
    found.sort_by_key(Correction::doubt);
    found
}

/// Folded, but with `E` for an accented e and `C` for ç, which say how a French word sounds.
fn letters(typed: &str, lang: Lang) -> Vec<u8> {
    let letter = |c: char| match c {
        'é' | 'è' | 'ê' if lang == Lang::Fr => vec![b'E'],
        'ç' if lang == Lang::Fr => vec![b'C'],
        _ => fold(c.encode_utf8(&mut [0; 4])).into_bytes(),
    };
    typed.to_lowercase().chars().flat_map(letter).collect()
}

fn ends_in_a_sounded_e(word: &str) -> bool {
    let bare = word.trim_end_matches('s');
    (["é", "è", "ê", "ée", "er", "ez", "et", "ai", "ait"].iter()).any(|end| bare.ends_with(end))
}

fn ends_in_a_mute_e(word: &str) -> bool {
    let bare = word.trim_end_matches('s');
    bare.len() > 2 && bare.ends_with('e') && !bare.ends_with("ée") && !bare.ends_with("aie")
}

struct Search<'a> {
    lang: Lang,
    letters: &'a [u8],
    /// Those that fit, at each letter and at the end.
    rules: Vec<Vec<&'static Rule>>,
    budget: u8,
    slips: bool,
    found: Vec<Correction>,
}

impl Search<'_> {
    /// `walk` has read what the letters before `at` stand for, and must go on with one of `next`.
    fn go(&mut self, walk: &Walk, at: usize, cost: u8, next: Letters) {
        let letter = |at: usize| self.letters.get(at).map(u8::to_ascii_lowercase);
        let (this, following) = (letter(at), letter(at + 1));
        let read = |search: &mut Self, meant: &[u8], typed: usize, price: u8, then: Letters| {
            if cost + price > search.budget {
                return;
            }
            match meant.split_first() {
                None => search.go(walk, at + typed, cost + price, next.and(then)),
                Some((&first, rest)) if next.has(Some(first)) => {
                    let mut walk = walk.then(first);
                    for &letter in rest {
                        walk = walk.and_then(|walk| walk.then(letter));
                    }
                    if let Some(walk) = walk {
                        search.go(&walk, at + typed, cost + price, then);
                    }
                }
                Some(_) => {}
            }
        };
        match this {
            None if next.has(None) => self.keep(walk, cost),
            None => {}
            Some(this) => {
                read(self, &[this], 1, 0, Letters::ANY);
                if following == Some(this) {
                    read(self, &[this], 2, DOUBLING, Letters::ANY);
                } else if at > 0 && !is_vowel(this) {
                    read(self, &[this, this], 1, DOUBLING, Letters::ANY);
                }
            }
        }
        for index in 0..self.rules[at].len() {
            let Rule { typed, meant, cost } = self.rules[at][index];
            read(
                self,
                meant.letters,
                typed.letters.len(),
                *cost,
                meant.before,
            );
        }
        if !self.slips || cost + SLIP > self.budget {
            return;
        }
        if let (Some(this), Some(following)) = (this, following) {
            read(self, &[following, this], 2, SWAP, Letters::ANY);
        }
        if let Some(this) = this {
            read(self, &[], 1, SLIP, Letters::ANY);
            for other in mistaken_for(this, self.lang) {
                read(self, &[other], 1, SLIP, Letters::ANY);
            }
        }
        // People seldom drop a word's first letter, and it is the dearest to look for.
        if at > 0 {
            for dropped in b'a'..=b'z' {
                read(self, &[dropped], 0, SLIP, Letters::ANY);
            }
        }
    }

    fn keep(&mut self, walk: &Walk, cost: u8) {
        for word in Word::all_at(walk, self.lang).filter(|word| !word.is_first_name()) {
            match self.found.iter_mut().find(|known| known.word == word) {
                Some(known) => known.cost = known.cost.min(cost),
                None => self.found.push(Correction { word, cost }),
            }
        }
    }
}

fn is_vowel(letter: u8) -> bool {
    b"aeiouy".contains(&letter)
}

/// The keys around this one on the language's keyboard, and for a vowel the other vowels.
fn mistaken_for(letter: u8, lang: Lang) -> impl Iterator<Item = u8> {
    let rows: [&[u8]; 3] = match lang {
        Lang::Fr => [b"azertyuiop", b"qsdfghjklm", b"wxcvbn"],
        Lang::En => [b"qwertyuiop", b"asdfghjkl", b"zxcvbnm"],
    };
    let place = move |key: u8| {
        (0..rows.len()).find_map(|row| Some((row, rows[row].iter().position(|&k| k == key)?)))
    };
    let own = place(letter);
    (b'a'..=b'z').filter(move |&other| {
        let touches = (own.zip(place(other)))
            .is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1);
        other != letter && (touches || (is_vowel(letter) && is_vowel(other)))
    })
}
