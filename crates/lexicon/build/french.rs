//! French: forms from Dicollecte, senses from our own sorts, and a guess for the other nouns.

use std::path::Path;
use std::{fs, io};

use language::fold;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::concepts::{Concepts, no_such_parent};
use crate::format::{sense, tag};
use crate::hunspell::Affixes;
use crate::sorts::{self, Line, Name};
use crate::tables::Entry;
use crate::wordnet::{SynsetId, WordNet};

/// How a learned word ends in French, and in English.
#[rustfmt::skip]
const COGNATES: [(&str, &str); 13] = [
    ("", ""), ("e", ""), ("ie", "y"), ("ique", "ic"), ("ien", "ian"), ("eur", "or"), ("eur", "er"),
    ("aire", "ary"), ("ier", "er"), ("ette", "et"), ("re", "er"), ("e", "us"), ("e", "um"),
];
/// Shorter words are too often false friends.
const SHORTEST_COGNATE: usize = 6;

pub fn read(
    packages: &Path,
    knowledge: &Path,
    wordnet: &WordNet,
) -> io::Result<(Vec<Entry>, Concepts)> {
    let lines = sorts::read(knowledge, &["beings.txt", "places.txt", "things.txt"])?;
    let mut words = Words::new(dictionary(&packages.join("dictionary-fr"))?, &lines);
    let mut concepts = Concepts::default();
    let heads: Vec<u16> = lines.iter().map(|_| concepts.add()).collect();
    let head_named = |name: &str| {
        let at = lines.iter().position(|line| line.names[0].word == name);
        at.map(|at| heads[at]).ok_or_else(|| no_such_parent(name))
    };
    let mut guesser = Guesser {
        wordnet,
        person: head_named("personne")?,
        anchors: FxHashMap::default(),
        endings: Vec::new(),
    };
    for (line, &head) in lines.iter().zip(&heads) {
        concepts.mark(head, line.kinds);
        for parent in &line.parents {
            concepts.put_under(head, head_named(parent)?);
        }
        words.name(&line.names, head, line.any_class);
        for names in &line.members {
            let member = concepts.add();
            concepts.put_under(member, head);
            words.name(names, member, line.any_class);
        }
        if let Some(anchor) = &line.anchor {
            guesser.anchors.insert(wordnet.find(anchor)?, head);
        }
        (guesser.endings).extend(line.endings.iter().map(|ending| (ending.as_str(), head)));
    }
    if !words.missing.is_empty() {
        let missing = words.missing.join(" ");
        return Err(io::Error::other(format!(
            "The dictionary lacks these. Give each its gender, with /m or /f: {missing}"
        )));
    }
    for entry in &mut words.entries {
        entry.senses.sort_by_key(|(_, bits)| bits & sense::RARE);
        if entry.senses.is_empty() {
            (entry.senses).extend(guesser.guess(entry));
        }
    }
    Ok((words.entries, concepts))
}

fn dictionary(folder: &Path) -> io::Result<Vec<Entry>> {
    let affixes = fs::read_to_string(folder.join("index.aff"))?;
    let affixes = Affixes::parse(&affixes);
    let tags: Vec<u16> = affixes.descriptions().iter().map(|d| tag_of(d)).collect();
    let text = fs::read_to_string(folder.join("index.dic"))?;
    let mut entries: Vec<Entry> = Vec::new();
    let mut strays = FxHashMap::default();
    let mut heads = Vec::new();
    for word in text.lines().filter_map(|line| affixes.word(line)) {
        let own = tags[word.description];
        let is_plain = |c: char| c.is_ascii_lowercase() || "-'àâäçéèêëîïôöùûüÿœæñ".contains(c);
        let is_wanted = match own & tag::FIRST_NAME {
            0 => word.head.chars().all(is_plain),
            _ => word.head.to_lowercase().chars().all(is_plain),
        };
        if !is_wanted {
            continue;
        }
        let forms = (affixes.forms(&word).into_iter())
            .map(|(form, added)| (form.to_lowercase(), own | tags[added]))
            .filter(|(form, _)| form.chars().all(is_plain));
        let forms: Vec<_> = forms.collect();
        // An irregular plural has a line of its own, which names its singular.
        match affixes.descriptions()[word.description].split_once("st:") {
            Some((_, singular)) if own & tag::NOUN != 0 => drop(strays.insert(singular, forms)),
            _ if forms.is_empty() => {}
            _ => {
                heads.push(word.head);
                entries.push(Entry {
                    forms,
                    rank: u8::from(own & tag::GRAMMAR == 0),
                    elides: word.flags.contains('*') || word.flags.contains("L'"),
                    ..Entry::default()
                });
            }
        }
    }
    for (entry, head) in entries.iter_mut().zip(heads) {
        entry.forms.extend(strays.remove(head).unwrap_or_default());
    }
    Ok(entries)
}

