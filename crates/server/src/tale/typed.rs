//! Keeps a typed game's page in step with its rules.

use rules::tale::{self, Action, Input, InterruptBy, Motion, News, Reason};
use rules::{CardId, Millis, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::page::{Advice, Mark, Page, PageEvent, PageNews, Piece, Pointed, Span};
use super::{Round, TaleEvent, TaleTable};
use crate::problem::Problem;
use crate::room::{DeviceId, Room};
use crate::table::Event;

/// What changes on the page with a move, apart from what the move adds to it.
#[derive(Debug, Serialize, TS)]
pub(crate) struct TypedView {
    open: String,
    floor: u32,
    taken: u32,
    /// Whether the teller's keys are heard now.
    writable: bool,
    sentence_has_card: bool,
    dispute: Option<Dispute>,
}

/// What a vote is about.
#[derive(Debug, Serialize, TS)]
pub(super) struct Dispute {
    sentence: Span,
    words: Option<Span>,
    advice: Option<Advice>,
}

/// All the settled text. A connection gets it once.
#[derive(Debug, Serialize, TS)]
pub(crate) struct WholePage<'a> {
    /// The game's number.
    game: u32,
    pieces: &'a [Piece],
    marks: &'a [Mark],
}

impl TaleTable {
    /// A seat's move, whoever holds the seat. `pointed` goes with an interrupt by mention.
    pub fn act(
        &self,
        seat: Seat,
        action: Action,
        pointed: Option<&Pointed>,
        now: Millis,
    ) -> Result<Vec<Event>, Problem> {
        let round = self.round.as_ref().ok_or(Problem::NoGame)?;
        let (game, rng) = (&round.game, &mut rand::rng());
        let mut moves = game.decide(Input::Player { seat, action }, rng)?;
        let element = |card| round.element(card).ok_or(tale::Refusal::NotInHand);
        let writing = match (&round.page, action) {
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
            _ => round.writing_for(&moves),
        };
        Ok(one_move(writing, moves))
    }

    /// The page of the game in hand, running or over, if it is typed.
    pub fn page(&self) -> Option<&Page> {
        self.round.as_ref()?.page.as_ref()
    }

    pub fn whole_page(&self) -> Option<WholePage<'_>> {
        self.round.as_ref()?.text().map(|page| WholePage {
            game: self.games_dealt,
            pieces: page.pieces(),
            marks: page.marks(),
        })
    }

    /// For each beginner's device, the cards that the teller has just mentioned, be they none.
    pub fn glow(&self, room: &Room) -> Vec<(DeviceId, Vec<CardId>)> {
        let beginners = || room.seats.iter().filter(|sitter| sitter.beginner);
        let wanted = self.setup.glow && beginners().next().is_some();
        let (true, Some(round), Some(page)) = (wanted, &self.round, self.page()) else {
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
}

impl Round {
    /// The typed page, or the captions once there are any.
    pub(super) fn text(&self) -> Option<&Page> {
        let captions = self.captions.as_ref().filter(|heard| heard.has_begun());
        captions.map(|heard| &heard.page).or(self.page.as_ref())
    }

    /// What the page must do first, for a move that lays no story card.
    pub(super) fn writing_for(&self, moves: &[tale::Event]) -> Vec<PageEvent> {
        let Some(page) = &self.page else {
            let captions = self.captions.iter();
            return captions
                .flat_map(|heard| heard.writing_for(moves))
                .collect();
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

    pub(super) fn follow(&mut self, event: &tale::Event) {
        if let Some(captions) = &mut self.captions {
            captions.follow(event);
        }
        if let Some(page) = &mut self.page
            && let tale::Event::News(
                News::TurnBegan { .. } | News::Interrupted { .. } | News::InterruptFell { .. },
            ) = event
        {
            page.change_floor();
        }
    }

    pub(super) fn typed_view(&self, view: &tale::View) -> Option<TypedView> {
        let page = self.page.as_ref()?;
        let dispute = view.vote.as_ref().map(|vote| dispute(page, vote.motion));
        Some(TypedView {
            open: page.open().to_owned(),
            floor: page.floor(),
            taken: page.taken(),
            writable: self.game.teller_may_speak(),
            sentence_has_card: page.sentence_has_card(),
            dispute,
        })
    }

    /// Nothing until the captions have caught up with the cards.
    pub(super) fn heard_dispute(&self, view: &tale::View) -> Option<Dispute> {
        let (vote, captions) = (view.vote.as_ref()?, self.captions.as_ref()?);
        let in_step = captions.has_begun() && captions.unmarked.is_empty();
        in_step.then(|| dispute(&captions.page, vote.motion))
    }

    /// A story card, as the referee knows it.
    pub(super) fn element(&self, card: CardId) -> Option<&language::Element> {
        let heard = self.captions.as_ref().map(|captions| &captions.page);
        let lang = self.page.as_ref().or(heard)?.lang();
        let mut elements = self.packs.iter().flat_map(|pack| pack.elements(lang));
        elements.nth(usize::from(card.0))?.as_ref()
    }
}

fn dispute(page: &Page, motion: Motion) -> Dispute {
    let about_a_card = matches!(
        motion,
        Motion::Interrupt { .. }
            | Motion::Challenge {
                reason: Reason::LastCard
            }
    );
    let mark = page.marks().last().filter(|_| about_a_card);
    Dispute {
        sentence: page.sentence_at(mark.map_or(u32::MAX, |mark| mark.words.end)),
        words: mark.map(|mark| mark.words),
        advice: mark.and(page.advice()),
    }
}

/// The page goes first: its text belongs to the teller that the move may replace.
pub(super) fn one_move(writing: Vec<PageEvent>, moves: Vec<tale::Event>) -> Vec<Event> {
    let writing = writing.into_iter().map(TaleEvent::Page);
    let moves = moves.into_iter().map(TaleEvent::Game);
    writing.chain(moves).map(Event::from).collect()
}
