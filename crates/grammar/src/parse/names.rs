//! Names, and whose they are. A name belongs to what the sentence ties it to, and to nobody else.

use language::{Lang, fold, length};
use lexicon::{Gender, Sort, VerbForm};

use super::phrase::LONGEST_WORD;
use super::{Determiner, Parsed, Phrase, Text};
use crate::joins::capitalised;

pub(super) fn phrase(text: &Text, at: usize, is_known: impl Fn(&str) -> bool) -> Option<Phrase> {
    let (word, lang) = (text.said(at), text.lang);
    if text.is_small(at) || !word.starts_with(char::is_alphabetic) || length(word) > LONGEST_WORD {
        return None;
    }
    let first_name = lexicon::first_name(word);
    let noun = lexicon::noun(word, lang);
    let is_word = noun.is_some()
        || text.is_verb(at)
        || lexicon::is_adjective(word, lang)
        || lexicon::is_adverb(word, lang);
    // After these marks a capital says nothing.
    let opens = text
        .marks_before(at)
        .contains(['.', ':', '«', '“', '"', '!', '?', '—']);
    let is_name = if is_known(word) || text.is(at, "a-parent") {
        true
    } else if !text.is_capital(at) {
        !is_word && (first_name.is_some() || naming_verb(text, at).is_some())
    } else if opens && naming_verb(text, at).is_none() {
        let is_subject = text.goes_on(at + 1) && text.is_form(at + 1, VerbForm::Past)
            || text.is_any(at + 1, &["to-be", "to-have", "self"]);
        let is_title = text.goes_on(at + 1)
            && text.is_capital(at + 1)
            && noun.as_ref().is_some_and(|noun| noun.sort == Sort::Being);
        let is_unknown = !lexicon::is_known(word, lang) && (is_subject || text.word_count() == 1);
        let is_bare_noun =
            lang == Lang::Fr && noun.is_some() && is_subject && !lexicon::is_adverb(word, lang);
        first_name.is_some() && (!is_word || is_subject || text.is(at + 1, "and"))
            || is_title
            || is_unknown
            || is_bare_noun
    } else {
        let is_a_time = (noun.as_ref()).is_some_and(|noun| noun.is(lexicon::Kind::Time))
            || text.is(at, "a-nothing");
        // « Une clé USB ».
        let is_initials = length(word) > 1 && !word.contains(char::is_lowercase) && !is_word;
        !is_a_time && (!is_initials || first_name.is_some()) || naming_verb(text, at).is_some()
    };
    if !is_name {
        return None;
    }
    let last = (at + 1..at + 3)
        .take_while(|&next| text.goes_on(next) && text.is_capital(next))
        .last();
    let end = last.unwrap_or(at) + 1;
    let name = capitalised(&text.span(at, end));
    let title = noun
        .filter(|noun| noun.sort == Sort::Being)
        .and_then(|noun| noun.gender);
    let gender = first_name.as_ref().and_then(|name| name.gender).or(title);
    let is_person = first_name.is_some() || title.is_some() || text.owns(end - 1);
    let goes_there = (at.saturating_sub(4)..at).any(|verb| text.is(verb, "to-go"))
        && text.follows(at, &["to", "to-go"])
        && text.folded(at - 1) != "chez";
    let is_in = ["dans", "en", "in"].contains(&text.folded(at.wrapping_sub(1)));
    let is_place = is_in || goes_there && (!is_person || text.said(at - 1) == "à");
    Some(Phrase {
        start: at,
        head: at,
        end,
        determiner: Determiner::None,
        word: name.clone(),
        lemma: fold(&name),
        name: Some(name),
        feminine: gender.map(|gender| gender == Gender::Feminine),
        plural: false,
        sort: Some(if is_place { Sort::Place } else { Sort::Being }),
        tags: Vec::from_iter(is_person.then_some("person")),
    })
}

/// The position of the word that makes a naming of the name at `at`: "s'appelait", "du nom de", "called".
fn naming_verb(text: &Text, at: usize) -> Option<usize> {
    let last = at.checked_sub(1)?;
    if text.is_any(last, &["of", "to-be"]) && text.follows(last, &["name"]) {
        return Some(last - 1);
    }
    // "She called it Rex".
    if text.lang == Lang::En && text.is(last, "object") && text.follows(last, &["to-name"]) {
        return Some(last - 1);
    }
    // "Il appela Hugo" and "she called Hugo" name nobody.
    let is_naming = match text.lang {
        Lang::Fr => {
            let is_participle =
                text.is_form(last, VerbForm::Participle) || text.folded(last).ends_with("er");
            text.follows(last, &["self", "object", "speaker"])
                || is_participle && !text.follows(last, &["to-have", "of", "preposition"])
        }
        Lang::En => {
            text.folded(last) != "called"
                || !text.follows(last, &["subject", "speaker", "and"])
                    && !text.is_capital(last.wrapping_sub(1))
        }
    };
    (text.is(last, "to-name") && is_naming).then_some(last)
}

