//! Reads a Hunspell dictionary whose flags and descriptions are numbered, as Dicollecte's are.

use rustc_hash::FxHashMap;

pub struct Affixes<'a> {
    flags: Vec<&'a str>,
    descriptions: Vec<&'a str>,
    suffixes: FxHashMap<&'a str, Vec<Suffix<'a>>>,
}

struct Suffix<'a> {
    strip: &'a str,
    add: &'a str,
    /// From the last letter back: the letters listed, and whether they are wanted or refused.
    condition: Vec<(&'a str, bool)>,
    description: usize,
}

/// A line of the dictionary.
pub struct Word<'a> {
    pub head: &'a str,
    pub flags: &'a str,
    /// Its number, for `Affixes::descriptions`.
    pub description: usize,
}

impl<'a> Affixes<'a> {
    pub fn parse(text: &'a str) -> Self {
        // The first line of each numbered list is its length, which takes the unused number 0.
        let mut affixes = Affixes {
            flags: Vec::new(),
            descriptions: Vec::new(),
            suffixes: FxHashMap::default(),
        };
        let nothing_if_zero = |text| if text == "0" { "" } else { text };
        for line in text.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["AF", flags] => affixes.flags.push(flags),
                ["AM", ..] => affixes.descriptions.push(&line["AM ".len()..]),
                ["SFX", flag, strip, add, condition, ref rest @ ..] => {
                    affixes.suffixes.entry(flag).or_default().push(Suffix {
                        strip: nothing_if_zero(strip),
                        add: nothing_if_zero(add.split('/').next().unwrap_or(add)),
                        condition: parse_condition(condition),
                        description: rest.first().map_or(0, |text| number(text)),
                    });
                }
                _ => {}
            }
        }
        affixes
    }

    pub fn descriptions(&self) -> &[&'a str] {
        &self.descriptions
    }

    pub fn word(&self, line: &'a str) -> Option<Word<'a>> {
        let (word, description) = line.split_once('\t')?;
        let (head, flags) = match word.split_once('/') {
            Some((head, flags)) => (head, *self.flags.get(number(flags))?),
            None => (word, ""),
        };
        Some(Word {
            head,
            flags,
            description: number(description),
        })
    }

    /// Each with the number of what its suffix adds to the word's description.
    pub fn forms(&self, word: &Word) -> Vec<(String, usize)> {
        let flags = (0..word.flags.len()).step_by(2);
        let mut forms: Vec<(String, usize)> = flags
            .filter_map(|at| self.suffixes.get(word.flags.get(at..at + 2)?))
            .flatten()
            .filter_map(|suffix| Some((suffix.apply(word.head)?, suffix.description)))
            .collect();
        if forms.is_empty() || !word.flags.contains("()") {
            forms.push((word.head.to_owned(), 0));
        }
        forms
    }
}

impl Suffix<'_> {
    fn apply(&self, head: &str) -> Option<String> {
        let stem = head.strip_suffix(self.strip)?;
        let mut letters = head.chars().rev();
        (self.condition.iter())
            .all(|(listed, wanted)| {
                letters
                    .next()
                    .is_some_and(|c| listed.contains(c) == *wanted)
            })
            .then(|| [stem, self.add].concat())
    }
}

fn parse_condition(mut text: &str) -> Vec<(&str, bool)> {
    let mut condition = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = match first {
            '[' => text.find(']').map_or(text.len(), |end| end + 1),
            _ => first.len_utf8(),
        };
        let listed = text[..length].trim_matches(['[', ']']);
        condition.push(match listed.strip_prefix('^') {
            Some(refused) => (refused, false),
            None if listed == "." => ("", false),
            None => (listed, true),
        });
        text = &text[length..];
    }
    condition.reverse();
    condition
}

fn number(text: &str) -> usize {
    text.trim().parse().unwrap_or(0)
}
