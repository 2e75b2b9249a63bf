//! The next game: how it will be played, and with which cards.

use std::collections::HashSet;
use std::sync::Arc;

use decks::{BUILDER_THEMES, Deck, GameKind, Kind};

use builder_rules::{Card, Setup, SetupError, Shortage};
use room::{Context, Pack, PackError, Packs, chosen_packs, pack_ids};
use rules::CardId;
use story::require;

use crate::Error;
use crate::event::BuilderEvent;
use crate::round::Round;
use crate::settings::{BUILT_IN, Settings, builder_cards};

#[derive(Debug, Default)]
pub(crate) struct Lobby {
    pub settings: Settings,
    /// Empty until the adult's device first sends its settings.
    pub packs: Vec<Arc<Pack>>,
    /// At a table that avoids them: the cards had before the game in hand, the last first.
    pub resting: Option<Vec<CardId>>,
}

impl Lobby {
    pub fn has_decks_of(&self, settings: &Settings) -> bool {
        (&settings.decks, &settings.own) == (&self.settings.decks, &self.settings.own)
    }

    /// A table keeps its cards until other decks are chosen, so those set aside stay the same ones.
    pub async fn set_up(&self, all: &Packs, mut settings: Settings) -> Result<BuilderEvent, Error> {
        let packs = if self.has_decks_of(&settings) {
            self.packs(all).await?
        } else {
            packs_of(all, &mut settings).await?
        };
        if !self.packs.is_empty() && pack_ids(&packs) != pack_ids(&self.packs) {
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
            packs: pack_ids(&packs),
        })
    }

    pub async fn packs(&self, all: &Packs) -> Result<Vec<Arc<Pack>>, Error> {
        if self.packs.is_empty() {
            packs_of(all, &mut self.settings.clone()).await
        } else {
            Ok(self.packs.clone())
        }
    }

    pub fn apply_set_up(&mut self, settings: &Settings, packs: &[Arc<Pack>]) {
        if let Some(cards) = &mut self.resting
            && pack_ids(packs) != pack_ids(&self.packs)
        {
            cards.clear();
        }
        self.settings = settings.clone();
        self.packs = packs.to_vec();
    }

    pub fn cards(&self) -> Arc<[Card]> {
        builder_cards(self.packs.iter().map(|pack| &pack.deck))
    }

    /// The cards that the next game does without if it can, the last had first.
    pub fn recent_cards(&self, last: Option<&Round>) -> Option<Vec<CardId>> {
        let earlier = self.resting.as_ref()?;
        let last = last.filter(|round| pack_ids(&round.packs) == pack_ids(&self.packs));
        let boards = last.into_iter().flat_map(|round| round.game.boards());
        let all = boards
            .flat_map(|board| board.cards())
            .chain(earlier.iter().copied());
        let mut seen = HashSet::new();
        Some(all.filter(|card| seen.insert(*card)).collect())
    }

    pub async fn deal(
        &self,
        context: Context<'_>,
        last: Option<&Round>,
    ) -> Result<BuilderEvent, Error> {
        let packs = self.packs(&context.services.packs).await?;
        let cards = builder_cards(packs.iter().map(|pack| &pack.deck));
        let mut setup = self.settings.setup(context.room);
        if let Some(recent) = self.recent_cards(last) {
            set_aside_spare(&mut setup, &cards, &recent);
        }
        let deal = Box::new(builder_rules::deal(&setup, &cards, context.dice)?);
        let story = |_| Some(context.services.platform.secret());
        Ok(BuilderEvent::Dealt {
            packs: pack_ids(&packs),
            stories: deal.seats.iter().map(story).collect(),
            deal,
            model: None,
        })
    }
}

/// Every story ends on a feeling, so decks that have none borrow the built-in ones.
async fn packs_of(all: &Packs, settings: &mut Settings) -> Result<Vec<Arc<Pack>>, Error> {
    let known = || [BUILT_IN].iter().chain(BUILDER_THEMES);
    require(
        (settings.decks.iter()).all(|name| known().any(|known| known == name)),
        PackError::NoSuchDeck,
    )?;
    // Once each and in one order, so that a card's number does not depend on the order of taps.
    let chosen = known().filter(|known| settings.decks.iter().any(|name| name == *known));
    settings.decks = chosen.map(ToString::to_string).collect();
    let built_in = all.built_in(BUILT_IN).await?;
    let mut packs = Vec::new();
    for name in &settings.decks {
        packs.push(all.built_in(name).await?);
    }
    packs.extend(chosen_packs(all, GameKind::Builder, &mut settings.own).await?);
    let is_feeling = |card: &&decks::Card| card.kind == Kind::Feeling && !card.blank;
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
            all.freeze(Deck {
                game: GameKind::Builder,
                cards,
            })
            .await?,
        );
    }
    Ok(packs)
}

/// Sets aside as many of `unwanted` as the game can be dealt without, the first first.
pub(crate) fn set_aside_spare(setup: &mut Setup, cards: &[Card], unwanted: &[CardId]) {
    // What an empty deck lacks is what the game needs.
    let Err(SetupError::DeckTooSmall { shortages }) = setup.check(&[]) else {
        return;
    };
    let aside: HashSet<CardId> = setup.set_aside.iter().copied().collect();
    for Shortage { category, need, .. } in shortages {
        let all = (0..=u16::MAX).map(CardId).zip(cards);
        let pile = all.filter(|(id, card)| **card == Card::Part(category) && !aside.contains(id));
        let mut pile: HashSet<CardId> = pile.map(|(id, _)| id).collect();
        let spare = pile.len().saturating_sub(need);
        let leaving = unwanted.iter().filter(|id| pile.remove(id));
        setup.set_aside.extend(leaving.take(spare));
    }
}
