//! Every line of the book is tried in a tale made to suit it.

use language::{Family, Lang, sentences};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use referee::Reading;

use super::{About, Book, Line, ROLES, Source, Test, Word};
use crate::Tale;
use crate::tale::{Cast, Entity, World};
use crate::wording::Pen;

fn deck() -> Vec<&'static decks::Card> {
    decks::tale_cards().filter(|card| !card.blank).collect()
}

fn extra(book: &Book, world: &World, role: Word, feminine: bool) -> Entity {
    let family = match role {
        "held" | "prize" => Family::Item,
        "place" | "home" => Family::Place,
        _ => Family::Character,
    };
    let free = || {
        (book.nouns.iter().rev()).filter(|noun| noun.family == family && world.find(noun).is_none())
    };
    let noun = free().find(|noun| noun.feminine == feminine).unwrap();
    let name = (role == "hero").then(|| "Odile".to_owned());
    Entity {
        name,
        role,
        tags: vec!["peer"],
        ..Entity::new(noun)
    }
}

/// A tale in which `line` may be told, and what it is then about.
fn stage(book: &Book, line: &Line, feminine: bool) -> (World, Option<Entity>) {
    let mut world = World {
        scene: line.rule.scenes.first().unwrap_or(&"road"),
        ..World::default()
    };
    let mut it = match &line.about {
        About::Noun(noun) => Some(Entity::new(noun)),
        About::Any(family) => {
            let label = if *family == Family::Aspect {
                "Bleu"
            } else {
                "Un ananas"
            };
            let mut noun = super::own_card(label, *family, &[], Lang::Fr);
            noun.tags.clear();
            Some(Entity::new(&noun.into()))
        }
        _ => None,
    };
    let conditions = &line.rule.conditions;
    let mut roles = vec!["hero", "foe"];
    for condition in conditions.iter().filter(|condition| condition.wanted) {
        match (condition.test, &mut it) {
            (Test::Cast("woman" | "man" | "mate" | "suitor"), _) => roles.extend(["friend", "kin"]),
            (Test::Cast("topic"), _) => {}
            (Test::Cast(role), _) => roles.push(role),
            (Test::Tagged("it", "hero"), Some(it)) => (it.role, it.name) = ("hero", None),
            (Test::Tagged("it", "hostile" | "villain"), Some(it)) => it.tags.push("evil"),
            (Test::Tagged("it", role), Some(it)) if ROLES.contains(&role) => it.role = role,
            (Test::Tagged("it", tag), Some(it)) => it.tags.push(tag),
            (Test::Flag(flag), _) => world.flags.push(flag),
            _ => {}
        }
    }
    world.flags.extend(["feud", "towel"]);
    let wants = |role: Word, tag: Word| {
        (conditions.iter())
            .any(|c| c.wanted && matches!(c.test, Test::Tagged(r, t) if (r, t) == (role, tag)))
    };
    let shape = book.noun("frog").cloned();
    if let Some(it) = &mut it {
        it.shape.clone_from(&shape);
        if it.role == "new" && book.moves[line.kind].source == Source::Tale {
            it.role = "past";
        }
    }
    if line.template.roles().contains(&"topic") {
        let sorts = [("thing", "prize"), ("where", "home")];
        let role = sorts.into_iter().find(|(sort, _)| wants("topic", sort));
        world.topic = Some(0);
        world.entities.push(extra(
            book,
            &world,
            role.map_or("kin", |(_, role)| role),
            feminine,
        ));
    }
    world
        .entities
        .extend(it.clone().filter(|it| it.role != "new"));
    for role in roles {
        let banned =
            (conditions.iter()).any(|c| !c.wanted && matches!(c.test, Test::Cast(r) if r == role));
        if !banned && role != "it" && Cast::new(&world, None).get(role).is_none() {
            let mut one = extra(book, &world, role, feminine != (role == "kin"));
            for condition in conditions.iter().filter(|condition| condition.wanted) {
                match condition.test {
                    Test::Tagged(who, tag @ ("m" | "f")) if who == role => {
                        one.feminine = tag == "f"
                    }
                    Test::Tagged(who, tag) if who == role => one.tags.push(tag),
                    _ => {}
                }
            }
            one.shape.clone_from(&shape);
            world.entities.push(one);
        }
    }
    if let Some(it) = it.as_mut().filter(|_| line.template.uses("it", "name")) {
        it.name = book.names(it.feminine).next().map(str::to_owned);
    }
    (world, it)
}

#[test]
fn every_line_makes_one_sentence_that_reads_back_and_names_its_card() {
    let mut faults = Vec::new();
    for (lang, feminine) in Lang::ALL
        .into_iter()
        .flat_map(|lang| [(lang, false), (lang, true)])
    {
        let tale = Tale::new(deck(), lang);
        let rng = &mut ChaCha8Rng::seed_from_u64(feminine.into());
        for (index, line) in tale.book.lines.iter().enumerate() {
            let (world, it) = stage(tale.book, line, feminine);
            let cast = Cast::new(&world, it.as_ref());
            let mut pen = Pen {
                lang,
                cast,
                voice: "owl",
                said: "",
                rng,
                after_hero: false,
            };
            let Some(sentence) = pen.sentence(&line.template, false) else {
                faults.push(format!(
                    "line {index} ({:?}) cannot be worded",
                    line.template.roles()
                ));
                continue;
            };
            let cut = sentences(&sentence, lang);
            if cut.ranges.len() != 1 || !cut.finished || sentence.contains("  ") {
                faults.push(format!("not one sentence: {sentence}"));
            }
            // The made-up card of `stage` is in no deck, so it is known only once it is in the tale.
            let is_unknown = matches!(line.about, About::Any(_))
                && it.as_ref().is_some_and(|it| it.role == "new");
            // The planner words a christening with a cast of its own.
            let christens = tale.book.moves[line.kind].name == "christen";
            if !is_unknown
                && !christens
                && tale.recognise(&world, &sentence).map(|read| read.0) != Some(index)
            {
                faults.push(format!("not read back: {sentence}"));
            }
            if let About::Noun(noun) = &line.about
                && tale.book.moves[line.kind].source != Source::Tale
            {
                let card = tale
                    .story_cards()
                    .find(|&card| tale.noun(card).unwrap().key == noun.key);
                if !Reading::new(&sentence, lang)
                    .judge(tale.element(card.unwrap()).unwrap())
                    .mentioned
                {
                    faults.push(format!("does not name {}: {sentence}", noun.key));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_built_in_card_has_sentences_of_its_own() {
    for lang in Lang::ALL {
        let tale = Tale::new(deck(), lang);
        for (card, face) in (0..).map(rules::CardId).zip(deck()) {
            let is_its_own = |line: &Line| match &line.about {
                About::Noun(noun) => tale.noun(card).is_some_and(|own| own.key == noun.key),
                About::Ending(ending) => tale.ending(card) == Some(*ending),
                _ => false,
            };
            assert!(tale.book.lines.iter().any(is_its_own), "{}", face.label.fr);
        }
    }
}
