//! Keeps a typed game's page in step with its rules.

use platform::Dice;
use room::{DeviceId, Room};
use rules::tale::{self, Action, Input, InterruptBy, News};
use rules::{CardId, Millis, Seat};

use super::{Round, Text};
use crate::Error;
use crate::event::{Events, one_move};
use crate::page::{Advice, PageEvent, PageNews, Pointed};

impl Round {
    /// A seat's move, whoever holds the seat. `pointed` goes with an interrupt by mention.
    pub fn act(
        &self,
        seat: Seat,
        action: Action,
        pointed: Option<&Pointed>,
        now: Millis,
        rng: &mut Dice,
    ) -> Result<Events, Error> {
        let game = &self.game;
        let mut moves = game.decide(Input::Player { seat, action }, rng)?;
        let element = |card| self.element(card).ok_or(tale::Refusal::NotInHand);
        let writing = match (self.typed_page(), action) {
            (Some(page), Action::PlayCard { card, .. }) => page.play(seat, card, element(card)?)?,
            (
                Some(page),
                Action::Interrupt {
                    card,
                    by: InterruptBy::Family,
                    ..
                },
            ) => page.cut_in(game.teller(), seat, card),
            (Some(page), Action::Interrupt { card, .. }) => {
                let writing =
                    page.interrupt(game.teller(), seat, card, element(card)?, pointed, now);
                if let Some(&PageEvent::Judged(Advice {
                    mentioned,
                    sure: true,
                })) = writing.last()
                {
                    let mut after = game.clone();
                    moves.iter().for_each(|event| after.apply(event, now));
                    moves.extend(after.decide(Input::Referee { mentioned }, rng)?);
                }
                writing
            }
            _ => self.writing_for(&moves),
        };
        Ok(one_move(writing, moves))
    }

    /// Settles the open text, which is only in memory, for a tale that may never be taken up again.
    pub fn put_down_pen(&self) -> Events {
        let page = self
            .typed_page()
            .filter(|page| !page.open().trim().is_empty());
        let writing = page.map(|page| page.flush(self.game.teller()));
        writing.map_or_else(Vec::new, |writing| one_move(writing, Vec::new()))
    }

    /// What the page must do first, for a move that lays no story card.
    pub(super) fn writing_for(&self, moves: &[tale::Event]) -> Vec<PageEvent> {
        let page = match &self.text {
            Text::Typed(page) => page,
            Text::Spoken(captions) => return captions.writing_for(moves),
        };
        let settled = || page.flush(self.game.teller());
        let writing = moves.iter().find_map(|event| match event {
            tale::Event::News(News::InterruptFell { .. }) => Some(page.undo_interrupt()),
            tale::Event::News(News::CardTakenBack { .. }) => {
                let lifted = PageNews::Lifted.into();
                Some(settled().into_iter().chain([lifted]).collect())
            }
            tale::Event::News(
                News::TurnBegan { .. } | News::EndingPlayed { .. } | News::Stopped,
            ) => Some(settled()),
            _ => None,
        });
        writing.unwrap_or_default()
    }
}

/// For each beginner's device, the cards that the teller has just mentioned, be they none.
pub(crate) fn glow(round: &Round, room: &Room) -> Vec<(DeviceId, Vec<CardId>)> {
    let beginners = || room.seats.iter().filter(|sitter| sitter.beginner);
    let (Some(_), Some(page)) = (beginners().next(), round.typed_page()) else {
        return Vec::new();
    };
    let said = page.just_said(round.game.teller());
    let mentioned = |card: &CardId| {
        let element = round.element(*card);
        element.is_some_and(|element| said.judge(element).mentioned)
    };
    let mut glow: Vec<(DeviceId, Vec<CardId>)> = Vec::new();
    for sitter in beginners() {
        let hand = round.game.hand(sitter.seat).into_iter();
        let cards = hand.flat_map(|hand| hand.cards).filter(mentioned);
        match glow.iter_mut().find(|(device, _)| *device == sitter.device) {
            Some((_, others)) => others.extend(cards),
            None => glow.push((sitter.device, cards.collect())),
        }
    }
    glow
}