/// Joins each name to the phrase that it is the name of.
pub(super) fn attach(text: &Text, all: Vec<Phrase>) -> Parsed {
    let (mut phrases, mut loose_name) = (Vec::<Phrase>::new(), None);
    for mut phrase in all {
        if phrase.determiner != Determiner::None {
            // "Zoé, une petite fille", "Hugo the robot".
            let describes = |last: &mut Phrase| {
                let marks = text.marks_before(phrase.start);
                let is_apposed = marks == "," && !text.marks_before(phrase.end).is_empty()
                    || marks.is_empty() && text.is(phrase.start, "the") && last.start == 0;
                last.determiner == Determiner::None
                    && last.end == phrase.start
                    && is_apposed
                    && phrase.is_being()
                    && !phrase.plural
            };
            if let Some(name) = phrases.pop_if(describes) {
                phrase.start = name.start;
                christen(&mut phrase, &name);
            }
            add(text, &mut phrases, phrase);
            continue;
        }
        let is_free = |other: &&mut Phrase| other.name.is_none() && !other.is("nothing");
        if let Some(verb) = naming_verb(text, phrase.start) {
            let has_own_subject = (verb.saturating_sub(2)..verb)
                .any(|at| text.is(at, "subject") && !text.follows(at, &["who"]))
                || text.follows(verb, &["own"]);
            let wants_a_being = phrase.is("person")
                && phrases.iter().any(|other| {
                    other.is_being()
                        && other.name.is_none()
                        && other.determiner == Determiner::Indefinite
                });
            let owner = (phrases.iter_mut().rev().filter(is_free))
                .find(|other| !wants_a_being || other.is_being());
            match owner.filter(|owner| !has_own_subject || owner.determiner != Determiner::Definite)
            {
                Some(owner) => christen(owner, &phrase),
                None => loose_name = Some((verb, phrase.word)),
            }
            continue;
        }
        let is_apposed = |last: &&mut Phrase| {
            let marks = text.marks_before(phrase.start);
            let past_its_adjective = last.end
                + usize::from(
                    marks == "," && lexicon::is_adjective(text.said(last.end), text.lang),
                );
            let is_next = [last.end, past_its_adjective].contains(&phrase.start)
                && (marks.is_empty()
                    && (last.is_being() || last.sort == Some(Sort::Place) && !phrase.is("person"))
                    || marks == ","
                        && !text.marks_before(phrase.end).is_empty()
                        && last.sort != Some(Sort::Other));
            // "le village de Trifouilly".
            let is_its_place = last.sort == Some(Sort::Place)
                && last.end + 1 == phrase.start
                && text.is(last.end, "of")
                && !phrase.is("person");
            // « Son pire ennemi, c'était Kévin ».
            let is_identified = last.is_being()
                && phrase.start <= last.end + 2
                && text.follows(phrase.start, &["to-be"])
                && !text.owns(phrase.end - 1);
            is_next || is_its_place || is_identified
        };
        match phrases.last_mut().filter(is_free).filter(is_apposed) {
            Some(owner) => {
                owner.end = phrase.end;
                christen(owner, &phrase);
            }
            None => phrases.push(phrase),
        }
    }
    Parsed {
        phrases,
        loose_name,
    }
}

/// Adds a common noun's phrase, unless it only says more of the being before it.
fn add(text: &Text, phrases: &mut Vec<Phrase>, phrase: Phrase) {
    let Some(last) = phrases.last_mut().filter(|last| last.is_being()) else {
        return phrases.push(phrase);
    };
    let is_next = last.end == phrase.start && text.marks_before(phrase.start).is_empty();
    if last.end + 1 == phrase.start && text.is(last.end, "of") && phrase.is("nothing") {
        // « Une fille de huit ans, Lina ».
        last.end = phrase.end;
    } else if is_next
        && text.is(last.head, "a-friend")
        && text.is(phrase.start, "the")
        && phrase.is("beast")
    {
        // « Son amie la girafe ».
        *last = Phrase {
            start: last.start,
            determiner: last.determiner,
            ..phrase
        };
    } else {
        phrases.push(phrase);
    }
}

fn christen(owner: &mut Phrase, name: &Phrase) {
    if !owner.plural {
        owner.name.clone_from(&name.name);
        owner.feminine = owner.feminine.or(name.feminine);
    }
    // A word that nobody knows, with a name, is surely someone.
    owner.sort = owner.sort.or(Some(Sort::Being));
}
