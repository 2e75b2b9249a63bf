//! Every sentence that could come next.

use rand::Rng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use rules::CardId;

use super::aims::{Aims, met};
use super::worth::{self, TOLD_BEFORE};
use crate::book::{About, Line, Noun, QUESTIONS, Source};
use crate::tale::{Cast, Entity, Tale, World};

/// A line that was written for its element is better than one that suits any.
const OWN_LINE: i32 = 8;
const SUITS_THE_ENDING: i32 = 15;
/// A person's own villain is better than any of ours.
const THEIR_VILLAIN: i32 = 80;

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
    let worths: Vec<Option<i32>> = (tale.book.moves.iter())
        .map(|kind| {
            let fits = QUESTIONS.contains(&kind.name) == aims.cue.asks
                && aims.closing == (kind.name == "link");
            fits.then(|| worth::of_move(kind, world, aims) + rng.random_range(0..20))
        })
        .collect();
    let (weary, cast) = (aims.timing.contains(&"weary"), Cast::new(world, None));
    let mut all = Vec::new();
    for (index, line) in tale.book.lines.iter().enumerate() {
        let kind = &tale.book.moves[line.kind];
        let Some(mut score) = worths[line.kind].filter(|_| {
            line.rule.suits(world.scene) && cast.allows(&line.rule.conditions, Some(&aims.timing))
        }) else {
            continue;
        };
        score += worth::of_line(line, tale.staleness[index]);
        if world.used.contains(&index) {
            let is_for_a_card = kind.source == Source::Card;
            if is_for_a_card && !weary || kind.name == "echo" || kind.name == "plant" {
                continue;
            }
            score += TOLD_BEFORE;
        }
        for mut candidate in subjects(tale, world, aims, index, rng) {
            candidate.score += score + rng.random_range(0..6);
            if matches!(kind.source, Source::CardOrSpare | Source::Villain) {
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
    if world.scene == "road" && !aims.timing.contains(&"ripe") && !aims.cue.asks {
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
            let heed = worth::of_subject(kind, world, it).filter(|_| holds(Some(it)))?;
            candidate(Some(it.clone()), None, heed)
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
    if kind.source == Source::Villain {
        let theirs = (world.entities.iter()).filter(|it| it.is("theirs") && it.is("villain"));
        all.extend(theirs.filter_map(|it| candidate(Some(it.clone()), None, THEIR_VILLAIN)));
    }
    if kind.source != Source::Card {
        // Each plot but the quest has villains of its own.
        let suits = |noun: &Noun| {
            kind.source != Source::Villain || noun.tags.get(1).unwrap_or(&"quest") == &aims.plot
        };
        let spares = (tale.book.nouns.iter())
            .filter(|noun| noun.is_spare() && is_about(line, noun) && suits(noun));
        let fitting = spares.filter_map(|noun| candidate(Some(world.entity(noun)), None, 0));
        all.extend(fitting.choose_multiple(rng, 2));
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
