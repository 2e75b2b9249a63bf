use std::sync::Arc;

use rand::Rng;
use rand::seq::IndexedRandom;
use rules::simulate::{Failure, MOST_INPUTS, Report};

use crate::{Action, Actor, Card, Event, Game, Input, Phase, Setup, SetupError};

/// Plays one game of La Fabrique into `report`. A win is being named best story.
pub fn simulate(
    setup: &Setup,
    cards: &Arc<[Card]>,
    rng: &mut impl Rng,
    report: &mut Report,
) -> Result<(), Failure<SetupError>> {
    let deal = crate::deal(setup, cards, rng).map_err(Failure::Setup)?;
    let mut whole = deal.piles.concat();
    whole.sort_unstable();
    deal.opening
        .iter()
        .for_each(|event| report.count(event.kind()));
    let mut game = Game::new(cards.clone(), deal);
    report.games += 1;
    for _ in 0..MOST_INPUTS {
        let Some(input) = choose(&game, rng) else {
            break;
        };
        let was_over = game.is_over();
        let events = game.decide(input, rng).map_err(|_| Failure::OfferRefused)?;
        report.actions += 1;
        for event in &events {
            game.apply(event);
            report.count(event.kind());
        }
        let mut census = game.census();
        census.sort_unstable();
        if census != whole {
            return Err(Failure::CardMisplaced);
        }
        // The gallery opens a second time once the best story is settled.
        if was_over && matches!(events.last(), Some(Event::GalleryOpened { .. })) {
            break;
        }
    }
    if let Phase::Gallery { best } = game.phase() {
        report.finished += 1;
        for (wins, seat) in report.wins.iter_mut().zip(&setup.seats) {
            *wins += u64::from(best.contains(seat));
        }
    }
    Ok(())
}

/// Any offer, with the adult's tools made rare, as they are at a table.
fn choose(game: &Game, rng: &mut impl Rng) -> Option<Input> {
    let view = game.view(&Actor::ADULT);
    let weight = |action: &Action| match action {
        Action::Undo if game.is_over() => 0,
        Action::ChooseTelling { .. } => 0,
        Action::EnterRoll { .. } | Action::Point { .. } | Action::TakeBack => 1,
        Action::Undo | Action::SkipStory | Action::ChooseTeller { .. } | Action::CloseVote => 5,
        Action::PickFeeling { .. } | Action::NameFeeling { .. } => 10,
        Action::Keep | Action::OpenVote => 300,
        _ => 100,
    };
    let action = view.offers.choose_weighted(rng, weight).ok()?.clone();
    Some(Input {
        by: Actor::ADULT,
        step: view.step,
        action,
    })
}
