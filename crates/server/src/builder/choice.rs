//! The cards that the adult chose.

use std::sync::Arc;

use decks::{Card, Deck, GameKind, Kind};

use super::settings::Settings;
use super::{BuilderEvent, BuilderTable, ids};
use crate::app::App;
use crate::packs::Pack;
use crate::problem::{Problem, require};
use crate::shelf::chosen_packs;

pub(super) const BUILT_IN: &str = "builder";

impl BuilderTable {
    /// A table keeps its cards until other decks are chosen, so those set aside stay the same ones.
    pub(super) async fn set_up(
        &self,
        app: &App,
        mut settings: Settings,
    ) -> Result<BuilderEvent, Problem> {
        let same_decks =
            (&settings.decks, &settings.own) == (&self.settings.decks, &self.settings.own);
        let packs = if same_decks {
            self.packs(app).await?
        } else {
            self.require_lobby()?;
            packs_of(app, &mut settings).await?
        };
        if !self.packs.is_empty() && ids(&packs) != ids(&self.packs) {
            // The built-in cards come first, so theirs are the only numbers that can still hold.
            let first = |packs: &[Arc<Pack>]| {
                packs
                    .first()
                    .map(|pack| (pack.id.clone(), pack.deck.cards.len()))
            };
            let kept = first(&packs)
                .filter(|pack| Some(pack) == first(&self.packs).as_ref())
                .map_or(0, |(_, cards)| cards);
            settings.set_aside.retain(|card| usize::from(card.0) < kept);
        }
        Ok(BuilderEvent::SetUp {
            settings,
            packs: ids(&packs),
        })
    }

    pub(super) async fn packs(&self, app: &App) -> Result<Vec<Arc<Pack>>, Problem> {
        if self.packs.is_empty() {
            packs_of(app, &mut self.settings.clone()).await
        } else {
            Ok(self.packs.clone())
        }
    }
}

/// Every story ends on a feeling, so decks that have none borrow the built-in ones.
async fn packs_of(app: &App, settings: &mut Settings) -> Result<Vec<Arc<Pack>>, Problem> {
    require(
        settings.decks.is_empty() || settings.decks == [BUILT_IN],
        Problem::NoSuchDeck,
    )?;
    let built_in = app.packs.built_in(BUILT_IN).await?;
    let mut packs = Vec::from_iter(settings.decks.first().map(|_| built_in.clone()));
    packs.extend(chosen_packs(app, GameKind::Builder, &mut settings.own).await?);
    let is_feeling = |card: &&Card| card.kind == Kind::Feeling && !card.blank;
    if !packs
        .iter()
        .any(|pack| pack.deck.cards.iter().any(|card| is_feeling(&card)))
    {
        let cards = built_in
            .deck
            .cards
            .iter()
            .filter(is_feeling)
            .cloned()
            .collect();
        packs.push(
            app.packs
                .freeze(Deck {
                    game: GameKind::Builder,
                    cards,
                })
                .await?,
        );
    }
    Ok(packs)
}