fn tag_of(description: &str) -> u16 {
    let bits = |field| match field {
        "po:nom" => tag::NOUN,
        "po:adj" => tag::ADJECTIVE,
        "po:adv" | "po:negadv" => tag::ADVERB,
        "po:prn" => tag::FIRST_NAME,
        "po:mg" | "po:nb" => tag::GRAMMAR,
        "is:mas" => tag::MASCULINE,
        "is:fem" => tag::FEMININE,
        "is:epi" => tag::GENDER,
        "is:sg" => tag::SINGULAR,
        "is:pl" => tag::PLURAL,
        "is:inv" => tag::SINGULAR | tag::PLURAL,
        "po:infi" => tag::INFINITIVE,
        "po:ipre" => tag::PRESENT,
        "po:iimp" | "po:ipsi" => tag::PAST,
        "po:ppas" => tag::PARTICIPLE,
        "po:ppre" => tag::GERUND,
        "po:ifut" | "po:cond" | "po:spre" | "po:simp" | "po:impe" => tag::OTHER_TENSE,
        _ => 0,
    };
    description.split(' ').fold(0, |tag, one| tag | bits(one))
}

/// The entries, while our sorts give them senses.
struct Words<'a> {
    entries: Vec<Entry>,
    /// For each word that our sorts list, the entries that have it as a form, and its tag there.
    listed: FxHashMap<&'a str, Vec<(usize, u16)>>,
    /// Those that they list as nouns.
    nouns: FxHashSet<&'a str>,
    missing: Vec<&'a str>,
}

