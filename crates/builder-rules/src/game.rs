use std::sync::Arc;

use rand::Rng;
use rules::{CardId, Seat};

use super::card::roll_die;
use super::state::State;
use super::turn::Play;
use super::undo::History;
use super::{Action, Actor, Board, Card, Deal, Event, Input, Phase, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) cards: Arc<[Card]>,
    pub(super) deal: Deal,
    pub(super) state: State,
    history: History,
}

/// What an accepted action does first.
pub(super) enum Accepted {
    Event(Event),
    Rolls(Vec<Seat>),
}

impl Game {
    pub fn new(cards: impl Into<Arc<[Card]>>, deal: Deal) -> Self {
        let mut state = State::new(&deal);
        deal.opening.iter().for_each(|event| state.apply(event));
        Self {
            cards: cards.into(),
            deal,
            state,
            history: History::default(),
        }
    }

    pub fn decide(&self, input: Input, rng: &mut impl Rng) -> Result<Vec<Event>, Refusal> {
        if input.step != self.state.step {
            return Err(Refusal::TooLate);
        }
        let accepted = self.check(&input.by, &input.action)?;
        let mut play = Play::new(&self.deal, self.state.clone());
        match accepted {
            Accepted::Event(event) => play.follow(event),
            Accepted::Rolls(seats) => {
                for seat in seats {
                    let face = self
                        .history
                        .standing_roll(seat)
                        .unwrap_or_else(|| roll_die(rng));
                    play.follow(Event::Rolled { seat, face });
                }
            }
        }
        Ok(play.events)
    }

    /// Takes the events that [`Game::decide`] gave for this game, in their order.
    pub fn apply(&mut self, event: &Event) {
        self.history.follow(event, &mut self.state);
        self.state.apply(event);
    }

    pub fn phase(&self) -> &Phase {
        &self.state.phase
    }

    pub fn boards(&self) -> &[Board] {
        &self.state.boards
    }

    /// Whether every story has been told. A best story may still be named.
    pub fn is_over(&self) -> bool {
        matches!(self.state.phase, Phase::Gallery { .. } | Phase::Vote { .. })
    }

    /// Every card in play, once for each place that it is in. The common card has one place.
    pub fn census(&self) -> Vec<CardId> {
        let state = &self.state;
        let on_boards = state.boards.iter().flat_map(Board::cards);
        let own = on_boards.filter(|&card| Some(card) != state.common);
        let in_piles = state.piles.iter().flatten().copied();
        in_piles
            .chain(state.showing())
            .chain(own)
            .chain(state.common)
            .collect()
    }

    /// The one gate for actions, which offers go through too.
    pub(super) fn check(&self, by: &Actor, action: &Action) -> Result<Accepted, Refusal> {
        let event = match *action {
            Action::Roll { seat } => return self.roll(by, seat).map(Accepted::Rolls),
            Action::RollAll => return self.roll_all(by).map(Accepted::Rolls),
            Action::EnterRoll { seat, face } => self.enter_roll(by, seat, face),
            Action::PickCommon { card } => self.pick_common(by, card),
            Action::Take { card } => self.take(by, card),
            Action::Trade { give, take } => self.trade(by, give, take),
            Action::Keep => self.keep(by),
            Action::TryFirst { card } => self.try_first(by, card),
            Action::Tick { card, used } => self.tick(by, card, used),
            Action::TickPart { part, used } => self.tick_part(by, part, used),
            Action::ChooseTelling { seat, telling } => self.choose_telling(by, seat, telling),
            Action::Point { ref picture } => self.point(by, picture),
            Action::TakeBack => self.take_back(by),
            Action::PickFeeling { card } => self.pick_feeling(by, card),
            Action::NameFeeling { ref words } => self.name_feeling(by, words),
            Action::EndStory => self.end_story(by),
            Action::SkipStory => self.skip_story(by),
            Action::ChooseTeller { seat } => self.choose_teller(by, seat),
            Action::NameBest { ref seats } => self.name_best(by, seats),
            Action::OpenVote => self.open_vote(by),
            Action::Vote { seat, best } => self.vote(by, seat, best),
            Action::CloseVote => self.close_vote(by),
            Action::Undo => self.undo(by),
        };
        event.map(Accepted::Event)
    }

    fn undo(&self, by: &Actor) -> Result<Event, Refusal> {
        by.must_be_adult()?;
        let is_shown = |seat| !self.state.hidden.contains(seat);
        match &self.state.phase {
            Phase::Vote { .. } => Err(Refusal::NotNow),
            // Reopening the last story would take the table's choice with it.
            Phase::Gallery { best } if best.iter().any(is_shown) => Err(Refusal::NothingToUndo),
            _ if self.history.can_undo() => Ok(Event::MoveUndone),
            _ => Err(Refusal::NothingToUndo),
        }
    }
}
