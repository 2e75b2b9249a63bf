use rules::tale::{self, Action, FirstTeller, HostAction, Input, Settings};
use rules::{Millis, Seat};
use serde::Deserialize;
use tellers::{Pattern, REMEMBERED, Strength};
use ts_rs::TS;

use room::{Actor, Context, Event, OwnDeck, Presence, Refusal, RoomCommand, RoomEvent, Young};
use story::require;

use super::{Tale, goal, young};
use crate::Error;
use crate::computers;
use crate::event::{Events, TaleEvent};
use crate::goal::Goal;
use crate::lobby::{Blank, Medium, Preset, TaleSetup, is_seated, player};
use crate::page::Pointed;

/// After this long the teller has said other things, which an interrupt or a challenge was not meant for.
const WORDS_LAST: Millis = Millis(5000);

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TaleCommand {
    /// One of the seat's offers.
    Act {
        seat: Seat,
        action: Action,
        /// In a typed game, the words that an interrupt answers.
        #[ts(optional)]
        words: Option<Pointed>,
        /// How long ago the move was made, if it is sent again after a lost connection.
        #[ts(optional)]
        waited: Option<Millis>,
    },
    WriteBlank {
        blank: Blank,
    },
    EraseBlank {
        label: String,
    },
    ChoosePreset {
        preset: Preset,
    },
    SetMedium {
        medium: Medium,
    },
    /// Seats a computer teller. It leaves as anyone does.
    AddTeller {
        strength: Strength,
    },
    SetStrength {
        seat: Seat,
        strength: Strength,
    },
    /// Seats the company of a goal, which `start` then deals for, until `clear` or a change of seats.
    SetGoal {
        goal: Goal,
    },
    SetGlow {
        glow: bool,
    },
    /// Marks a seat as young, or no longer (T34). Once it is dealt in, only its partner may change.
    SetYoung {
        seat: Seat,
        young: Option<Young>,
    },
    /// Unlike the other settings, it may change during a game.
    SetListening {
        listening: bool,
        /// Whether voices may be kept too.
        #[ts(optional)]
        recording: Option<bool>,
    },
    /// Whether this seat's voice may be recorded. It too may change during a game.
    KeepVoice {
        seat: Seat,
        kept: bool,
    },
    SetSettings {
        settings: Settings,
    },
    SetFirstTeller {
        first_teller: FirstTeller,
    },
    ChooseDecks {
        decks: Vec<String>,
        #[serde(default)]
        own: Vec<OwnDeck>,
    },
    /// Deals a first game, or a rematch.
    Start {
        /// The seats that get no hand. They may be dealt in later.
        #[serde(default)]
        #[ts(as = "Option<Vec<Seat>>", optional)]
        without: Vec<Seat>,
        /// The `patterns` of this device's earlier games, the oldest first. Computer tellers avoid the last 500.
        #[serde(default)]
        #[ts(as = "Option<Vec<u16>>", optional)]
        heard: Vec<Pattern>,
    },
    /// Gives a latecomer a hand.
    DealIn {
        seat: Seat,
    },
    Direct {
        action: HostAction,
    },
    /// At the curtain (T36). Telling again replaces the sentence.
    TellEpilogue {
        seat: Seat,
        /// A typed game needs it.
        #[ts(optional)]
        sentence: Option<String>,
    },
    /// From a finished game back to the lobby.
    Clear,
}

