use std::sync::Arc;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Failure, MOST_INPUTS, Report};
use crate::tale::{self, Action, Card, Game, Input, InterruptBy, Phase, Setup, SetupError};
use crate::{Millis, Seat};

/// Plays one game of Le Conte into `report`. As at a table, `setup` keeps who starts the next (T28).
pub fn tale(
    setup: &mut Setup,
    cards: &Arc<[Card]>,
    rng: &mut impl Rng,
    report: &mut Report,
) -> Result<(), Failure<SetupError>> {
    let mut now = Millis(0);
    let deal = tale::deal(setup, cards, rng).map_err(Failure::Setup)?;
    let mut game = Game::new(cards.clone(), deal, now);
    report.games += 1;
    for _ in 0..MOST_INPUTS {
        let Some(input) = choose(&game, setup, rng) else {
            break;
        };
        match input {
            Input::Timeout(_) => now = game.next_deadline().map_or(now, |(_, due)| due),
            _ => report.actions += 1,
        }
        for event in game.decide(input, rng).map_err(|_| Failure::OfferRefused)? {
            game.apply(&event, now);
            report.count(event.kind());
        }
        if !game.cards_are_whole() {
            return Err(Failure::CardMisplaced);
        }
    }
    report.finished += u64::from(game.ending().is_some());
    if let Phase::Won { seat, .. } = game.phase() {
        for (wins, player) in report.wins.iter_mut().zip(&setup.players) {
            *wins += u64::from(player.seat == seat);
        }
        setup.follow_last_game(game.slowest());
    }
    Ok(())
}

/// A sort of move by its weight, then one move of that sort. Uniform choice would be nearly all
/// interrupts and challenges, since a table offers dozens of those for each card to play.
fn choose(game: &Game, setup: &Setup, rng: &mut impl Rng) -> Option<Input> {
    let mut sorts: [(u32, Vec<Input>); 7] =
        [40, 30, 10, 8, 4, 2, 40].map(|weight| (weight, Vec::new()));
    let seats = setup.players.iter().map(|player| player.seat);
    for (seat, action) in seats.flat_map(|seat| offers(game, seat)) {
        let sort = match action {
            Action::PlayCard { .. } | Action::PlayEnding { .. } => 0,
            Action::Vote { .. } | Action::Applaud { .. } | Action::Discard { .. } => 1,
            Action::Object { .. }
            | Action::KeepCards
            | Action::Interrupt {
                by: InterruptBy::Family,
                ..
            } => 2,
            Action::Interrupt { .. } => 3,
            Action::Pass { .. } | Action::TradeEnding { .. } | Action::HandOn { .. } => 4,
            Action::Challenge { .. }
            | Action::GiveIn { .. }
            | Action::Withdraw { .. }
            | Action::GiveUp { .. } => 5,
        };
        sorts[sort].1.push(Input::Player { seat, action });
    }
    sorts[6]
        .1
        .extend(game.next_deadline().map(|(clock, _)| Input::Timeout(clock)));
    let (_, inputs) = sorts
        .choose_weighted(
            rng,
            |(weight, inputs)| if inputs.is_empty() { 0 } else { *weight },
        )
        .ok()?;
    inputs.choose(rng).copied()
}

fn offers(game: &Game, seat: Seat) -> impl Iterator<Item = (Seat, Action)> {
    game.hand(seat)
        .into_iter()
        .flat_map(|hand| hand.offers)
        .map(move |action| (seat, action))
}
