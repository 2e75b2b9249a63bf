//! Which cards may be picked, taken, traded or kept.

use rules::{CardId, Seat};

use super::dealing::shortages;
use super::{Actor, Board, Card, Category, Event, Game, Phase, Refusal, Variant};

impl Game {
    pub(super) fn pick_common(&self, by: &Actor, card: CardId) -> Result<Event, Refusal> {
        let state = &self.state;
        if state.phase != Phase::PickCommon {
            return Err(Refusal::NotNow);
        }
        // It is everyone's choice, so it is made on a device that plays for everyone.
        if !state.boards.iter().all(|board| by.plays(board.seat)) {
            return Err(Refusal::AdultOnly);
        }
        let category = self.category(card)?;
        let short = shortages(
            &self.deal.rules,
            state.boards.len(),
            &state.piles,
            Some(category),
        );
        if let Some(shortage) = short.first() {
            return Err(Refusal::WrongCategory {
                wanted: shortage.category,
            });
        }
        if !state.piles[category as usize].contains(&card) {
            return Err(Refusal::OutOfReach { card });
        }
        let slot = self
            .deal
            .rules
            .slots()
            .iter()
            .position(|&of| of == category);
        let slot = slot.ok_or(Refusal::OutOfReach { card })?;
        Ok(Event::CommonPicked { card, slot })
    }

    pub(super) fn take(&self, by: &Actor, card: CardId) -> Result<Event, Refusal> {
        let (board, wanted) = self.chooser(by)?;
        let category = self.category_within(card, wanted)?;
        let slot = board
            .gap_for(category)
            .ok_or(Refusal::AlreadyFilled { category })?;
        let seat = board.seat;
        Ok(match self.source(seat, card)? {
            Some(from) => Event::CardStolen {
                seat,
                slot,
                card,
                from,
            },
            None => Event::CardTaken { seat, slot, card },
        })
    }

    pub(super) fn trade(&self, by: &Actor, give: CardId, take: CardId) -> Result<Event, Refusal> {
        let (board, wanted) = self.chooser(by)?;
        if !board.holds(give) {
            return Err(Refusal::NotYourCard { card: give });
        }
        let category = self.category_within(give, wanted)?;
        self.category_within(take, Some(category))?;
        if board.gap_for(category).is_some() {
            return Err(Refusal::MustFill);
        }
        if [Some(give), Some(take)].contains(&self.state.common) {
            return Err(Refusal::CommonCard);
        }
        if board.lost.contains(&take) {
            return Err(Refusal::TakenFromYou { card: take });
        }
        let seat = board.seat;
        Ok(Event::CardsTraded {
            seat,
            give,
            take,
            with: self.source(seat, take)?,
        })
    }

    pub(super) fn keep(&self, by: &Actor) -> Result<Event, Refusal> {
        let (board, wanted) = self.chooser(by)?;
        let filled = |category| board.gap_for(category).is_none();
        let mut categories = self.deal.rules.parts.categories().iter().copied();
        match wanted.map_or_else(|| categories.any(filled), filled) {
            true => Ok(Event::CardsKept { seat: board.seat }),
            false => Err(Refusal::MustFill),
        }
    }

    fn chooser(&self, by: &Actor) -> Result<(&Board, Option<Category>), Refusal> {
        let Phase::Choose { seat, category } = self.state.phase else {
            return Err(Refusal::NotNow);
        };
        by.must_play(seat)?;
        Ok((self.state.board(seat), category))
    }

    /// The seat that would lose this card, or none if it lies face up.
    fn source(&self, taker: Seat, card: CardId) -> Result<Option<Seat>, Refusal> {
        if self.state.showing().any(|showing| showing == card) {
            return Ok(None);
        }
        let owner = self
            .state
            .boards
            .iter()
            .find(|board| board.seat != taker && board.holds(card));
        let owner = owner.ok_or(Refusal::OutOfReach { card })?;
        if self.deal.rules.has(Variant::InOrder) {
            return Err(Refusal::NoStealing);
        }
        if self.deal.rules.has(Variant::AllBoards) && owner.is_full() {
            return Err(Refusal::FullBoard { seat: owner.seat });
        }
        Ok(Some(owner.seat))
    }

    fn category(&self, card: CardId) -> Result<Category, Refusal> {
        match self.cards.get(usize::from(card.0)) {
            Some(&Card::Part(category)) => Ok(category),
            _ => Err(Refusal::OutOfReach { card }),
        }
    }

    fn category_within(&self, card: CardId, wanted: Option<Category>) -> Result<Category, Refusal> {
        match (self.category(card)?, wanted) {
            (category, Some(wanted)) if category != wanted => {
                Err(Refusal::WrongCategory { wanted })
            }
            (category, _) => Ok(category),
        }
    }
}
