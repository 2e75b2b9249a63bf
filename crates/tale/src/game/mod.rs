//! Le Conte as a [`Game`].

mod command;
mod goal;
mod young;

use std::sync::Arc;

use platform::Fault;
use room::{
    Access, Actor, Context, DeviceId, Game, Outcome, Pack, Refusal, Room, RoomCommand, Seating,
    Sight, Sitter,
};
use rules::tale::{self, Hand, Input, Presence};
use rules::{Millis, Seat};
use serde::Serialize;
use story::{Change, Reader, Readers, StoryId, require};
use ts_rs::TS;

use self::command::TaleCommand;
use crate::Error;
use crate::computers::{ComputerTellers, TellerMove, TellerOptions};
use crate::event::{Events, TaleEvent};
use crate::goal::Attempt;
use crate::lobby::{Lobby, TaleSetupView};
use crate::message::{TaleMessage, TaleSignal, WholePage};
use crate::round::{self, Hearing, Round, TalePlay};

pub struct Tale {
    lobby: Lobby,
    round: Option<Round>,
    games_dealt: u32,
    /// The tales that could be recorded. Their last takes come after they end, or after a lost connection.
    recorded: Vec<StoryId>,
    computers: ComputerTellers,
}

#[derive(Debug, Serialize, TS)]
pub struct TalePrivate {
    hands: Vec<Hand>,
    /// The hands of the young tellers whose partner sits here (T34).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Hand>>", optional)]
    partnered: Vec<Hand>,
    /// Absent once the device is trusted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    access: Option<Access>,
}

impl Tale {
    /// Whether microphones may be open.
    pub fn listens(&self) -> bool {
        self.lobby.listens()
    }

    pub fn hearing(&mut self) -> Option<Hearing<'_>> {
        self.round.as_mut().map(Hearing)
    }

    fn round(&self) -> Result<&Round, Refusal> {
        self.round.as_ref().ok_or(Refusal::NoGame)
    }

    /// Its page is what was heard in the room.
    fn has_spoken_tale(&self) -> bool {
        (self.round.as_ref()).is_some_and(|round| round.typed_page().is_none())
    }

    fn running(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.game.is_over())
    }
}

impl Game for Tale {
    const NAME: &'static str = "tale";
    const SEATING: Seating = Seating::Open {
        max: tale::MAX_PLAYERS,
    };

    type Options = TellerOptions;
    type Command = TaleCommand;
    type Signal = TaleSignal;
    type Event = TaleEvent;
    type Error = Error;
    type Setup = TaleSetupView;
    type Play = TalePlay;
    type Private = TalePrivate;
    type Message = TaleMessage;

    fn new(options: TellerOptions) -> Self {
        Self {
            lobby: Lobby::default(),
            round: None,
            games_dealt: 0,
            recorded: Vec::new(),
            computers: ComputerTellers::new(options),
        }
    }

    fn opening(&self) -> TaleEvent {
        TaleEvent::SetUp(self.lobby.setup.clone())
    }

    async fn decide(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: TaleCommand,
    ) -> Result<Events, Error> {
        self.obey(context, actor, command).await
    }

    fn decide_for_room(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: RoomCommand,
        presence: room::Presence,
    ) -> Result<Events, Error> {
        self.obey_for_room(context, actor, command, presence)
    }

    async fn signal(
        &mut self,
        context: Context<'_>,
        device: Option<DeviceId>,
        signal: TaleSignal,
    ) -> Result<Outcome<TaleEvent, TaleMessage>, Error> {
        let sitter = context.room.sitter(signal.seat())?;
        require(device == Some(sitter.device), Refusal::NotYourSeat)?;
        match &mut self.round {
            Some(round) => round::take_signal(round, signal, context.now, context.dice),
            None => Ok(Outcome::Nothing),
        }
    }

    fn apply(&mut self, event: &TaleEvent, room: &Room, packs: &[Arc<Pack>], now: Millis) {
        match (event, &mut self.round) {
            (TaleEvent::SetUp(setup), _) => self.lobby.setup = setup.clone(),
            (TaleEvent::DecksChosen { setup, .. }, _) => {
                (self.lobby.setup, self.lobby.own) = (setup.clone(), packs.to_vec());
            }
            (
                TaleEvent::Dealt {
                    lang,
                    medium,
                    deal,
                    story,
                    heard,
                    ..
                },
                round,
            ) => {
                self.games_dealt += 1;
                let (name, deal) = ((self.games_dealt, story.clone()), (**deal).clone());
                let dealt = round.insert(Round::new(name, (*lang, *medium), packs, deal, now));
                dealt.heard.clone_from(heard);
                dealt.attempt =
                    (self.lobby.goal).map(|goal| Attempt::new(goal, dealt.game.teller()));
            }
            (TaleEvent::Game(event), Some(round)) => {
                round.apply_move(event, room, now);
                if round.game.is_over() {
                    self.lobby.slowest = round.game.slowest();
                }
            }
            (TaleEvent::Page(event), Some(round)) => round.apply_writing(event, room),
            (TaleEvent::Epilogue(epilogue), Some(round)) => round.apply_epilogue(epilogue),
            (TaleEvent::GoalSet(goal), _) => self.lobby.goal = *goal,
            (TaleEvent::Cleared, round) => (*round, self.lobby.goal) = (None, None),
            (TaleEvent::Game(_) | TaleEvent::Page(_) | TaleEvent::Epilogue(_), None) => {}
        }
        let keeps = |seat| self.lobby.records(seat);
        let story = (self.round.as_mut()).and_then(|round| round.follow_voices(room, keeps));
        let story = story.filter(|&story| self.recorded.last() != Some(story));
        self.recorded.extend(story.cloned());
    }

