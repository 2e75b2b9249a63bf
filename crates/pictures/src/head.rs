//! The words of a label that name what it is about. `labels.txt` lists the words that this takes.

use std::collections::HashMap;
use std::sync::LazyLock;

use language::{Bilingual, Lang, fold};

use crate::catalogue::{singular, terms};

/// How many words a name may have before its head word, and from it on.
const MOST_BEFORE: usize = 2;
const MOST_FROM: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Class {
    Opener,
    Epithet,
    Look,
    Part,
    Link,
    Owner,
    Unsure,
    Idiom,
    Name,
}

static CLASSES: LazyLock<HashMap<Class, Bilingual<Vec<String>>>> = LazyLock::new(|| {
    let lines = include_str!("../labels.txt").lines();
    let class = |line: &str| {
        let mut fields = line.split(" | ");
        let [name, fr, en] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let class = match name {
            "opener" => Class::Opener,
            "epithet" => Class::Epithet,
            "look" => Class::Look,
            "part" => Class::Part,
            "link" => Class::Link,
            "owner" => Class::Owner,
            "unsure" => Class::Unsure,
            "idiom" => Class::Idiom,
            "name" => Class::Name,
            _ => return None,
        };
        let words = |words| fold(words).split(' ').map(singular).collect();
        let (fr, en) = (words(fr), words(en));
        Some((class, Bilingual { fr, en }))
    };
    lines.filter_map(class).collect()
});

fn is(term: &String, classes: &[Class], lang: Lang) -> bool {
    (classes.iter()).any(|class| CLASSES[class].get(lang).contains(term))
}

struct Word<'a> {
    typed: &'a str,
    term: String,
}

/// The names that a label's subject may go by, the fullest first: for « Une petite sœur triste »,
/// all of it, then "petite sœur", then "sœur". A word that could mean two things is not among them.
pub(crate) fn names(label: &str, lang: Lang, is_thing: impl Fn(&str) -> bool) -> Vec<Vec<String>> {
    let words: Vec<Word> = label
        .split(|c: char| c.is_whitespace() || "'’,.;:!?…()«»“”\"".contains(c))
        .filter(|typed| typed.contains(char::is_alphabetic))
        .map(|typed| Word {
            typed,
            term: singular(&fold(typed)),
        })
        .collect();
    let leads = [Class::Opener, Class::Epithet, Class::Look];
    let head = words.iter().position(|word| !is(&word.term, &leads, lang));
    // In « Une rose », the last word is the noun.
    let head = head.unwrap_or(words.len().saturating_sub(1));
    // « Un sac poubelle », « le feu rouge ».
    let is_compound = |word: &Word, next: &Word| match is(&next.term, &[Class::Look], lang) {
        true => is(&word.term, &[Class::Idiom], lang),
        false => lang == Lang::Fr && is_thing(&next.term),
    };
    let ends = (head + 1..=words.len().min(head + MOST_FROM)).rev();
    let spans = ends
        .filter(|&end| !is(&words[end - 1].term, &[Class::Opener, Class::Link], lang))
        .filter(|&end| ends_name(&words[end..], lang))
        .filter(|&end| {
            !words
                .get(end)
                .is_some_and(|next| is_compound(&words[end - 1], next))
        })
        .flat_map(|end| (head.saturating_sub(MOST_BEFORE)..=head).map(move |start| start..end));
    let names = spans.map(|span| {
        let words = words[span].iter();
        words.flat_map(|word| terms(word.typed)).collect()
    });
    let is_sure = |name: &Vec<String>| match &name[..] {
        [] => false,
        [word] => !is(word, &[Class::Unsure], lang),
        _ => true,
    };
    let mut names: Vec<_> = [terms(label)]
        .into_iter()
        .chain(names)
        .filter(is_sure)
        .collect();
    names.dedup();
    names
}

/// Whether the words before these are a whole name. English has its head word last, and a verb
/// cannot be told from a noun there: "a dog house", "the bell rings".
fn ends_name(after: &[Word], lang: Lang) -> bool {
    let [next, rest @ ..] = after else {
        return true;
    };
    let is_link = is(&next.term, &[Class::Link], lang);
    let is_article = |word: &Word| is(&word.term, &[Class::Owner], lang);
    let is_owner = |word: &Word| is_article(word) || word.typed.starts_with(char::is_uppercase);
    match (lang, next.typed) {
        (Lang::En, _) => is_link,
        (Lang::Fr, "de") => rest.first().is_some_and(is_owner),
        // Before an article, the word was a verb: « Porte un sac ».
        (Lang::Fr, _) => !is_link && !is_article(next),
    }
}

/// Whether a picture of this name shows that thing: « pomme rouge » and « tête de lion » do.
pub(crate) fn is_picture_of(picture: &[String], thing: &[String], lang: Lang) -> bool {
    let is_detail = |term: &&String| is(term, &[Class::Look, Class::Part], lang);
    picture.contains(&thing[0]) && picture.iter().filter(|term| !is_detail(term)).eq(thing)
}

pub(crate) fn is_first_name(label: &str, lang: Lang) -> bool {
    is(&singular(&fold(label)), &[Class::Name], lang)
}
