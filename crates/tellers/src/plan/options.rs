//! Every sentence that could come next, and what each is worth.

use language::Family;
use rand::Rng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use rules::CardId;

use super::aims::{Aims, met};
use crate::book::{About, Condition, Line, Noun, Source, Test};
use crate::tale::{Cast, Entity, Tale, World};

/// A line that was written for its element is better than one that suits any.
const OWN_LINE: i32 = 8;
const BRINGS_SOMEONE_BACK: i32 = 8;
const SAME_MOVE_AGAIN: i32 = -14;
const SUITS_THE_ENDING: i32 = 15;
/// A pattern is told twice only when the tale could not otherwise go on.
const TOLD_BEFORE: i32 = -1000;

pub(super) struct Candidate {
    pub line: usize,
    pub it: Option<Entity>,
    pub card: Option<CardId>,
    pub score: i32,
}

pub(super) fn candidates(
    tale: &Tale,
    world: &World,
    aims: &Aims,
    rng: &mut ChaCha8Rng,
) -> Vec<Candidate> {
    // Chance is drawn for each move, so that a move with many lines is no likelier than one with few.
    let moods: Vec<i32> = tale
        .book
        .moves
        .iter()
        .map(|_| rng.random_range(0..20))
        .collect();
    let recent = &world.moves[world.moves.len().saturating_sub(4)..];
    let weary = aims.timing.contains(&"weary");
    let mut all = Vec::new();
    for (index, line) in tale.book.lines.iter().enumerate() {
        let kind = &tale.book.moves[line.kind];
        let repeats = recent.iter().filter(|name| **name == kind.name).count();
        let enough = kind.name == "pick" && repeats >= 2;
        if !line.rule.suits(world.scene) || aims.closing != (kind.name == "link") || enough {
            continue;
        }
        let mut score = kind.weight + kind.urge * world.age + moods[line.kind];
        score += SAME_MOVE_AGAIN * i32::try_from(repeats).unwrap_or(0);
        let names_an_ally = |condition: &Condition| {
            condition.wanted && matches!(condition.test, Test::Cast("friend" | "debtor"))
        };
        if line.rule.conditions.iter().any(names_an_ally) {
            score += BRINGS_SOMEONE_BACK;
        }
        if world.used.contains(&index) {
            let is_for_a_card = kind.source == Source::Card;
            if is_for_a_card && !weary || !is_for_a_card && world.scene == "peace" && !aims.closing
            {
                continue;
            }
            score += TOLD_BEFORE;
        }
        for mut candidate in subjects(tale, world, aims, index, rng) {
            candidate.score += score + rng.random_range(0..6);
            if kind.source == Source::CardOrSpare {
                let mut after = world.clone();
                after.tell(tale.book, index, candidate.it.clone());
                if met(&after, aims.wants) > met(world, aims.wants) {
                    candidate.score += SUITS_THE_ENDING;
                } else if kind.name == "plant" {
                    continue;
                }
            }
            all.push(candidate);
        }
    }
    // With cards that fit nowhere, passing is better than repeating oneself.
    if world.scene == "road" && !aims.timing.contains(&"ripe") {
        all.retain(|candidate| candidate.score > TOLD_BEFORE / 2 || candidate.card.is_some());
    }
    all
}

/// What a line could be about.
fn subjects(
    tale: &Tale,
    world: &World,
    aims: &Aims,
    index: usize,
    rng: &mut ChaCha8Rng,
) -> Vec<Candidate> {
    let line = &tale.book.lines[index];
    let kind = &tale.book.moves[line.kind];
    let holds =
        |it: Option<&Entity>| Cast::new(world, it).meets(&line.rule.conditions, Some(&aims.timing));
    let own_line = if let About::Noun(_) = line.about {
        OWN_LINE
    } else {
        0
    };
    let candidate = |it: Option<Entity>, card, score: i32| {
        holds(it.as_ref()).then_some(Candidate {
            line: index,
            it,
            card,
            score: score + own_line,
        })
    };
    match line.about {
        About::Nothing => return Vec::from_iter(candidate(None, None, 0)),
        About::Ending(ending) => {
            // An ending's lines come in order of preference.
            let earlier = tale.book.lines[..index].iter().rev();
            let rank =
                earlier.take_while(|line| matches!(line.about, About::Ending(e) if e == ending));
            let score = 100 - 30 * i32::try_from(rank.count()).unwrap_or(0);
            return Vec::from_iter(
                candidate(None, None, score).filter(|_| aims.ending == Some(ending)),
            );
        }
        About::Any(_) | About::Noun(_) => {}
    }
    if kind.source == Source::Tale {
        let known = world.entities.iter().filter(|it| is_about(line, &it.noun));
        let about = |it: &Entity| {
            let played = aims.just_played.iter().any(|noun| noun.same(&it.noun));
            let heed = match it.noun.family {
                _ if kind.name != "pick" => 0,
                Family::Event if !played => return None,
                Family::Character => 20,
                _ => 0,
            };
            candidate(Some(it.clone()), None, heed + if played { 10 } else { 0 })
        };
        return known.filter_map(about).collect();
    }
    let wanted = aims
        .elements
        .iter()
        .filter(|wanted| is_about(line, &wanted.noun));
    let mut all: Vec<Candidate> = wanted
        .filter_map(|wanted| candidate(Some(world.entity(&wanted.noun)), wanted.card, wanted.bonus))
        .collect();
    if kind.source == Source::CardOrSpare {
        let spares = tale
            .book
            .nouns
            .iter()
            .filter(|noun| noun.is_spare() && is_about(line, noun));
        let fitting = spares.filter_map(|noun| candidate(Some(world.entity(noun)), None, 0));
        all.extend(fitting.choose_multiple(rng, 3));
    }
    all
}

fn is_about(line: &Line, noun: &Noun) -> bool {
    match &line.about {
        About::Any(family) => noun.family == *family,
        About::Noun(own) => own.key == noun.key,
        About::Nothing | About::Ending(_) => false,
    }
}