impl<'a> Words<'a> {
    fn new(entries: Vec<Entry>, lines: &'a [Line]) -> Self {
        let words = |line: &'a Line| {
            let names = line.names.iter().chain(line.members.iter().flatten());
            names.map(|name| name.word.as_str())
        };
        let mut listed: FxHashMap<&str, Vec<(usize, u16)>> = (lines.iter().flat_map(words))
            .flat_map(|word| [word, first_word(word)])
            .map(|word| (word, Vec::new()))
            .collect();
        for (at, entry) in entries.iter().enumerate() {
            for (form, tag) in &entry.forms {
                if let Some(found) = listed.get_mut(form.as_str()) {
                    found.push((at, *tag));
                }
            }
        }
        let nouns = lines.iter().filter(|line| !line.any_class);
        Words {
            entries,
            listed,
            nouns: nouns.flat_map(words).collect(),
            missing: Vec::new(),
        }
    }

    fn name(&mut self, names: &'a [Name], concept: u16, any_class: bool) {
        for name in names {
            let mut found = self.find(&name.word, any_class);
            if found.is_empty() {
                found.extend(self.coin(name));
            }
            for (at, tag) in found {
                let gender = match name.gender {
                    _ if any_class => 0,
                    0 => self.gender_meant(at, tag),
                    given => given,
                };
                let bits = match gender {
                    tag::MASCULINE => sense::ONLY_MASCULINE,
                    tag::FEMININE => sense::ONLY_FEMININE,
                    _ => 0,
                };
                let entry = &mut self.entries[at];
                entry.rank = 0;
                let rare = if name.rare { sense::RARE } else { 0 };
                if !entry.senses.contains(&(concept, bits | rare)) {
                    entry.senses.push((concept, bits | rare));
                }
            }
        }
    }

    fn find(&self, word: &str, any_class: bool) -> Vec<(usize, u16)> {
        let fits = |&(_, tag): &(usize, u16)| match any_class {
            true if tag & tag::VERB != 0 => tag & tag::INFINITIVE != 0,
            true => tag & tag::FIRST_NAME == 0,
            false => tag & tag::NOUN != 0,
        };
        let all = self.listed[word].iter().copied();
        let mut found: Vec<_> = all.clone().filter(fits).collect();
        // « Crevé » is in the dictionary only as a form of its verb.
        if found.is_empty() && any_class {
            found.extend(all.filter(|(_, tag)| tag & tag::PARTICIPLE != 0));
        }
        found
    }

    /// « Boulanger » stands for « boulangère » too, but « prince » not for « princesse », which is
    /// listed by itself.
    fn gender_meant(&self, at: usize, tag: u16) -> u16 {
        let is_listed_feminine = |(form, tag): &(String, u16)| {
            tag & tag::GENDER == tag::FEMININE && self.nouns.contains(form.as_str())
        };
        match tag & tag::GENDER {
            tag::MASCULINE if !self.entries[at].forms.iter().any(is_listed_feminine) => 0,
            gender => gender,
        }
    }

    /// Makes an entry for a phrase, after its first word, or for a noun whose gender is given.
    fn coin(&mut self, name: &'a Name) -> Option<(usize, u16)> {
        let word = name.word.as_str();
        let rest = &word[first_word(word).len()..];
        let mut entry = Entry::default();
        if let Some(&(at, tag)) = self.find(first_word(word), false).first() {
            let first = &self.entries[at];
            entry.elides = first.elides;
            for (form, its) in (first.forms.iter()).filter(|(_, its)| its & tag & tag::GENDER != 0)
            {
                entry.forms.push((format!("{form}{rest}"), *its));
                if its & tag::PLURAL != 0 && rest.rfind([' ', '\'']) == Some(0) {
                    (entry.forms).push((format!("{form}{rest}s"), its & !tag::SINGULAR));
                }
            }
        } else if name.gender != 0 {
            let noun = tag::NOUN | name.gender;
            entry.elides = fold(word).starts_with(['a', 'e', 'i', 'o', 'u']);
            entry.forms = match word.ends_with(['s', 'x', 'z']) {
                true => vec![(word.to_owned(), noun | tag::SINGULAR | tag::PLURAL)],
                false => vec![
                    (word.to_owned(), noun | tag::SINGULAR),
                    (format!("{word}s"), noun | tag::PLURAL),
                ],
            };
        }
        let Some(&(_, tag)) = entry.forms.first() else {
            self.missing.push(word);
            return None;
        };
        let found = (self.entries.len(), tag);
        self.entries.push(entry);
        self.listed.entry(word).or_default().push(found);
        Some(found)
    }
}

fn first_word(phrase: &str) -> &str {
    phrase.split(' ').next().unwrap_or(phrase)
}

struct Guesser<'a> {
    wordnet: &'a WordNet,
    person: u16,
    anchors: FxHashMap<SynsetId, u16>,
    endings: Vec<(&'a str, u16)>,
}

impl Guesser<'_> {
    /// A noun with a form for each sex is a person. Another is what its English twin is, or else
    /// perhaps what its ending says.
    fn guess(&self, entry: &Entry) -> Option<(u16, u8)> {
        let mut nouns = entry.forms.iter().filter(|(_, tag)| tag & tag::NOUN != 0);
        let (noun, tag) = nouns.next()?;
        if nouns.any(|(_, other)| other & tag & tag::GENDER == 0 && tag & tag::GENDER != 0) {
            return Some((self.person, sense::GUESSED));
        }
        if let Some(concept) = self.by_cognate(&fold(noun)) {
            return Some((concept, sense::GUESSED));
        }
        let (_, concept) = self.endings.iter().find(|(end, _)| noun.ends_with(end))?;
        Some((*concept, sense::GUESSED | sense::RARE))
    }

    fn by_cognate(&self, noun: &str) -> Option<u16> {
        if noun.len() < SHORTEST_COGNATE {
            return None;
        }
        let twin = COGNATES.iter().find_map(|(french, english)| {
            let twin = [noun.strip_suffix(french)?, english].concat();
            let first = self.wordnet.common_senses(&twin).next();
            first.map(|sense| sense.synset)
        })?;
        (self.wordnet.lineage(twin).iter()).find_map(|synset| self.anchors.get(synset).copied())
    }
}
