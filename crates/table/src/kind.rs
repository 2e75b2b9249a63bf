//! Opening and loading the tables of one game.

use std::sync::Arc;

use language::Lang;
use platform::{BoxFuture, Fault};
use room::{Context, DeviceId, Event, Game, RoomEvent, Seating};
use story::{BadInput, Code, TokenHash, require};

use crate::journal::Unstored;
use crate::record::Record;
use crate::state::TableState;
use crate::{AnyTable, Refusal, Surroundings, Table};

/// A game, for those who must not know which.
pub trait Kind: Send + Sync {
    fn name(&self) -> &'static str;

    /// Stores a new table. With no `host`, the first to sit down has the role.
    fn open(&self, lang: Lang, host: Option<TokenHash>) -> BoxFuture<'_, Result<Code, Refusal>>;

    fn load(&self, code: Code) -> BoxFuture<'_, Result<Box<dyn AnyTable>, Fault>>;

    /// Gives a device another token, with all that it holds. Whoever runs the table is then to drop it.
    fn replace_token(
        &self,
        code: Code,
        device: DeviceId,
        token: TokenHash,
    ) -> BoxFuture<'_, Result<(), Fault>>;
}

pub struct KindOf<G: Game> {
    pub around: Arc<Surroundings>,
    pub options: G::Options,
}

impl<G: Game> KindOf<G> {
    /// Makes moves from outside the table. It fails if whoever runs it makes one first.
    pub async fn furnish(&self, code: Code, moves: Vec<Vec<Event<G::Event>>>) -> Result<(), Fault> {
        let mut table = self.table(code).await?;
        for events in moves {
            table.make(Record::new(events)).await?;
        }
        Ok(())
    }

    /// Likewise, for one move that depends on how the table stands. An empty one is not stored.
    pub async fn intervene<E: From<Fault>>(
        &self,
        code: Code,
        decide: impl FnOnce(&G, Context<'_>) -> Result<Vec<Event<G::Event>>, E>,
    ) -> Result<(), E> {
        let mut table = self.table(code).await?;
        let (game, context, _) = table.asking();
        let events = decide(game, context)?;
        if !events.is_empty() {
            table.make(Record::new(events)).await?;
        }
        Ok(())
    }

    async fn table(&self, code: Code) -> Result<Table<G>, Fault> {
        Table::load(self.around.clone(), self.options.clone(), code).await
    }

    fn opening(&self, lang: Lang, host: Option<TokenHash>) -> Record<G> {
        let opening = G::new(self.options.clone()).opening();
        let mut events = vec![
            Event::Room(RoomEvent::LanguageSet { lang }),
            Event::Game(opening),
        ];
        if let Some(token) = host {
            let device = Some(DeviceId(0));
            let hosting = [
                RoomEvent::DeviceAdded { token },
                RoomEvent::HostChanged { device },
            ];
            events.extend(hosting.map(Event::Room));
        }
        Record {
            opens: true,
            ..Record::new(events)
        }
    }
}

impl<G: Game> Kind for KindOf<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn open(&self, lang: Lang, host: Option<TokenHash>) -> BoxFuture<'_, Result<Code, Refusal>> {
        Box::pin(async move {
            require(
                host.is_some() || G::SEATING != Seating::ByHost,
                BadInput::BadToken,
            )?;
            let (record, services) = (self.opening(lang, host), &self.around.services);
            loop {
                let code = Code::random(&mut services.platform.secret_dice());
                let mut state = TableState::<G>::new(code, self.options.clone());
                let entry = state.advance(&record, services).await?;
                match self.around.journal.append(entry).await {
                    Ok(()) => return Ok(code),
                    Err(Unstored::Taken) => {}
                    Err(Unstored::Unknown) => return Err(Fault::StorageFailed.into()),
                    Err(Unstored::Refused(fault)) => return Err(fault.into()),
                }
            }
        })
    }

    fn load(&self, code: Code) -> BoxFuture<'_, Result<Box<dyn AnyTable>, Fault>> {
        Box::pin(async move { Ok(Box::new(self.table(code).await?) as Box<dyn AnyTable>) })
    }

    fn replace_token(
        &self,
        code: Code,
        device: DeviceId,
        token: TokenHash,
    ) -> BoxFuture<'_, Result<(), Fault>> {
        let replaced = Event::Room(RoomEvent::TokenReplaced { device, token });
        Box::pin(self.furnish(code, vec![vec![replaced]]))
    }
}