    async fn resume(&mut self, context: Context<'_>) -> Result<(), Fault> {
        self.round
            .iter_mut()
            .for_each(|round| round.resume(context.now));
        Ok(())
    }

    fn story_changes(&mut self, room: &Room) -> Vec<Change> {
        Vec::from_iter(
            self.round
                .as_mut()
                .and_then(|round| round.story_change(room)),
        )
    }

    fn readers(&self, room: &Room) -> Option<Readers<DeviceId>> {
        let round = self.round.as_ref()?;
        let sitters = room.seats.iter().chain(&room.former);
        let has_stayed = |seat| {
            round
                .game
                .presence(seat)
                .is_some_and(|presence| presence != Presence::Left)
        };
        let players = sitters.filter(|sitter| has_stayed(sitter.seat));
        let devices = players.map(|sitter| sitter.device).chain(room.owner);
        Some(Readers {
            game: round.number,
            devices: devices
                .map(|device| Reader {
                    device,
                    unasked: true,
                })
                .collect(),
            inside: None,
        })
    }

    fn sight(&self, room: &Room, device: Option<DeviceId>) -> Sight {
        match room.is_open_to(device) {
            false => Sight::Nothing,
            true if self.has_spoken_tale() && !room.trusts(device) => Sight::Moves,
            true => Sight::Everything,
        }
    }

    fn may_record(&self, room: &Room, device: DeviceId) -> bool {
        room.trusts(Some(device)) && (self.lobby.setup.recording || !self.recorded.is_empty())
    }

    fn may_add_to(
        &self,
        room: &Room,
        device: DeviceId,
        story: &StoryId,
        seat: Option<Seat>,
    ) -> bool {
        let agrees = |seat| !self.lobby.setup.unrecorded.contains(&seat);
        room.trusts(Some(device)) && self.recorded.contains(story) && seat.is_some_and(agrees)
    }

    fn setup(&self) -> TaleSetupView {
        self.lobby.view()
    }

    fn play(&self, now: Millis, whole: bool, sight: Sight) -> Option<TalePlay> {
        let round = self.round.as_ref()?;
        Some(TalePlay::of(round, now, whole, sight).with_patterns(self.computers.told(round)))
    }

    fn private(&self, room: &Room, device: Option<DeviceId>) -> TalePrivate {
        let seats = device.into_iter().flat_map(|device| room.seats_of(device));
        let hands = seats.filter_map(|seat| self.round.as_ref()?.game.hand(seat));
        TalePrivate {
            hands: hands.collect(),
            partnered: (self.round.as_ref().zip(device))
                .map_or_else(Vec::new, |(round, device)| {
                    young::partnered(room, &round.game, device)
                }),
            access: Some(room.access(device)).filter(|&access| access != Access::Trusted),
        }
    }

    fn greeting(&self) -> Option<TaleMessage> {
        let round = self.round.as_ref()?;
        let page = round.shown_page().map(|page| WholePage {
            game: round.number,
            pieces: page.pieces().to_vec(),
            marks: page.marks().to_vec(),
        });
        page.map(|page| TaleMessage::Page { page })
    }

    /// Each beginner gets one whether or not a card glows, so that nothing which another receives,
    /// and no count of messages, depends on a hand.
    fn hints(&self, room: &Room) -> Vec<(DeviceId, TaleMessage)> {
        let round = self.round.as_ref().filter(|_| self.lobby.setup.glow);
        let glow = round.into_iter().flat_map(|round| round::glow(round, room));
        glow.map(|(device, cards)| (device, TaleMessage::Glow { cards }))
            .collect()
    }

    fn due(&self, context: Context<'_>, present: impl Fn(DeviceId) -> Option<bool>) -> Events {
        let Some(round @ Round { game, .. }) = self.running() else {
            return Vec::new();
        };
        let has_gone = |person: &Sitter| present(person.device) == Some(false);
        if context.room.people().all(has_gone) {
            let last_words = round.put_down_pen();
            if !last_words.is_empty() {
                return last_words;
            }
        }
        let moved = |sitter: &Sitter| match (game.presence(sitter.seat)?, present(sitter.device)?) {
            (Presence::Away, true) => Some(Input::ComeBack(sitter.seat)),
            (Presence::Present, false) => Some(Input::GoAway(sitter.seat)),
            _ => None,
        };
        let timeout = (game.next_deadline())
            .filter(|(_, due)| *due <= context.now)
            .map(|(clock, _)| Input::Timeout(clock));
        let input = context.room.seats.iter().find_map(moved).or(timeout);
        (input.and_then(|input| round.input(input, context.dice).ok())).unwrap_or_default()
    }

    fn deadline(&self) -> Option<Millis> {
        self.running()?.game.next_deadline().map(|(_, due)| due)
    }

    async fn play_computer(&mut self, mut context: Context<'_>) -> Outcome<TaleEvent, TaleMessage> {
        let Some(round) = &mut self.round else {
            return Outcome::Nothing;
        };
        let outcome = match self.computers.step(&mut context, round).await {
            None => return Outcome::Nothing,
            Some(TellerMove::Type(keys)) => {
                round::take_signal(round, TaleSignal::Write(keys), context.now, context.dice)
            }
            Some(TellerMove::Act(seat, action)) => {
                (round.act(seat, action, None, context.now, context.dice)).map(Outcome::Move)
            }
        };
        // Like a person, a teller that is refused sees how things stand and goes on from there.
        outcome.unwrap_or(Outcome::Nothing)
    }

    fn computer_deadline(&self) -> Option<Millis> {
        self.computers.deadline(self.round.as_ref()?)
    }
}
