//! Making a noun of a label that a player wrote. Where its grammar cannot be known, it is set
//! inside a phrase whose grammar can.

use language::{Family, Lang, fold};
use referee::Element;

use super::{Book, Noun, Word};

const FEMININE: [&str; 22] = [
    "ette", "elle", "iere", "tion", "sion", "ure", "ee", "ine", "euse", "esse", "ille", "ise",
    "ade", "ance", "ence", "ie", "ienne", "onne", "rice", "oile", "ole", "ore",
];
const MASCULINE: [&str; 8] = ["age", "isme", "ege", "aute", "aire", "iste", "ome", "phone"];
/// What an adjective may start with, when it is more than one word.
const ADJECTIVE_OPENERS: [&str; 12] = [
    "en", "sans", "tres", "tout", "trop", "plein", "couvert", "very", "in", "full", "made", "too",
];
const FEMININE_ADJECTIVES: [&str; 9] = [
    "euse", "ouse", "ee", "ive", "enne", "elle", "ante", "ente", "iere",
];

/// The gender of a French noun by its ending, where the ending says.
pub(crate) fn guess_feminine(word: &str) -> Option<bool> {
    let word = fold(word.split([' ', '-']).next()?);
    if FEMININE.iter().any(|end| word.ends_with(end)) {
        Some(true)
    } else if !word.ends_with('e') || MASCULINE.iter().any(|end| word.ends_with(end)) {
        Some(false)
    } else {
        None
    }
}

pub(crate) fn own_card(label: &str, family: Family, words: &[String], lang: Lang) -> Noun {
    let label = label
        .replace(['.', '!', '?', '…', '«', '»', '“', '”', '"'], " ")
        .replace('\'', "’");
    let label = label.split_whitespace().collect::<Vec<_>>().join(" ");
    let element = Element::new(&label, family, words, lang);
    let lower = lowered(&label);
    let (phrase, feminine) = match (family, lang) {
        (Family::Aspect, _) => (lower.clone(), false),
        (_, Lang::Fr) => french(&label, &lower, family, element.is_known()),
        (_, Lang::En) => (english(&label, &lower, family, element.is_known()), false),
    };
    let mut noun = Noun::new(&phrase, family, feminine, lang);
    noun.tags = tags(&lower, family, lang);
    (noun.label, noun.element) = (label, element);
    noun
}

/// With a small first letter, or in small letters throughout if it was all capitals.
fn lowered(label: &str) -> String {
    if !label.chars().any(char::is_lowercase) {
        return label.to_lowercase();
    }
    let mut letters = label.chars();
    let first = letters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(letters).collect()
}

fn french(label: &str, lower: &str, family: Family, known: bool) -> (String, bool) {
    let after = |articles: &[&str]| articles.iter().find_map(|a| lower.strip_prefix(a));
    let many = |things: &str| match family {
        Family::Character => (format!("une bande de {things}"), true),
        Family::Place => (format!("un pays de {things}"), false),
        Family::Event => (format!("une série de {things}"), true),
        _ => (format!("un lot de {things}"), false),
    };
    if let Some(things) = after(&["des ", "les "]) {
        return many(things);
    }
    if after(&["deux ", "trois ", "quatre ", "sept ", "mille "]).is_some() {
        return many(lower);
    }
    if let Some(stuff) = after(&["du ", "de la ", "de l’"]) {
        return (format!("une réserve de {stuff}"), true);
    }
    if let Some(thing) = after(&["mon ", "ton ", "son "]) {
        return (format!("un {thing}"), false);
    }
    if let Some(thing) = after(&["ma ", "ta ", "sa "]) {
        return (format!("une {thing}"), true);
    }
    if after(&["un ", "le ", "une ", "la "]).is_some() {
        return (lower.to_owned(), after(&["une ", "la "]).is_some());
    }
    let elided = after(&["l’"]);
    let bare = elided.unwrap_or(lower);
    let is_name = elided.is_none() && !known && label != lower;
    if is_name && family == Family::Character {
        return (label.to_owned(), fold(label).ends_with(['a', 'e']));
    }
    let head = bare.split(' ').next().unwrap_or(bare);
    match guess_feminine(bare) {
        _ if known && head.ends_with(['s', 'x']) && !head.ends_with("is") => many(bare),
        Some(true) if !is_name || family != Family::Place => (format!("une {bare}"), true),
        Some(false) if !is_name || family != Family::Place => (format!("un {bare}"), false),
        _ => match family {
            Family::Character => (format!("un personnage nommé {label}"), false),
            Family::Place => (format!("un lieu nommé {label}"), false),
            _ => (format!("un objet nommé {label}"), false),
        },
    }
}

fn english(label: &str, lower: &str, family: Family, known: bool) -> String {
    let articles = ["a ", "an ", "the ", "some ", "my ", "your "];
    let article = articles.iter().find(|a| lower.starts_with(**a));
    let bare = &lower[article.map_or(0, |article| article.len())..];
    let head = bare.split(" of ").next().unwrap_or(bare);
    let plural = head.ends_with('s') && !["ss", "us", "is"].iter().any(|end| head.ends_with(end));
    let is_name = article.is_none() && !known && label != lower;
    match (article, family) {
        (Some(&"a " | &"an "), _) => lower.to_owned(),
        (_, Family::Character | Family::Place) if is_name => label.to_owned(),
        (_, Family::Character) if plural => format!("a band of {bare}"),
        (_, Family::Place) if plural => format!("a land of {bare}"),
        _ if plural => format!("a set of {bare}"),
        (Some(&"some "), _) => format!("a supply of {bare}"),
        (Some(&"the "), _) => lower.to_owned(),
        _ => format!("a {bare}"),
    }
}

fn tags(lower: &str, family: Family, lang: Lang) -> Vec<Word> {
    let folded = fold(lower);
    let first = folded.split(' ').next().unwrap_or_default();
    let mut tags = vec!["own"];
    match family {
        Family::Character => {
            let reading = referee::Reading::new(lower, lang);
            let villains = Book::of(lang).nouns.iter();
            let evil = villains
                .filter(|noun| noun.is("evil") || noun.key == "wicked")
                .any(|noun| reading.judge(&noun.element).mentioned);
            tags.push(if evil { "evil" } else { "kin" });
        }
        Family::Item => tags.extend(["portable", "precious", "plain"]),
        Family::Aspect => {
            let feminine =
                lang == Lang::Fr && FEMININE_ADJECTIVES.iter().any(|end| first.ends_with(end));
            if !feminine && (first == folded || ADJECTIVE_OPENERS.contains(&first)) {
                tags.push("adjective");
            }
        }
        Family::Event if ["un", "une", "a", "an"].contains(&first) => tags.push("noun"),
        Family::Event | Family::Place => {}
    }
    tags
}
