//! A game never waits for ever (T22, T29, T30).

use rules::Millis;
use rules::tale::{Action, Event, Game, HostAction, Input, News, Presence, VoteWay};

use super::play::{GAMES, steps};
use crate::table::seeded;

fn teller_may_pass(game: &Game) -> bool {
    let pass = Action::Pass { turn: game.turn() };
    game.hand(game.teller())
        .is_some_and(|hand| hand.offers.contains(&pass))
}

fn awaited_tap(game: &Game) -> Option<HostAction> {
    let view = game.view(Millis(0));
    let hands = view.vote.filter(|vote| vote.way == VoteWay::ShowOfHands);
    let record = hands.map(|vote| HostAction::Settle {
        vote: vote.number,
        overturn: vote.number % 2 == 0,
    });
    record.or(view.held_for.map(|_| HostAction::Release))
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

/// Stronger than having an offer or a deadline: the deadlines lead somewhere, with nobody's help
/// but the host's, where the table waits for a tap of theirs (T32, T33).
#[test]
fn time_and_the_host_bring_a_running_game_to_a_teller_who_can_act_or_to_its_end() {
    for (at, _, step) in steps() {
        let view = step.game.view(step.now);
        if view.paused || view.waiting {
            assert_eq!(step.game.next_deadline(), None, "{at}");
            continue;
        }
        let mut game = step.game.clone();
        while !game.is_over() && !teller_may_pass(&game) {
            if let Some(tap) = awaited_tap(&game) {
                for event in game.decide(Input::Host(tap), &mut seeded(0)).unwrap() {
                    game.apply(&event, step.now);
                }
                continue;
            }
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
