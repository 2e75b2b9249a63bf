//! A game never waits for ever (T22, T29, T30).

use rules::Millis;
use rules::tale::{Action, Event, Game, Input, News, Presence};

use super::play::{GAMES, steps};
use crate::table::seeded;

fn teller_may_pass(game: &Game) -> bool {
    let pass = Action::Pass { turn: game.turn() };
    game.hand(game.teller())
        .is_some_and(|hand| hand.offers.contains(&pass))
}

#[test]
fn a_game_waits_only_for_a_second_player_or_a_first_human() {
    for record in GAMES.iter() {
        let mut players = record.deal.players.clone();
        for step in record.steps.iter().filter(|step| !step.game.is_over()) {
            if let Some(Event::News(News::Joined { player })) = step.events.first() {
                players.push(*player);
            }
            let present: Vec<_> = players
                .iter()
                .filter(|player| step.game.presence(player.seat) == Some(Presence::Present))
                .collect();
            let can_play = present.len() >= 2 && present.iter().any(|player| !player.computer);
            assert_eq!(
                step.game.view(step.now).waiting,
                !can_play,
                "game {}",
                record.seed
            );
        }
    }
}

/// Stronger than having an offer or a deadline: the deadlines lead somewhere, with nobody's help.
#[test]
fn time_alone_brings_a_running_game_to_a_teller_who_can_act_or_to_its_end() {
    for (at, _, step) in steps() {
        let view = step.game.view(step.now);
        if view.paused || view.waiting {
            assert_eq!(step.game.next_deadline(), None, "{at}");
            continue;
        }
        let mut game = step.game.clone();
        while !game.is_over() && !teller_may_pass(&game) {
            let (clock, due) = game
                .next_deadline()
                .unwrap_or_else(|| panic!("{at}: stuck"));
            assert!(
                due >= step.now && due <= step.now + Millis::seconds(120),
                "{at}: {clock:?} at {due:?}"
            );
            for event in game.decide(Input::Timeout(clock), &mut seeded(0)).unwrap() {
                game.apply(&event, due);
            }
        }
    }
}