impl Tale {
    pub(super) async fn obey(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: TaleCommand,
    ) -> Result<Events, Error> {
        let room = context.room;
        match command {
            TaleCommand::Act { seat, .. }
            | TaleCommand::TellEpilogue { seat, .. }
            | TaleCommand::KeepVoice { seat, .. } => room.require_own(actor, seat).map(drop)?,
            TaleCommand::WriteBlank { .. } | TaleCommand::EraseBlank { .. } => {
                require(
                    actor.host || room.is_seated(actor.device),
                    Refusal::NotSeated,
                )?;
            }
            TaleCommand::SetListening {
                listening: true, ..
            }
            | TaleCommand::SetYoung { .. } => actor.require_owner()?,
            _ => actor.require_host()?,
        }
        match command {
            TaleCommand::Act {
                seat,
                action,
                words,
                waited,
            } => {
                let answers_words =
                    matches!(action, Action::Interrupt { .. } | Action::Challenge { .. });
                let is_stale = answers_words && waited.is_some_and(|wait| wait > WORDS_LAST);
                require(!is_stale, tale::Refusal::TooLate)?;
                (self.round()?).act(seat, action, words.as_ref(), context.now, context.dice)
            }
            TaleCommand::DealIn { seat } => {
                let input = Input::Join(player(room.sitter(seat)?));
                let dealt = self.round()?.input(input, context.dice)?;
                Ok(room
                    .vouch(|held| held == seat)
                    .map(Event::Room)
                    .chain(dealt)
                    .collect())
            }
            TaleCommand::Direct { action } => {
                self.round()?.input(Input::Host(action), context.dice)
            }
            TaleCommand::TellEpilogue { seat, sentence } => {
                self.round()?.epilogue(seat, sentence.as_deref())
            }
            TaleCommand::SetYoung { seat, young } => {
                let game = self.running().map(|round| &round.game);
                Ok(vec![Event::Room(young::mark(room, game, seat, young)?)])
            }
            TaleCommand::Start { without, heard } => self.start(context, &without, &heard).await,
            TaleCommand::Clear => self
                .require_lobby()
                .map(|()| vec![TaleEvent::Cleared.into()]),
            TaleCommand::WriteBlank { blank } => {
                self.edit(|setup| setup.write_blank(blank, &self.lobby.own))
            }
            TaleCommand::ChooseDecks { decks, own } => {
                self.require_lobby()?;
                let choosing = self.lobby.choose_decks(&context.services.packs, decks, own);
                let (setup, packs) = choosing.await?;
                Ok(vec![TaleEvent::DecksChosen { setup, packs }.into()])
            }
            TaleCommand::EraseBlank { label } => self.edit(|setup| {
                setup.blanks.retain(|blank| blank.label != label);
                Ok(())
            }),
            TaleCommand::ChoosePreset { preset } => self.edit(|setup| {
                setup.settings = preset.over(setup.settings);
                Ok(())
            }),
            TaleCommand::SetMedium { medium } => self.edit(|setup| {
                setup.medium = medium;
                let suits = medium == Medium::Typed || room.computers().next().is_none();
                require(suits, Error::TellersNeedTyping)
            }),
            TaleCommand::AddTeller { strength } => {
                self.require_lobby()?;
                require(
                    self.lobby.setup.medium == Medium::Typed,
                    Error::TellersNeedTyping,
                )?;
                Ok(vec![Event::Room(computers::seat(
                    room,
                    strength,
                    context.dice,
                )?)])
            }
            TaleCommand::SetStrength { seat, strength } => {
                self.require_lobby()?;
                Ok(vec![Event::Room(computers::set_strength(
                    room, seat, strength,
                )?)])
            }
            TaleCommand::SetGoal { goal } => {
                self.require_lobby()?;
                require(
                    self.lobby.setup.medium == Medium::Typed,
                    Error::TellersNeedTyping,
                )?;
                let seats = goal::seat(goal, room, context.dice)?
                    .into_iter()
                    .map(Event::Room);
                Ok(seats
                    .chain([TaleEvent::GoalSet(Some(goal)).into()])
                    .collect())
            }
            TaleCommand::SetGlow { glow } => self.edit(|setup| {
                setup.glow = glow;
                Ok(())
            }),
            TaleCommand::SetListening {
                listening,
                recording,
            } => {
                let setup = TaleSetup {
                    listening,
                    recording: listening && recording == Some(true),
                    ..self.lobby.setup.clone()
                };
                Ok(vec![TaleEvent::SetUp(setup).into()])
            }
            TaleCommand::KeepVoice { seat, kept } => {
                let mut setup = self.lobby.setup.clone();
                setup.unrecorded.retain(|&other| other != seat);
                setup.unrecorded.extend((!kept).then_some(seat));
                Ok(vec![TaleEvent::SetUp(setup).into()])
            }
            TaleCommand::SetSettings { settings } => self.edit(|setup| {
                setup.settings = settings;
                Ok(settings.durations.check()?)
            }),
            TaleCommand::SetFirstTeller { first_teller } => self.edit(|setup| {
                setup.first_teller = first_teller;
                require(is_seated(room, first_teller), Refusal::NoSuchSeat.into())
            }),
        }
    }

