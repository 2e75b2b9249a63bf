//! Keeps a typed game's page in step with its rules.

use language::sort_key;
use platform::Dice;
use room::{DeviceId, Room};
use rules::tale::{self, Action, Input, InterruptBy, News};
use rules::{CardId, Millis, Seat};
use story::require;

use super::{Round, Text};
use crate::Error;
use crate::event::{Events, one_move};
use crate::page::{PageEvent, PageNews, Pointed};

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
        let (game, input) = (&self.game, Input::Player { seat, action });
        let moves = game.decide(input, rng)?;
        let Some(page) = self.typed_page() else {
            return Ok(one_move(self.writing_for(&moves), moves));
        };
        let element = |card| self.element(card).ok_or(tale::Refusal::NotInHand);
        let writing = match action {
            Action::PlayCard { card, .. } => {
                let writing = page.play(seat, card, element(card)?)?;
                require(
                    self.lone_name(&writing, false).is_none(),
                    tale::Refusal::NameAlone,
                )?;
                writing
            }
            Action::Interrupt {
                card,
                by: InterruptBy::Family,
                ..
            } => page.cut_in(game.teller(), seat, card),
            Action::Interrupt { card, .. } => {
                page.interrupt(game.teller(), seat, card, element(card)?, pointed, now)
            }
            // Whoever leaves a sentence has finished it. With the card back in their hand, they choose again.
            Action::Pass { .. }
            | Action::TradeEnding { .. }
            | Action::HandOn { .. }
            | Action::PlayEnding { .. } => {
                match self.send_back_lone_name(&page.flush(game.teller()), true, rng) {
                    Some(sent_back) => return Ok(sent_back),
                    None => self.writing_for(&moves),
                }
            }
            _ => self.writing_for(&moves),
        };
        Ok(one_move(writing, moves))
    }

    /// `writing`, and the teller's last card going back to their hand, if its sentence is then only its name (T10).
    pub(super) fn send_back_lone_name(
        &self,
        writing: &[PageEvent],
        is_last: bool,
        dice: &mut Dice,
    ) -> Option<Events> {
        let card = self.lone_name(writing, is_last)?;
        let moves = self.game.decide(Input::NameAlone(card), dice).ok()?;
        Some(one_move(
            [writing, &[PageNews::Lifted.into()]].concat(),
            moves,
        ))
    }

    /// The last card, if after `writing` its sentence is finished and is only its name. `is_last` finishes it.
    fn lone_name(&self, writing: &[PageEvent], is_last: bool) -> Option<CardId> {
        let sentence = self.typed_page()?.sentence_of_last_card(writing)?;
        let mut cards = self.packs.iter().flat_map(|pack| &pack.deck.cards);
        let name = cards
            .nth(usize::from(sentence.card.0))?
            .label
            .get(self.lang);
        let is_alone = sort_key(&sentence.text, self.lang) == sort_key(name, self.lang);
        (is_alone && (sentence.finished || is_last)).then_some(sentence.card)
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
            &tale::Event::News(News::Undone {
                teller,
                lifted,
                restored,
                ..
            }) => {
                // The words of a turn that never was go with it. A teller who keeps the floor keeps theirs.
                let struck = (teller != self.game.teller()).then(|| page.strike_floor());
                let lifted = lifted.map(|_| PageNews::Lifted.into());
                let restored = restored.and_then(|_| page.mark_again());
                Some([struck, lifted, restored].into_iter().flatten().collect())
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
