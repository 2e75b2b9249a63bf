//! A table that is set up at one stroke, for children who are followed.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rules::builder::{Card, Setup, SetupError, Shortage};
use rules::{CardId, Seat};

use super::followed::Pupil;
use super::{BuilderEvent, BuilderTable, Settings, builder_cards, ids};
use crate::app::App;
use crate::follow::CardName;
use crate::packs::Pack;
use crate::problem::Problem;
use crate::room::{Actor, DeviceId, Room};
use crate::shelf::secret;
use crate::table::Event;

const ADULT: Actor = Actor {
    device: DeviceId(0),
    host: true,
};

pub(crate) struct Plan {
    pub settings: Settings,
    pub children: Vec<Newcomer>,
    /// A position among them.
    pub youngest: Option<usize>,
    pub chosen: Vec<CardName>,
    /// Cards to leave out if they can be spared, the last had first.
    pub recent: Option<Vec<CardName>>,
    pub deal: bool,
}

pub(crate) struct Newcomer {
    pub child: String,
    pub name: String,
    pub animal: String,
}

impl BuilderTable {
    /// The moves that make a table which has just been opened into this one.
    pub async fn prepare(app: &App, plan: Plan) -> Result<Vec<Vec<Event>>, Problem> {
        let (mut table, mut room, mut events) = (Self::default(), Room::default(), Vec::new());
        room.owner = Some(ADULT.device);
        for (seat, newcomer) in (0..).map(Seat).zip(plan.children) {
            let Newcomer {
                child,
                name,
                animal,
            } = newcomer;
            let seating = table.add_child(&room, ADULT, name, Some(&animal))?;
            for event in &seating {
                match event {
                    Event::Room(event) => room.apply(event),
                    Event::Builder(event) => table.apply(event, &[]),
                    _ => {}
                }
            }
            let salt = secret();
            events.extend(seating);
            events.push(BuilderEvent::Followed(Pupil { seat, child, salt }).into());
        }
        table.settings = plan.settings;
        table.settings.first = plan.youngest.and_then(|at| Some(room.seats.get(at)?.seat));
        table.packs = table.packs(app).await?;

        let (names, cards) = (names(&table.packs), table.cards());
        let recent = plan.recent.as_deref().unwrap_or_default();
        let recent: Vec<CardId> = recent.iter().flat_map(|name| named(&names, name)).collect();
        let chosen: Vec<CardId> = plan
            .chosen
            .iter()
            .flat_map(|name| named(&names, name))
            .collect();
        let mut setup = table.settings.setup(&room);
        setup.check(&cards)?;
        set_aside_spare(&mut setup, &cards, &rivals(&cards, &chosen, &recent));
        table.settings.set_aside = setup.set_aside;
        table.resting = plan.recent.map(|_| recent);

        let (settings, packs) = (table.settings.clone(), ids(&table.packs));
        events.push(BuilderEvent::SetUp { settings, packs }.into());
        events.extend(
            table
                .resting
                .clone()
                .map(|cards| BuilderEvent::Resting { cards }.into()),
        );
        // A move's events all get the packs that any of them names, so the deal is a move of its own.
        let mut moves = vec![events];
        if plan.deal {
            moves.push(vec![table.deal(&room, &table.packs)?.into()]);
        }
        Ok(moves)
    }

    fn cards(&self) -> Arc<[Card]> {
        builder_cards(self.packs.iter().map(|pack| &pack.deck))
    }

    /// The cards that the next game does without if it can, the last had first.
    pub(super) fn recent_cards(&self) -> Option<Vec<CardId>> {
        let earlier = self.resting.as_ref()?;
        let round = self.round.iter();
        let round = round.filter(|round| ids(&round.packs) == ids(&self.packs));
        let last =
            round.flat_map(|round| round.game.boards().iter().flat_map(|board| board.cards()));
        let mut seen = HashSet::new();
        let all = last.chain(earlier.iter().copied());
        Some(all.filter(|card| seen.insert(*card)).collect())
    }
}

fn names(packs: &[Arc<Pack>]) -> Vec<CardName> {
    let cards = packs.iter().flat_map(|pack| &pack.deck.cards);
    cards.map(CardName::of).collect()
}

fn named(names: &[CardName], wanted: &CardName) -> Vec<CardId> {
    let cards = (0..=u16::MAX).map(CardId).zip(names);
    cards
        .filter(|(_, name)| *name == wanted)
        .map(|(id, _)| id)
        .collect()
}

/// The cards that share a category with a chosen one, in the order in which they give way.
fn rivals(cards: &[Card], chosen: &[CardId], recent: &[CardId]) -> Vec<CardId> {
    let kinds: Vec<Card> = chosen.iter().map(|id| cards[usize::from(id.0)]).collect();
    let all = (0..=u16::MAX).map(CardId).zip(cards);
    let rivals = all.filter(|(id, card)| kinds.contains(card) && !chosen.contains(id));
    let mut rivals: Vec<CardId> = rivals.map(|(id, _)| id).collect();
    rivals.shuffle(&mut rand::rng());
    rivals.sort_by_key(|id| {
        recent
            .iter()
            .position(|had| had == id)
            .unwrap_or(usize::MAX)
    });
    rivals
}

/// Sets aside as many of `unwanted` as the game can be dealt without, the first first.
pub(super) fn set_aside_spare(setup: &mut Setup, cards: &[Card], unwanted: &[CardId]) {
    // What an empty deck lacks is what the game needs.
    let Err(SetupError::DeckTooSmall { shortages }) = setup.check(&[]) else {
        return;
    };
    let aside: HashSet<CardId> = setup.set_aside.iter().copied().collect();
    for Shortage { category, need, .. } in shortages {
        let all = (0..=u16::MAX).map(CardId).zip(cards);
        let pile = all.filter(|(id, card)| **card == Card::Part(category) && !aside.contains(id));
        let mut pile: HashSet<CardId> = pile.map(|(id, _)| id).collect();
        let spare = pile.len().saturating_sub(need);
        let leaving = unwanted.iter().filter(|id| pile.remove(id));
        setup.set_aside.extend(leaving.take(spare));
    }
}
