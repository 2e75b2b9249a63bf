//! Seating a child, between games or in the middle of one.

use rand::seq::SliceRandom;
use room::{Actor, Context, Event, Refusal, RoomEvent};
use rules::{CardId, Seat};

use super::Builder;
use crate::event::{BuilderEvent, Events};
use crate::round::Round;
use crate::{Error, Newcomer};

impl Builder {
    /// The move that seats a child who is followed, as if the adult's device had asked.
    pub fn seat_followed(&self, context: Context<'_>, child: Newcomer) -> Result<Events, Error> {
        let room = context.room;
        let mut followed = room
            .seats
            .iter()
            .filter_map(|sitter| self.children.followed(sitter.seat));
        if followed.any(|seated| Some(seated) == child.child.as_ref()) {
            return Ok(Vec::new());
        }
        let adult = Actor {
            device: room.owner.ok_or(Refusal::NotHost)?,
            host: true,
            owner: true,
        };
        let mut events = self.seat(context, adult, child.name, Some(&child.animal))?;
        let seat = seat_in(&events)?;
        events.extend((child.child).map(|child| BuilderEvent::Followed { seat, child }.into()));
        let pointing = child.pointing;
        events.extend(pointing.map(|_| BuilderEvent::PointingSet { seat, pointing }.into()));
        Ok(events)
    }

    /// In a game that is running, the child gets a board too.
    pub(super) fn seat(
        &self,
        context: Context<'_>,
        actor: Actor,
        name: String,
        animal: Option<&str>,
    ) -> Result<Events, Error> {
        let mut events = self.children.add(context.room, actor, name, animal)?;
        let Some(round) = self.round.as_ref().filter(|round| !round.game.is_over()) else {
            return Ok(events);
        };
        let (seat, story) = (seat_in(&events)?, Some(context.services.platform.secret()));
        let mut reserve = self.reserve(round);
        reserve.shuffle(context.dice);
        events.push(BuilderEvent::Joined { seat, story }.into());
        let dealt = round.game.with(seat, &reserve)?.into_iter();
        events.extend(dealt.map(|event| Event::Game(BuilderEvent::Game(event))));
        Ok(events)
    }

    /// What the adult set aside stays out. A lesson sets cards aside only as far as it can spare them.
    fn reserve(&self, round: &Round) -> Vec<CardId> {
        let is_lesson = !self.children.followed_seats().is_empty();
        let cards = round.packs.iter().flat_map(|pack| &pack.deck.cards);
        let all = (0..=u16::MAX).map(CardId).take(cards.count());
        all.filter(|card| is_lesson || !self.lobby.settings.set_aside.contains(card))
            .collect()
    }
}

fn seat_in(seating: &Events) -> Result<Seat, Refusal> {
    match seating.first() {
        Some(Event::Room(RoomEvent::Sat { sitter })) => Ok(sitter.seat),
        _ => Err(Refusal::NoSuchSeat),
    }
}
