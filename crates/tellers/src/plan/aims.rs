//! What a teller wants from its next sentence.

use std::sync::Arc;

use rand::seq::IteratorRandom;
use rules::CardId;
use rules::tale::InterruptBy;

use super::{Cue, Planner, plots};
use crate::book::{Condition, Noun, Word};
use crate::tale::{Cast, Tale, World};

/// A quest of this many sentences comes to a head, whatever is left in hand.
const LONG_QUEST: i32 = 30;
/// With a person at the table it does so sooner, and before they can run out of cards.
const SHORT_QUEST: i32 = 20;
const MIDWAY: i32 = 5;
/// Past this, a small deck has come round again and its cards have nothing new to say.
const MANY_TURNS: u32 = 60;
/// A hero's new shape lasts this many of the tellers' sentences, and mourning this many.
const SPELL: i32 = 7;
const MOURNING: i32 = 2;

pub(super) struct Aims {
    /// Elements to bring in, each with the card to play for it if the teller holds one.
    pub elements: Vec<Wanted>,
    pub ending_card: Option<CardId>,
    pub ending: Option<usize>,
    pub wants: &'static [Condition],
    pub timing: Vec<Word>,
    pub closing: bool,
    pub cue: Cue,
    /// The plot to launch, if there is none.
    pub plot: Word,
}

pub(super) struct Wanted {
    pub noun: Arc<Noun>,
    pub card: Option<CardId>,
    pub bonus: i32,
}

impl Aims {
    pub fn new(planner: &mut Planner, tale: &Tale, world: &World) -> Self {
        let (view, hand, cue) = (planner.view, planner.hand, planner.cue);
        let greed = planner.strength.habits().greed;
        let wants =
            |card: &CardId| (tale.ending(*card)).map_or(&[][..], |at| &tale.book.endings[at].wants);
        let unmet = |card: &&CardId| wants(card).len() - met(world, wants(card));
        let ending_card = hand.endings.iter().min_by_key(unmet).copied();
        let wanted = |card: CardId, held: bool, bonus: i32| {
            let noun = tale.noun(card)?.clone();
            Some(Wanted {
                noun,
                card: held.then_some(card),
                bonus,
            })
        };
        // The last card waits until all is resolved, since only two sentences may follow it (T23).
        let may_play = cue.may_play && (hand.cards.len() > 1 || world.scene == "peace");
        let held = hand.cards.iter().filter(|_| may_play);
        let mut elements: Vec<Wanted> =
            held.filter_map(|&card| wanted(card, true, greed)).collect();
        // An interrupt card is on the table before its element is in the tale.
        let owed = (view.played.iter().rev().take(3))
            .filter(|played| played.interrupt == Some(InterruptBy::Family))
            .filter_map(|played| wanted(played.card, false, 70));
        elements.extend(owed.filter(|owed| world.find(&owed.noun).is_none()));
        if hand.cards.len() > 1 && world.scene == "road" && planner.strays() {
            let unseen = tale.story_cards().filter(|card| {
                !hand.cards.contains(card) && view.played.iter().all(|played| played.card != *card)
            });
            let stray = unseen
                .choose(planner.rng)
                .and_then(|card| wanted(card, false, 55));
            elements.extend(stray.filter(|stray| world.find(&stray.noun).is_none()));
        }
        let fewest = view.players.iter().map(|player| player.cards).min();
        let holding = world
            .entities
            .iter()
            .filter(|one| one.role == "held")
            .count();
        let is_pressed = world.age >= SHORT_QUEST || fewest <= Some(3) && world.age >= MIDWAY;
        let ripe =
            hand.cards.len() <= 1 || world.age >= LONG_QUEST || cue.with_people && is_pressed;
        let is_dead = Cast::new(world, None)
            .get("hero")
            .is_some_and(|hero| hero.is("dead"));
        let plot = plots::choose(tale, world, planner.text);
        let knows_the_flaw = Cast::new(world, None)
            .get("foe")
            .is_some_and(|foe| foe.is("seen"));
        let timing = [
            (plot, true),
            (
                "unhurried",
                !cue.with_people || world.topic.is_none() && world.moves.first() != Some(&"heard"),
            ),
            (
                "overdue",
                world.spell_age >= if is_dead { MOURNING } else { SPELL },
            ),
            ("ripe", ripe),
            ("unripe", hand.cards.len() > 2 && !ripe),
            ("weary", view.turn.0 > MANY_TURNS),
            ("midway", world.age >= MIDWAY),
            ("late", hand.cards.len() <= 4),
            ("laden", holding >= if knows_the_flaw { 1 } else { 2 }),
            ("more", hand.cards.len() >= 5 && fewest >= Some(3)),
            ("closing", hand.cards.is_empty()),
        ];
        Self {
            elements,
            cue,
            plot,
            ending_card,
            ending: ending_card.and_then(|card| tale.ending(card)),
            wants: ending_card.as_ref().map_or(&[], wants),
            timing: timing
                .into_iter()
                .filter_map(|(time, is)| is.then_some(time))
                .collect(),
            closing: hand.cards.is_empty(),
        }
    }
}

/// How many of an ending's wants the tale meets.
pub(super) fn met(world: &World, wants: &[Condition]) -> usize {
    let cast = Cast::new(world, None);
    wants
        .iter()
        .filter(|want| cast.meets(&[**want], None))
        .count()
}
