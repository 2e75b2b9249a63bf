//! What a person says has befallen someone holds, until a sentence undoes it. Each of these returns
//! whoever it changed. One who is `out` is left out of every line that was not written for that.

use std::sync::Arc;

use language::Lang;
use lexicon::Sort;

use super::coin;
use crate::book::Word;
use crate::tale::World;
use crate::tale::world::set;
use grammar::parse::Phrase;

const FATES: [Word; 4] = ["dead", "changed", "gone", "spent"];

fn mark(world: &mut World, who: usize, fate: Option<Word>) -> Option<usize> {
    let tags = &mut world.entities[who].tags;
    tags.retain(|tag| !FATES.contains(tag));
    tags.extend(fate);
    set(tags, "out", fate.is_some());
    Some(who)
}

/// It can no longer play its part.
fn retire(world: &mut World, who: usize) {
    match world.entities[who].role {
        "hero" | "beaten" => {}
        "rival" => world.overcome(),
        "foe" => {
            if let Some(rival) = world.holder("rival") {
                world.give(rival, "past");
            }
            world.overcome();
        }
        _ => {
            close_search(world, who);
            world.give(who, "past");
        }
    }
}

/// There is no more to look for, but the foe is still to be dealt with.
fn close_search(world: &mut World, who: usize) {
    for (role, flag) in [("prize", "stolen"), ("dear", "seized")] {
        if world.entities[who].role == role && world.has(flag) {
            set(&mut world.flags, flag, false);
            set(&mut world.flags, "feud", true);
        }
    }
}

pub(super) fn die(world: &mut World, who: usize) -> Option<usize> {
    world.entities[who].is("being").then_some(())?;
    retire(world, who);
    mark(world, who, Some("dead"))
}

pub(super) fn revive(world: &mut World, who: usize) -> Option<usize> {
    world.entities[who].is("dead").then_some(())?;
    if world.entities[who].is("first-hero") {
        let heir = world.holder("hero").filter(|&heir| heir != who);
        world.give(who, "hero");
        heir.into_iter().for_each(|heir| world.give(heir, "friend"));
    }
    mark(world, who, None)
}

pub(super) fn spoil(world: &mut World, what: usize) -> Option<usize> {
    (world.entities[what].is("thing") || world.entities[what].is("where")).then_some(())?;
    retire(world, what);
    mark(world, what, Some("spent"))
}

pub(super) fn vanish(world: &mut World, who: usize) -> Option<usize> {
    (world.entities[who].is("thing") || world.entities[who].is("being")).then_some(())?;
    retire(world, who);
    mark(world, who, Some("gone"))
}

pub(super) fn recover(world: &mut World, who: usize) -> Option<usize> {
    (world.entities[who].is("gone") || world.entities[who].is("spent")).then_some(())?;
    close_search(world, who);
    mark(world, who, None)
}

pub(super) fn change(
    world: &mut World,
    who: usize,
    by: Option<usize>,
    shape: &Phrase,
    lang: Lang,
) -> Option<usize> {
    (!shape.is("nothing")).then_some(())?;
    let mut shape = shape.clone();
    if !world.entities[who].is("being") || shape.is("person") || world.entities[who].is("plural") {
        // A pumpkin that is now a coach, or a frog that is now a prince, goes on as what it is.
        if world.entities[who].is("being") {
            shape.sort = Some(Sort::Being);
        }
        let noun = coin::noun(&shape, lang);
        if world.find(&noun).is_none() {
            world.entities[who].feminine = noun.feminine;
            world.entities[who].noun = Arc::new(noun);
        }
        return mark(world, who, None);
    }
    blame(world, by, Some(who));
    if world.entities[who].is("hero") {
        begin_quest(world, by, "feud", lang);
    }
    retire(world, who);
    world.entities[who].shape = Some(Arc::new(coin::noun(&shape, lang)));
    mark(world, who, Some("changed"))
}

pub(super) fn revert(world: &mut World, who: usize) -> Option<usize> {
    mark(world, who, None)
}

/// Stolen, carried off, locked up or swallowed.
pub(super) fn seize(world: &mut World, who: usize, by: Option<usize>, lang: Lang) -> Option<usize> {
    blame(world, by, Some(who));
    let victim = &world.entities[who];
    if victim.is("hero") {
        begin_quest(world, by, "feud", lang);
        world.enter("caught");
        return None;
    }
    let (role, flag) = match () {
        () if victim.is("hostile") || victim.is("where") => return None,
        () if victim.is("being") => ("dear", "seized"),
        () => ("prize", "stolen"),
    };
    if !world.has("plot")
        && world.holder("hero").is_some()
        && !(victim.is("plural") && role == "dear")
    {
        world.give(who, role);
        set(&mut world.flags, flag, true);
        begin_quest(world, by, flag, lang);
    } else if victim.role != role {
        retire(world, who);
    }
    mark(world, who, Some("gone"))
}

/// Whoever harms one who is no villain is one, unless they are on the hero's side.
pub(super) fn blame(world: &mut World, by: Option<usize>, victim: Option<usize>) {
    let is_deserved = victim.is_some_and(|victim| world.entities[victim].is("hostile"));
    if let Some(by) = by.filter(|&by| Some(by) != victim && !is_deserved)
        && world.entities[by].is("being")
        && !["hero", "friend"].contains(&world.entities[by].role)
    {
        set(&mut world.entities[by].tags, "evil", true);
    }
}

fn begin_quest(world: &mut World, by: Option<usize>, flag: Word, lang: Lang) {
    let Some(mut foe) = by.filter(|&by| world.entities[by].is("hostile") && !world.has("plot"))
    else {
        return;
    };
    if world.entities[foe].is("plural") {
        foe = world.admit(coin::one_of(&world.entities[foe], false, lang));
    }
    world.give(foe, "foe");
    for flag in ["plot", "hunt", flag] {
        set(&mut world.flags, flag, true);
    }
    world.enter("wronged");
}
