use rules::Seat;
use rules::tale::{self, Action, FirstTeller, HostAction, Input, Player, Settings};
use serde::Deserialize;
use tellers::Strength;
use ts_rs::TS;

use super::lobby::{Blank, Medium, Preset, TaleSetup};
use super::page::Pointed;
use super::{TaleEvent, TaleTable, rule_cards};
use crate::problem::{Problem, require};
use crate::room::{Actor, Room, RoomCommand, RoomEvent, Sitter};
use crate::shelf::OwnDeck;
use crate::table::{Context, Event};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum TaleCommand {
    /// One of the seat's offers.
    Act {
        seat: Seat,
        action: Action,
        /// In a typed game, the words that an interrupt answers.
        #[ts(optional)]
        words: Option<Pointed>,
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
    SetGlow {
        glow: bool,
    },
    /// Unlike the other settings, it may change during a game.
    SetListening {
        listening: bool,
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
    Start,
    /// Gives a latecomer a hand.
    DealIn {
        seat: Seat,
    },
    Direct {
        action: HostAction,
    },
    /// From a finished game back to the lobby.
    Clear,
}

impl TaleTable {
    pub async fn decide(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: TaleCommand,
    ) -> Result<Vec<Event>, Problem> {
        let room = context.room;
        match command {
            TaleCommand::Act { seat, .. } => room.require_own(actor, seat).map(drop)?,
            TaleCommand::WriteBlank { .. } | TaleCommand::EraseBlank { .. } => {
                require(
                    actor.host || room.is_seated(actor.device),
                    Problem::NotSeated,
                )?;
            }
            _ => actor.require_host()?,
        }
        match command {
            TaleCommand::Act {
                seat,
                action,
                words,
            } => self.act(seat, action, words.as_ref(), context.app.now()),
            TaleCommand::DealIn { seat } => self.input(Input::Join(player(room.sitter(seat)?))),
            TaleCommand::Direct { action } => self.input(Input::Host(action)),
            TaleCommand::Start => self.start(context).await,
            TaleCommand::Clear => self
                .require_lobby()
                .map(|()| vec![TaleEvent::Cleared.into()]),
            TaleCommand::WriteBlank { blank } => {
                self.edit(|setup| setup.write_blank(blank, &self.own))
            }
            TaleCommand::ChooseDecks { decks, own } => {
                self.require_lobby()?;
                Ok(vec![
                    self.choose_decks(context.app, decks, own).await?.into(),
                ])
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
                require(suits, Problem::TellersNeedTyping)
            }),
            TaleCommand::AddTeller { strength } => self.add_teller(room, strength),
            TaleCommand::SetStrength { seat, strength } => self.set_strength(room, seat, strength),
            TaleCommand::SetGlow { glow } => self.edit(|setup| {
                setup.glow = glow;
                Ok(())
            }),
            TaleCommand::SetListening { listening } => {
                let setup = TaleSetup {
                    listening,
                    ..self.setup.clone()
                };
                Ok(vec![TaleEvent::SetUp(setup).into()])
            }
            TaleCommand::SetSettings { settings } => self.edit(|setup| {
                setup.settings = settings;
                Ok(settings.durations.check()?)
            }),
            TaleCommand::SetFirstTeller { first_teller } => self.edit(|setup| {
                setup.first_teller = first_teller;
                require(is_seated(room, first_teller), Problem::NoSuchSeat)
            }),
        }
    }

    /// A command about the room, with what it means for the running game.
    pub fn decide_for_room(
        &self,
        room: &Room,
        actor: Actor,
        command: RoomCommand,
    ) -> Result<Vec<Event>, Problem> {
        if let RoomCommand::Order { .. } | RoomCommand::SetLanguage { .. } = command {
            self.require_lobby()?;
        }
        let mut events = Vec::new();
        for event in room.decide(actor, command, tale::MAX_PLAYERS)? {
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
                    .and_then(|input| self.input(input).ok())
                    .into_iter()
                    .flatten(),
            );
        }
        Ok(events)
    }

    pub(super) fn require_lobby(&self) -> Result<(), Problem> {
        require(self.running().is_none(), Problem::GameRunning)
    }

    fn edit(
        &self,
        change: impl FnOnce(&mut TaleSetup) -> Result<(), Problem>,
    ) -> Result<Vec<Event>, Problem> {
        self.require_lobby()?;
        let mut setup = self.setup.clone();
        change(&mut setup)?;
        Ok(vec![TaleEvent::SetUp(setup).into()])
    }

    async fn start(&self, Context { app, room }: Context<'_>) -> Result<Vec<Event>, Problem> {
        self.require_lobby()?;
        let mut packs = Vec::new();
        for name in &self.setup.decks {
            packs.push(app.packs.built_in(name).await?);
        }
        packs.extend(self.own.iter().cloned());
        if !self.setup.blanks.is_empty() {
            packs.push(app.packs.freeze_written(self.setup.written_deck()).await?);
        }
        if self.setup.medium == Medium::Typed || self.listens() {
            // The first time, this takes tens of milliseconds, which other tables must not wait for.
            let (packs, lang) = (packs.clone(), room.lang);
            let compile = move || packs.iter().for_each(|pack| _ = pack.elements(lang));
            let _ = tokio::task::spawn_blocking(compile).await;
        }
        let settings = self.setup.settings;
        let first_teller = Some(self.setup.first_teller).filter(|&first| is_seated(room, first));
        let mut setup = tale::Setup {
            players: room.seats.iter().map(player).collect(),
            first_teller: first_teller.unwrap_or(FirstTeller::Alphabet),
            settings,
            hears_teller: self.setup.medium == Medium::Typed,
        };
        setup.follow_last_game(self.slowest);
        let cards = rule_cards(packs.iter().map(|pack| &pack.deck), room.lang);
        let deal = Box::new(tale::deal(&setup, &cards, &mut rand::rng())?);
        Ok(vec![
            TaleEvent::Dealt {
                packs: packs.iter().map(|pack| pack.id.clone()).collect(),
                lang: room.lang,
                medium: self.setup.medium,
                deal,
            }
            .into(),
        ])
    }
}

fn player(sitter: &Sitter) -> Player {
    Player {
        seat: sitter.seat,
        gentle: sitter.gentle,
        beginner: sitter.beginner,
        computer: sitter.computer.is_some(),
    }
}

fn is_seated(room: &Room, first_teller: FirstTeller) -> bool {
    match first_teller {
        FirstTeller::Named { seat } => room.sitter(seat).is_ok(),
        FirstTeller::Alphabet => true,
    }
}
