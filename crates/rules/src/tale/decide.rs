//! Inputs into events.

use rand::Rng;

use super::refusal::require;
use super::{
    Action, ClockKind, Event, Game, HostAction, Input, Motion, MoveKind, News, Phase, Pile,
    Presence, Refusal, Secret,
};
use crate::{CardId, Millis, Seat};

/// A move being worked out. Each event is applied to a copy, so the next step sees its effect.
pub(super) struct Draft<'r, R> {
    pub game: Game,
    pub rng: &'r mut R,
    events: Vec<Event>,
}

impl Game {
    /// The events that `input` causes. There are none when it asks for what is already so.
    pub fn decide(&self, input: Input, rng: &mut impl Rng) -> Result<Vec<Event>, Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        let mut draft = Draft {
            game: self.clone(),
            rng,
            events: Vec::new(),
        };
        match input {
            Input::Player { seat, action } => {
                self.check(seat, action)?;
                draft.act(seat, action);
            }
            Input::Host(action) => draft.host(action)?,
            Input::Join(player) => draft.join(player)?,
            Input::Leave(seat) => draft.leave(seat)?,
            Input::GoAway(seat) => draft.mark(seat, Presence::Away)?,
            Input::ComeBack(seat) => draft.mark(seat, Presence::Present)?,
            Input::SetGentle { seat, gentle } => {
                if self.playing(seat)?.player.gentle != gentle {
                    draft.emit(News::GentleSet { seat, gentle });
                }
            }
            Input::NameAlone(card) => {
                self.check_undisputed()?;
                require(self.last_card == Some(card), Refusal::TooLate)?;
                let seat = self.teller;
                draft.emit(News::NameAlone { seat });
                draft.emit(News::CardTakenBack { seat, card });
            }
            Input::Timeout(clock) => {
                require(self.clock_runs(clock), Refusal::TooLate)?;
                draft.time_out(clock);
            }
        }
        draft.settle();
        Ok(draft.events)
    }

    /// Whether `seat` may do this now. Offers are filtered by it, so they cannot disagree with `decide`.
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        require(
            self.presence(seat) == Some(Presence::Present),
            Refusal::NotPlaying,
        )?;
        if let Some(refusal) = self.halt() {
            return Err(refusal);
        }
        match action {
            Action::PlayCard { turn, card } => self.check_play(seat, turn, card),
            Action::PlayEnding { turn, card } => self.check_ending(seat, turn, card),
            Action::Pass { turn } => self.check_floor(seat, turn),
            Action::HandOn { turn, to } => self.check_hand_on(seat, turn, to),
            Action::GiveUp { turn } => require(
                turn == self.turn && self.held_for == Some(seat),
                Refusal::TooLate,
            ),
            Action::TradeEnding { turn, card } => self.check_trade(seat, turn, card),
            Action::Discard { card } => {
                self.check_discard(seat)
                    .and(self.check_holds(seat, card, Pile::Story))
            }
            Action::KeepCards => self.check_discard(seat),
            Action::Interrupt { turn, card, by } => self.check_interrupt(seat, turn, card, by),
            Action::Challenge { turn, reason } => self.check_challenge(seat, turn, reason),
            Action::Object { turn } => self.check_objection(seat, turn),
            Action::Applaud { turn } => self.check_applause(seat, turn),
            Action::GiveIn { turn } => self.check_give_in(seat, turn),
            Action::Vote { vote, .. } => self.check_ballot(seat, vote),
            Action::Withdraw { vote } => {
                require(self.open_vote(vote)?.caller == seat, Refusal::NotTheCaller)
            }
        }
    }

    pub(super) fn check_holds(&self, seat: Seat, card: CardId, pile: Pile) -> Result<(), Refusal> {
        let holds = self
            .seated(seat)
            .is_some_and(|seated| seated.hand.contains(&card));
        require(holds && self.pile_of(card) == pile, Refusal::NotInHand)
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn emit(&mut self, event: impl Into<Event>) {
        let event = event.into();
        // No rule reads the time: clocks only matter by existing.
        self.game.apply(&event, Millis(0));
        self.events.push(event);
    }

    fn act(&mut self, seat: Seat, action: Action) {
        use Action::{Discard, Interrupt, KeepCards, Pass, PlayCard, PlayEnding, TradeEnding};
        if let Some(what) = self.game.move_begun_by(seat, action) {
            self.emit(Secret::MoveBegan { what, seat });
        }
        // A player who has moved on has made up their mind about the discard.
        if let Discard { .. }
        | KeepCards
        | Action::HandOn { .. }
        | Interrupt { .. }
        | Pass { .. }
        | PlayCard { .. }
        | PlayEnding { .. }
        | TradeEnding { .. } = action
        {
            self.end_discard(seat);
        }
        match action {
            PlayCard { card, .. } => self.emit(News::CardPlayed { seat, card }),
            PlayEnding { card, .. } => self.play_ending(seat, card),
            Pass { .. } => self.pass(seat),
            TradeEnding { card, .. } => self.trade_ending(seat, card),
            Discard { card } => self.emit(Secret::Discarded { seat, card }),
            KeepCards => {}
            Interrupt { card, by, .. } => self.interrupt(seat, card, by),
            Action::Challenge { reason, .. } => self.call_vote(seat, Motion::Challenge { reason }),
            Action::Object { .. } => self.object(seat),
            Action::Applaud { .. } => self.emit(News::Applauded { seat }),
            Action::GiveIn { .. } => self.give_in(),
            Action::Vote { overturn, .. } => self.emit(News::Voted { seat, overturn }),
            Action::Withdraw { .. } => self.emit(News::VoteWithdrawn { seat }),
            Action::GiveUp { .. } => self.release_floor(),
            Action::HandOn { to, .. } => self.hand_on(seat, to),
        }
    }

    fn host(&mut self, action: HostAction) -> Result<(), Refusal> {
        match (action, self.game.paused) {
            (HostAction::Pause, false) => self.emit(News::Paused),
            (HostAction::Resume, true) => self.emit(News::Resumed),
            (HostAction::Stop, _) => self.emit(News::Stopped),
            (HostAction::Pause, true) | (HostAction::Resume, false) => {}
            (HostAction::Settle { vote, overturn }, _) => self.record_hands(vote, overturn)?,
            (HostAction::Undo { step }, _) => self.undo(step)?,
            (HostAction::Hold { turn, seat }, _) => self.hold_floor(turn, seat)?,
            (HostAction::Release, _) => self.release_floor(),
        }
        Ok(())
    }

    fn time_out(&mut self, clock: ClockKind) {
        self.emit(News::TimeRanOut { clock });
        match clock {
            ClockKind::Beat | ClockKind::Family | ClockKind::Discard { .. } => {}
            ClockKind::Objection => self.let_interrupt_stand(),
            ClockKind::Vote => self.count_ballots(true),
            ClockKind::Ending => self.accept_ending(),
            ClockKind::Absence => self.move_left(),
            ClockKind::Silence => {
                let (what, seat) = (MoveKind::Silence, self.game.teller);
                self.emit(Secret::MoveBegan { what, seat });
                self.emit(News::FellSilent { seat });
                self.lose_turn();
            }
        }
    }

    /// Ends whatever the last input left with nothing more to wait for.
    fn settle(&mut self) {
        self.release_floor_of_the_absent();
        if self.game.halt().is_none() {
            self.count_ballots(false);
            self.count_applause();
        }
        if self.game.phase == Phase::Telling
            && self.game.presence(self.game.teller) == Some(Presence::Left)
        {
            self.move_left();
        }
    }
}
