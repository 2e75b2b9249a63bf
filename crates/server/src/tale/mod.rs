//! Le Conte, as a table hosts it.

mod book;
mod captions;
mod cards;
mod command;
mod computers;
mod gesture;
mod lobby;
mod page;
mod typed;

use std::sync::Arc;

use language::Lang;
use rules::tale::{self, Deal, Game, Hand, Input, Presence};
use rules::{Millis, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use cards::element;
pub use cards::rule_cards;
pub(crate) use command::TaleCommand;
pub(crate) use gesture::{Echo, Gesture, Reaction};
pub(crate) use lobby::TaleSetupView;
pub(crate) use page::{Keys, PageEvent, PageNews, UNHEARD};
pub(crate) use typed::WholePage;

use self::captions::Captions;
use self::lobby::{Medium, TaleSetup};
use self::page::Page;
use self::typed::{Dispute, TypedView, one_move};
use crate::packs::{Pack, PackId};
use crate::problem::Problem;
use crate::room::{DeviceId, Room, Sitter};
use crate::table::Event;

#[derive(Debug, Default)]
pub(crate) struct TaleTable {
    setup: TaleSetup,
    /// The packs of `setup.own`.
    own: Vec<Arc<Pack>>,
    round: Option<Round>,
    games_dealt: u32,
    /// Who held the most cards when the last game ended (T28).
    slowest: Option<Seat>,
}

/// One game, running or over.
#[derive(Debug)]
struct Round {
    /// The room's may be changed for the next game while this one is still on the table.
    lang: Lang,
    packs: Vec<Arc<Pack>>,
    game: Game,
    /// `None` in a spoken game.
    page: Option<Page>,
    /// `None` in a typed one.
    captions: Option<Box<Captions>>,
    /// Who has just reacted, and when.
    reacted: Vec<(Seat, Millis)>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TaleEvent {
    SetUp(TaleSetup),
    /// `packs` are those of `setup.own`.
    DecksChosen {
        setup: TaleSetup,
        packs: Vec<PackId>,
    },
    /// A card's id is its position in these packs, laid end to end.
    Dealt {
        packs: Vec<PackId>,
        lang: Lang,
        #[serde(default)]
        medium: Medium,
        deal: Box<Deal>,
    },
    Game(tale::Event),
    Page(PageEvent),
    /// The table went back to the lobby.
    Cleared,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct TalePlay {
    /// 1 for the table's first game.
    number: u32,
    packs: Vec<PackId>,
    view: tale::View,
    /// How many cards are left out at the start of `view.played`. The last state had them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    played_before: Option<usize>,
    /// Absent in a spoken game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    typed: Option<TypedView>,
    /// In a vote of a spoken game, what the captions make of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    heard: Option<Dispute>,
}

impl TalePlay {
    /// For those who saw the last move. A move lays or lifts one card at most, so a long tale's
    /// states are no longer than a short one's.
    pub fn abridge(&mut self) {
        let known = self.view.played.len().saturating_sub(1);
        self.view.played.drain(..known);
        self.played_before = (known > 0).then_some(known);
    }
}

impl From<TaleEvent> for Event {
    fn from(event: TaleEvent) -> Self {
        Self::Tale(event)
    }
}

impl TaleTable {
    pub fn opening(&self) -> TaleEvent {
        TaleEvent::SetUp(self.setup.clone())
    }

    pub fn apply(&mut self, event: &TaleEvent, packs: &[Arc<Pack>], now: Millis) {
        match event {
            TaleEvent::SetUp(setup) => self.setup = setup.clone(),
            TaleEvent::DecksChosen { setup, .. } => {
                (self.setup, self.own) = (setup.clone(), packs.to_vec());
            }
            TaleEvent::Dealt {
                lang, medium, deal, ..
            } => {
                let cards = rule_cards(packs.iter().map(|pack| &pack.deck), *lang);
                self.round = Some(Round {
                    lang: *lang,
                    packs: packs.to_vec(),
                    game: Game::new(cards, (**deal).clone(), now),
                    page: (*medium == Medium::Typed).then(|| Page::new(*lang)),
                    captions: (*medium == Medium::Spoken).then(|| Box::new(Captions::new(*lang))),
                    reacted: Vec::new(),
                });
                self.games_dealt += 1;
            }
            TaleEvent::Game(event) => {
                if let Some(round) = &mut self.round {
                    round.follow(event);
                    let game = &mut round.game;
                    game.apply(event, now);
                    if game.is_over() {
                        self.slowest = game.slowest();
                    }
                }
            }
            TaleEvent::Page(event) => {
                if let Some(round) = &mut self.round {
                    round.page.iter_mut().for_each(|page| page.apply(event));
                    round
                        .captions
                        .iter_mut()
                        .for_each(|captions| captions.apply(event));
                }
            }
            TaleEvent::Cleared => self.round = None,
        }
    }

    pub fn due(
        &self,
        room: &Room,
        present: impl Fn(DeviceId) -> Option<bool>,
        now: Millis,
    ) -> Vec<Event> {
        let Some(game) = self.running() else {
            return Vec::new();
        };
        let moved = |sitter: &Sitter| match (game.presence(sitter.seat)?, present(sitter.device)?) {
            (Presence::Away, true) => Some(Input::ComeBack(sitter.seat)),
            (Presence::Present, false) => Some(Input::GoAway(sitter.seat)),
            _ => None,
        };
        let timeout = game
            .next_deadline()
            .filter(|(_, due)| *due <= now)
            .map(|(clock, _)| Input::Timeout(clock));
        let input = room.seats.iter().find_map(moved).or(timeout);
        input
            .and_then(|input| self.input(input).ok())
            .unwrap_or_default()
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.running()?.next_deadline().map(|(_, due)| due)
    }

    pub fn restart_clocks(&mut self, now: Millis) {
        if let Some(round) = &mut self.round {
            round.game.restart_clocks(now);
        }
    }

    pub fn play(&self, now: Millis) -> Option<TalePlay> {
        let round = self.round.as_ref()?;
        let view = round.game.view(now);
        Some(TalePlay {
            number: self.games_dealt,
            packs: round.packs.iter().map(|pack| pack.id.clone()).collect(),
            typed: round.typed_view(&view),
            heard: round.heard_dispute(&view),
            view,
            played_before: None,
        })
    }

    pub fn hands(&self, seats: &[Seat]) -> Vec<Hand> {
        seats
            .iter()
            .filter_map(|&seat| self.round.as_ref()?.game.hand(seat))
            .collect()
    }

    fn running(&self) -> Option<&Game> {
        self.round
            .as_ref()
            .map(|round| &round.game)
            .filter(|game| !game.is_over())
    }

    fn input(&self, input: Input) -> Result<Vec<Event>, Problem> {
        let round = self.round.as_ref().ok_or(Problem::NoGame)?;
        let moves = round.game.decide(input, &mut rand::rng())?;
        Ok(one_move(round.writing_for(&moves), moves))
    }
}
