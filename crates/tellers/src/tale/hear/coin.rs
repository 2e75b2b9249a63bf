//! Making one of the tale's nouns of a person's phrase.

use std::sync::Arc;

use language::{Family, Lang};
use lexicon::Sort;

use crate::book::{Noun, guess_feminine};
use crate::tale::Entity;
use grammar::parse::{Determiner, Phrase, Text};

pub(super) fn noun(phrase: &Phrase, lang: Lang) -> Noun {
    let family = match phrase.sort {
        Some(Sort::Being) => Family::Character,
        Some(Sort::Thing) => Family::Item,
        Some(Sort::Place) => Family::Place,
        Some(Sort::Other) | None => Family::Event,
    };
    let guess = || {
        lang == Lang::Fr && guess_feminine(&phrase.word).unwrap_or(true)
            || phrase.lemma.ends_with('a')
    };
    let feminine = phrase.feminine.unwrap_or_else(guess);
    let article = match (lang, phrase.plural) {
        _ if phrase.determiner == Determiner::None => "",
        (Lang::Fr, true) => "des ",
        (Lang::Fr, false) if feminine => "une ",
        (Lang::Fr, false) => "un ",
        (Lang::En, true) => "some ",
        (Lang::En, false) => "a ",
    };
    let mut noun = Noun::new(&format!("{article}{}", phrase.word), family, feminine, lang);
    noun.head.clone_from(&phrase.lemma);
    noun.tags.extend(["own", "plain", "theirs"]);
    noun.tags.extend(&phrase.tags);
    noun.tags.extend(phrase.plural.then_some("plural"));
    noun.tags.extend(phrase.sort.is_none().then_some("strange"));
    noun
}

pub(super) fn entity(phrase: &Phrase, text: &Text) -> Entity {
    let mut entity = Entity::new(&Arc::new(noun(phrase, text.lang)));
    entity.name.clone_from(&phrase.name);
    let is_near = |class| (phrase.start..phrase.end + 2).any(|at| text.is(at, class));
    if phrase.is_being() {
        let is_theirs = phrase.determiner == Determiner::Possessive;
        let is_dear = is_theirs || is_near("kind") || text.has("a-friend");
        let is_evil = is_near("wicked") || text.is(phrase.head, "a-villain") && !is_dear;
        entity.tags.extend(is_evil.then_some("evil"));
        entity
            .tags
            .extend((is_theirs && phrase.is("person")).then_some("kindred"));
    }
    // English has "it" for all but people, and "they" for any plural.
    let needs_gender = text.lang == Lang::Fr || phrase.is_being() && !phrase.plural;
    if phrase.feminine.is_none() && needs_gender {
        entity.tags.push("unsure");
    }
    entity
}

/// The one who stands for a group, where the tale needs a single hero or a single foe.
pub(super) fn one_of(group: &Entity, is_hero: bool, lang: Lang) -> Entity {
    let (members, feminine) = (
        &group.noun.word,
        group.feminine && (is_hero || lang == Lang::En),
    );
    let phrase = match (lang, is_hero) {
        (Lang::Fr, true) => format!("le plus jeune des {members}"),
        (Lang::Fr, false) => format!("le chef des {members}"),
        (Lang::En, true) => format!("the youngest of the {members}"),
        (Lang::En, false) => format!("the leader of the {members}"),
    };
    let mut noun = Noun::new(&phrase, Family::Character, feminine, lang);
    noun.tags
        .extend(["own", "theirs", if is_hero { "youngest" } else { "evil" }]);
    Entity::new(&Arc::new(noun))
}
