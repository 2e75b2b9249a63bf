//! A table that is set up at one stroke, for a class or for children who are followed.

use std::sync::Arc;

use builder_rules::Card;
use rand::seq::SliceRandom;
use rules::{CardId, Seat};

use platform::Dice;
use room::{Actor, Context, DeviceId, Event, Pack, Room, Services, pack_ids};
use story::{CardName, ChildId};

use crate::children::Children;
use crate::event::{BuilderEvent, Events};
use crate::lesson::Course;
use crate::lobby::{Lobby, set_aside_spare};
use crate::{Error, Pointing, Settings, Teaching};

const ADULT: Actor = Actor {
    device: DeviceId(0),
    host: true,
    owner: true,
};

#[derive(Default)]
pub struct Plan {
    pub settings: Settings,
    pub children: Vec<Newcomer>,
    /// A position among them.
    pub youngest: Option<usize>,
    pub chosen: Vec<CardName>,
    /// Cards to leave out if they can be spared, the last had first.
    pub recent: Option<Vec<CardName>>,
    /// Whether it leaves its lobby at once: for its lesson's steps, or else for a game.
    pub deal: bool,
    pub teaching: Teaching,
}

pub struct Newcomer {
    /// `None` for one who is not followed.
    pub child: Option<ChildId>,
    pub name: String,
    pub animal: String,
    pub pointing: Option<Pointing>,
}

impl Plan {
    /// The moves that make a table which has just been opened into this one.
    pub async fn moves(self, services: &Services) -> Result<Vec<Events>, Error> {
        let (mut children, mut room, mut events) =
            (Children::default(), Room::default(), Vec::new());
        let dice = &mut services.platform.dice();
        room.owner = Some(ADULT.device);
        for (seat, newcomer) in (0..).map(Seat).zip(self.children) {
            let Newcomer {
                child,
                name,
                animal,
                pointing,
            } = newcomer;
            let seating = children.add(&room, ADULT, name, Some(&animal))?;
            for event in &seating {
                match event {
                    Event::Room(event) => room.apply(event),
                    Event::Game(event) => children.apply(event),
                }
            }
            events.extend(seating);
            events.extend(child.map(|child| BuilderEvent::Followed { seat, child }.into()));
            events.extend(pointing.map(|_| BuilderEvent::PointingSet { seat, pointing }.into()));
        }
        let mut lobby = Lobby {
            settings: self.settings,
            ..Lobby::default()
        };
        lobby.settings.first = self.youngest.and_then(|at| Some(room.seats.get(at)?.seat));
        lobby.packs = lobby.packs(&services.packs).await?;

        let (names, cards) = (names(&lobby.packs), lobby.cards());
        let recent = self.recent.as_deref().unwrap_or_default();
        let recent: Vec<CardId> = recent.iter().flat_map(|name| named(&names, name)).collect();
        let chosen: Vec<CardId> = self
            .chosen
            .iter()
            .flat_map(|name| named(&names, name))
            .collect();
        let mut setup = lobby.settings.setup(&room);
        // A group whose names are not known will give them itself.
        if self.deal || !setup.seats.is_empty() {
            setup.check(&cards)?;
        }
        set_aside_spare(&mut setup, &cards, &rivals(&cards, &chosen, &recent, dice));
        lobby.settings.set_aside = setup.set_aside;
        lobby.resting = self.recent.map(|_| recent);

        let (settings, packs) = (lobby.settings.clone(), pack_ids(&lobby.packs));
        events.push(BuilderEvent::SetUp { settings, packs }.into());
        events.extend(
            lobby
                .resting
                .clone()
                .map(|cards| BuilderEvent::Resting { cards }.into()),
        );
        let teaching = Box::new(self.teaching.checked()?);
        if let Some(course) = Course::new(&teaching, lobby.settings.rules.parts) {
            events.push(BuilderEvent::Taught { teaching }.into());
            if self.deal {
                events.push(course.begin(&lobby, &room)?.into());
            }
            return Ok(vec![events]);
        }
        // A move's events all get the packs that any of them names, so the deal is a move of its own.
        let mut moves = vec![events];
        if self.deal {
            let context = Context {
                room: &room,
                now: services.platform.now(),
                dice,
                services,
            };
            moves.push(vec![lobby.deal(context, None).await?.into()]);
        }
        Ok(moves)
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
fn rivals(cards: &[Card], chosen: &[CardId], recent: &[CardId], dice: &mut Dice) -> Vec<CardId> {
    let kinds: Vec<Card> = chosen.iter().map(|id| cards[usize::from(id.0)]).collect();
    let all = (0..=u16::MAX).map(CardId).zip(cards);
    let rivals = all.filter(|(id, card)| kinds.contains(card) && !chosen.contains(id));
    let mut rivals: Vec<CardId> = rivals.map(|(id, _)| id).collect();
    rivals.shuffle(dice);
    rivals.sort_by_key(|id| {
        recent
            .iter()
            .position(|had| had == id)
            .unwrap_or(usize::MAX)
    });
    rivals
}
