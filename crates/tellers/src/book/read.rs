//! The data files into a `Book`. They are compiled in, so a fault in one is a failing test.

use std::sync::Arc;

use language::{Family, Lang};

use super::{
    About, Book, Condition, Ending, Line, List, Move, Noun, Rule, Source, Template, Test, Word,
};
use grammar::joins::typeset;

const MOVES: Word = include_str!("../../data/moves.txt");
const PAGES: [Word; 16] = [
    include_str!("../../data/words.txt"),
    include_str!("../../data/cut-off.txt"),
    include_str!("../../data/characters.txt"),
    include_str!("../../data/items.txt"),
    include_str!("../../data/places.txt"),
    include_str!("../../data/aspects.txt"),
    include_str!("../../data/events.txt"),
    include_str!("../../data/sea.txt"),
    include_str!("../../data/shivers.txt"),
    include_str!("../../data/spare.txt"),
    include_str!("../../data/endings.txt"),
    include_str!("../../data/plot.txt"),
    include_str!("../../data/plots.txt"),
    include_str!("../../data/uptake.txt"),
    include_str!("../../data/weave.txt"),
    include_str!("../../data/questions.txt"),
];

pub(super) fn book(lang: Lang) -> Book {
    let mut book = Book {
        moves: rows(MOVES).map(a_move).collect(),
        ..Book::default()
    };
    let (mut section, mut about) = ("", About::Nothing);
    for row in PAGES.into_iter().flat_map(rows) {
        if let Some(name) = row.strip_prefix("== ") {
            (section, about) = (name, About::Nothing);
        } else if let Some(heading) = row.strip_prefix('=') {
            about = entry(&mut book, section, heading, lang);
        } else {
            sentence(&mut book, section, &about, row, lang);
        }
    }
    book
}

fn rows(page: Word) -> impl Iterator<Item = Word> {
    page.lines()
        .filter(|row| !row.is_empty() && !row.starts_with('#'))
}

fn split(row: Word, mark: &str) -> (Word, Word) {
    row.split_once(mark)
        .unwrap_or_else(|| panic!("no {mark:?} in {row:?}"))
}

fn a_move(row: Word) -> Move {
    let (head, rule) = split(row, ": ");
    let (name, rest) = split(head, " ");
    let (weights, source) = split(rest, " ");
    let (weight, urge) = weights.split_once('+').unwrap_or((weights, "0"));
    let number = |text: Word| text.parse().unwrap_or_else(|_| panic!("weight in {row:?}"));
    Move {
        name,
        weight: number(weight),
        urge: number(urge),
        source: match source {
            "card" => Source::Card,
            "spare" => Source::CardOrSpare,
            "villain" => Source::Villain,
            _ => Source::Tale,
        },
        rule: Rule::parse(rule),
    }
}

fn entry(book: &mut Book, section: Word, heading: Word, lang: Lang) -> About {
    let columns: Vec<Word> = heading.split('|').map(str::trim).collect();
    let family = match section {
        "character" => Family::Character,
        "item" => Family::Item,
        "place" => Family::Place,
        "aspect" => Family::Aspect,
        "event" => Family::Event,
        _ => {
            let wants = columns[1..].iter().flat_map(|c| c.split_whitespace());
            book.endings.push(Ending {
                opening: columns[0],
                wants: wants.map(Condition::parse).collect(),
            });
            return About::Ending(book.endings.len() - 1);
        }
    };
    let [key, french, english, tags] = columns[..] else {
        assert_eq!(columns, ["any"], "a heading has four columns");
        return About::Any(family);
    };
    let text = typeset(if lang == Lang::Fr { french } else { english }, lang);
    let (phrase, look) = text.split_once(" + ").unwrap_or((&text, ""));
    let feminine = french.starts_with("une ") || french.starts_with("la ");
    let mut noun = Noun::new(phrase, family, feminine, lang);
    (noun.key, noun.look) = (key, look.to_owned());
    noun.tags.extend(tags.split_whitespace());
    let noun = Arc::new(noun);
    book.nouns.push(noun.clone());
    About::Noun(noun)
}

fn sentence(book: &mut Book, section: Word, about: &About, row: Word, lang: Lang) {
    let (head, texts) = split(row, ": ");
    let (name, rule) = head.split_once(' ').unwrap_or((head, ""));
    let (french, english) = split(texts, " | ");
    let template = Template::parse(if lang == Lang::Fr { french } else { english }, lang);
    let mut rule = Rule::parse(rule);
    let voice = section.strip_prefix("voice ");
    if section == "words" || voice.is_some() {
        book.lists.push(List {
            name,
            voice,
            rule,
            template,
        });
        return;
    }
    rule.conditions
        .extend(template.roles().into_iter().map(|role| Condition {
            test: Test::Cast(role),
            wanted: true,
        }));
    let kind = (book.moves.iter().position(|known| known.name == name))
        .unwrap_or_else(|| panic!("no move is called {name:?}"));
    let mut rule = book.moves[kind].rule.with(rule);
    rule.conditions.extend(precautions(&rule, &template));
    book.lines.push(Line {
        id: hash(french),
        kind,
        about: about.clone(),
        rule,
        template,
    });
}

/// What keeps any line from contradicting a person: it does not show a hero who is dead or
/// transformed, unless it is about that, and it does not guess at a gender.
fn precautions(rule: &Rule, template: &Template) -> Vec<Condition> {
    let is_about_a_fate = (rule.conditions.iter())
        .any(|condition| matches!(condition.test, Test::Tagged("hero", "dead" | "changed")));
    let shows_hero = template.roles().contains(&"hero") && !is_about_a_fate;
    let mut tests = Vec::from_iter(shows_hero.then_some((Test::Tagged("hero", "out"), false)));
    for role in ["it", "topic"] {
        tests.extend(
            template
                .shows_gender(role)
                .then_some((Test::Tagged(role, "unsure"), false)),
        );
    }
    tests.extend(
        template
            .uses("hero", "name")
            .then_some((Test::Tagged("hero", "named"), true)),
    );
    Vec::from_iter(
        tests
            .into_iter()
            .map(|(test, wanted)| Condition { test, wanted }),
    )
}

/// FNV-1a, folded to 16 bits. Two lines that share one are only taken for each other's repeat.
fn hash(text: &str) -> u16 {
    let whole = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    let [a, b, c, d] = whole.to_le_bytes();
    u16::from_le_bytes([a ^ c, b ^ d])
}
