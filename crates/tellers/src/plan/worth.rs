//! What a sentence is worth, apart from its card.

use super::aims::Aims;
use crate::book::{Condition, Line, Move, Test, Word};
use crate::tale::{Entity, World};

/// A pattern is told twice only when the tale could not otherwise go on.
pub(super) const TOLD_BEFORE: i32 = -1000;
/// What a person has just brought in comes before anything else, however stale the lines for it.
const FIRST: i32 = 300;
const BRINGS_SOMEONE_BACK: i32 = 8;
const SAME_MOVE_AGAIN: i32 = -14;
/// These leave the hero in a fix, which is for a person to get them out of.
const COMPLICATIONS: [Word; 8] = [
    "meet", "reach", "ambush", "capture", "snare", "climax", "arrive", "attack",
];
const LAUNCHES: [Word; 5] = ["launch", "blame", "steal", "seize", "blight"];

pub(super) fn of_move(kind: &Move, world: &World, aims: &Aims) -> i32 {
    let latest = || world.moves.iter().rev();
    let repeats = latest().take(4).filter(|name| **name == kind.name).count();
    let since = latest()
        .take_while(|name| !LAUNCHES.contains(name) && !["twist", "menace"].contains(name))
        .count();
    let count = |count: usize| i32::try_from(count.min(10)).unwrap_or(0);
    let is_fresh = world
        .topic
        .is_some_and(|topic| world.entities[topic].is("news"));
    let just_heard = world.moves.last() == Some(&"heard");
    let bonus = match kind.name {
        "weave" if is_fresh => FIRST + 50 - SAME_MOVE_AGAIN * count(repeats),
        "pick" => -SAME_MOVE_AGAIN * count(repeats),
        "react" => FIRST,
        "climax" if aims.cue.with_people && !aims.cue.before_a_person => -FIRST,
        "yield" | "concede" | "christen" => 2 * FIRST,
        "twist" | "menace" => 6 * count(since),
        name if LAUNCHES.contains(&name) && aims.cue.with_people && !just_heard => 90,
        name if COMPLICATIONS.contains(&name) && aims.cue.before_a_person => 10,
        name if COMPLICATIONS.contains(&name) && aims.cue.with_people => -70,
        _ => 0,
    };
    kind.weight + kind.urge * world.age.min(8) + SAME_MOVE_AGAIN * count(repeats) + bonus
}

/// `staleness` is how lately the line was heard in another game.
pub(super) fn of_line(line: &Line, staleness: i32) -> i32 {
    let names_an_ally = |condition: &Condition| {
        condition.wanted && matches!(condition.test, Test::Cast("friend" | "debtor"))
    };
    let ally = line.rule.conditions.iter().any(names_an_ally);
    i32::from(ally) * BRINGS_SOMEONE_BACK - staleness
}

/// What it adds to a move to be about `it`, who is in the tale. `None` if it would come out of nowhere.
pub(super) fn of_subject(kind: &Move, world: &World, it: &Entity) -> Option<i32> {
    let is_topic = world
        .topic
        .is_some_and(|topic| world.entities[topic].noun.same(&it.noun));
    match kind.name {
        "pick" | "mourn" if is_topic => Some(FIRST),
        "pick" => world.topic.map(|_| {
            if it.is("being") && !it.is("hero") {
                -35
            } else {
                -55
            }
        }),
        // The turn had room for nothing else, as after finishing the person's sentence.
        "ask" if is_topic && it.is("news") && world.moves.last() == Some(&"heard") => Some(FIRST),
        "ask" if it.is("strange") && (it.is("said") || is_topic) => Some(90),
        "ask" if it.is("hero") => (world.moves.len() < 6).then_some(0),
        "ask" if it.is("news") && world.topic.is_some() => Some(25),
        "ask" if it.is("said") => Some(if is_topic { 20 } else { 10 }),
        "ask" => is_topic.then_some(0),
        _ => Some(0),
    }
}