    /// A command about the room, with what it means for the running game.
    pub(super) fn obey_for_room(
        &self,
        Context { room, dice, .. }: Context<'_>,
        actor: Actor,
        command: RoomCommand,
        mut presence: Presence,
    ) -> Result<Events, Error> {
        if let RoomCommand::Order { .. } | RoomCommand::SetLanguage { .. } = command {
            self.require_lobby()?;
        }
        // Whoever sits down beside a game is agreed to by being dealt in.
        presence.hosted &= self.round.is_none();
        let (mut events, mut falls_to_stranger) = (Vec::new(), false);
        let is_chosen = matches!(
            command,
            RoomCommand::HandOver { .. } | RoomCommand::AnswerClaim { .. }
        );
        for event in room.decide(actor, command, &presence, tale::MAX_PLAYERS)? {
            if let RoomEvent::HostChanged {
                device: heir @ Some(_),
            } = event
            {
                falls_to_stranger = !is_chosen && !room.trusts(heir);
            }
            let input = match &event {
                RoomEvent::Left { seat } => Some(Input::Leave(*seat)),
                RoomEvent::SeatChanged { sitter }
                    if sitter.gentle != room.sitter(sitter.seat)?.gentle =>
                {
                    Some(Input::SetGentle {
                        seat: sitter.seat,
                        gentle: sitter.gentle,
                    })
                }
                _ => None,
            };
            events.push(Event::Room(event));
            // The game refuses when that seat is not in it, and then has nothing to learn.
            events.extend(
                input
                    .and_then(|input| self.round.as_ref()?.input(input, dice).ok())
                    .into_iter()
                    .flatten(),
            );
        }
        // They get the table that everyone has left, and not what was said there.
        if falls_to_stranger && self.has_spoken_tale() {
            events.push(TaleEvent::Cleared.into());
        }
        Ok(events)
    }

    fn require_lobby(&self) -> Result<(), Error> {
        require(self.running().is_none(), Refusal::GameRunning.into())
    }

    fn edit(
        &self,
        change: impl FnOnce(&mut TaleSetup) -> Result<(), Error>,
    ) -> Result<Events, Error> {
        self.require_lobby()?;
        let mut setup = self.lobby.setup.clone();
        change(&mut setup)?;
        Ok(vec![TaleEvent::SetUp(setup).into()])
    }

    async fn start(
        &self,
        context: Context<'_>,
        without: &[Seat],
        heard: &[Pattern],
    ) -> Result<Events, Error> {
        self.require_lobby()?;
        let (lang, story) = (context.room.lang, context.services.platform.secret());
        let is_dealt = |seat| !without.contains(&seat);
        let goal =
            (self.lobby.goal).filter(|&goal| without.is_empty() && goal::fits(goal, context.room));
        let vouched = context
            .room
            .vouch(is_dealt)
            .map(Event::Room)
            .collect::<Events>();
        let kept = context.room.computers().next().map_or(0, |_| REMEMBERED);
        let heard = heard[heard.len().saturating_sub(kept)..].to_vec();
        let (deal, packs) = match goal {
            Some(goal) => goal::deal(goal, context, self.lobby.setup.settings).await?,
            None => self.lobby.deal(context, is_dealt).await?,
        };
        let dropped = (goal != self.lobby.goal).then(|| TaleEvent::GoalSet(goal).into());
        let dealt = TaleEvent::Dealt {
            packs,
            lang,
            medium: self.lobby.setup.medium,
            deal: Box::new(deal),
            story,
            heard,
        };
        Ok(vouched
            .into_iter()
            .chain(dropped)
            .chain([dealt.into()])
            .collect())
    }
}
