use std::sync::Arc;

use rules::Seat;
use rules::builder::{self, Action, Input, Refusal, Step};
use serde::Deserialize;
use ts_rs::TS;

use super::door::Standing;
use super::plan::set_aside_spare;
use super::settings::Settings;
use super::story::Splice;
use super::{BuilderEvent, BuilderTable, Round, builder_cards, ids};
use crate::packs::Pack;
use crate::problem::{Problem, require};
use crate::room::{Actor, DeviceId, Room};
use crate::table::{Context, Event};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum BuilderCommand {
    /// Asks the adult to let this device in.
    Knock,
    Admit {
        device: DeviceId,
        seats: Vec<Seat>,
        shared: bool,
    },
    Dismiss {
        device: DeviceId,
    },
    HandOver {
        device: DeviceId,
    },
    AddChild {
        name: String,
        animal: Option<String>,
    },
    ChooseAnimal {
        seat: Seat,
        animal: String,
    },
    /// Prompts and the die change at once, and the rest from the next game on.
    SetSettings {
        settings: Settings,
    },
    /// Deals a first game, or the next.
    Start,
    Abandon,
    /// One of the view's offers, with the number of the game and the step that it was offered in.
    Act {
        game: u32,
        step: Step,
        action: Action,
    },
    Write {
        game: u32,
        seat: Seat,
        revision: u32,
        splice: Splice,
    },
}

impl BuilderTable {
    pub async fn decide(
        &self,
        Context { app, room }: Context<'_>,
        actor: Actor,
        command: BuilderCommand,
    ) -> Result<Vec<Event>, Problem> {
        use BuilderCommand::*;
        let device = Some(actor.device);
        match command {
            Knock => {}
            Act { .. } | Write { .. } => {
                require(self.has_admitted(room, device), Problem::NotSeated)?
            }
            AddChild { .. } | ChooseAnimal { .. } | Start => {
                require(self.leads(room, device), Problem::NotHost)?
            }
            Admit { .. } | Dismiss { .. } | HandOver { .. } | SetSettings { .. } | Abandon => {
                actor.require_host()?
            }
        }
        match command {
            Knock => self.knock(room, actor.device),
            Admit {
                device,
                seats,
                shared,
            } => {
                let standing = if shared {
                    Standing::Shared
                } else {
                    Standing::Admitted
                };
                self.place(room, actor.device, device, standing, &seats)
            }
            Dismiss { device } => self.place(room, actor.device, device, Standing::Outside, &[]),
            HandOver { device } => self.hand_over(actor.device, device),
            AddChild { name, animal } => self.add_child(room, actor, name, animal.as_deref()),
            ChooseAnimal { seat, animal } => self.choose_animal(room, seat, animal),
            SetSettings { settings } => {
                settings.rules.check()?;
                Ok(vec![self.set_up(app, settings).await?.into()])
            }
            Start => {
                self.require_lobby()?;
                Ok(vec![self.deal(room, &self.packs(app).await?)?.into()])
            }
            Abandon => self
                .round(self.games_dealt)
                .map(|_| vec![BuilderEvent::Abandoned.into()]),
            Act { game, step, action } => {
                let input = Input {
                    by: self.player(room, device),
                    step,
                    action: tidy(action),
                };
                let events = self.round(game)?.game.decide(input, &mut rand::rng())?;
                Ok(events
                    .into_iter()
                    .map(|event| BuilderEvent::Game(event).into())
                    .collect())
            }
            Write {
                game,
                seat,
                revision,
                splice,
            } => {
                require(self.player(room, device).plays(seat), Problem::NotYourSeat)?;
                self.round(game)?.stories.check(seat, revision, &splice)?;
                Ok(vec![BuilderEvent::Written { seat, splice }.into()])
            }
        }
    }

    pub(super) fn deal(&self, room: &Room, packs: &[Arc<Pack>]) -> Result<BuilderEvent, Problem> {
        let cards = builder_cards(packs.iter().map(|pack| &pack.deck));
        let mut setup = self.settings.setup(room);
        if let Some(recent) = self.recent_cards() {
            set_aside_spare(&mut setup, &cards, &recent);
        }
        Ok(BuilderEvent::Dealt {
            packs: ids(packs),
            deal: Box::new(builder::deal(&setup, &cards, &mut rand::rng())?),
        })
    }

    pub(super) fn require_lobby(&self) -> Result<(), Problem> {
        require(
            self.round.as_ref().is_none_or(|round| round.game.is_over()),
            Problem::GameRunning,
        )
    }

    fn round(&self, number: u32) -> Result<&Round, Problem> {
        require(number == self.games_dealt, Refusal::TooLate.into())?;
        self.round.as_ref().ok_or(Problem::NoGame)
    }
}

fn tidy(action: Action) -> Action {
    match action {
        Action::NameFeeling { words } => Action::NameFeeling {
            words: language::tidy_line(&words),
        },
        other => other,
    }
}
