//! What might be sent to a game, sensible or not.

use rand::Rng;
use rand::seq::IndexedRandom;
use rules::tale::{
    Action, Game, HostAction, Input, InterruptBy, Player, Presence, Reason, Turn, View, YOUNG_HAND,
};
use rules::{CardId, Millis, Seat};

pub fn random_player(seat: Seat, rng: &mut impl Rng) -> Player {
    Player {
        seat,
        gentle: rng.random_bool(0.2),
        beginner: rng.random_bool(0.3),
        computer: rng.random_bool(0.2),
        young: rng.random_bool(0.15).then(|| rng.random_range(YOUNG_HAND)),
    }
}

/// Weighted so that games reach their endings, through every sort of mishap.
pub fn random_input(game: &Game, rng: &mut impl Rng) -> Input {
    let view = game.view(Millis(0));
    let away = view
        .players
        .iter()
        .find(|player| player.presence == Presence::Away);
    let seat = match view.players.choose(rng) {
        Some(player) if rng.random_bool(0.6) => player.seat,
        _ => view.teller,
    };
    let halted = view.paused || view.waiting;
    let roll = rng.random_range(0..if halted { 160 } else { 1000 });
    let input = match roll {
        0..30 => Some(Input::GoAway(seat)),
        30..75 => away.map(|player| Input::ComeBack(player.seat)),
        75..83 => Some(Input::Leave(seat)),
        83..95 => Some(Input::Join(random_player(
            Seat(rng.random_range(200..999)),
            rng,
        ))),
        95..105 => Some(Input::SetGentle {
            seat,
            gentle: rng.random(),
        }),
        105..111 => Some(Input::Host(HostAction::Pause)),
        111..159 => view.paused.then_some(Input::Host(HostAction::Resume)),
        159 => rng
            .random_bool(0.3)
            .then_some(Input::Host(HostAction::Stop)),
        160..170 => view.played.last().map(|last| Input::NameAlone(last.card)),
        170..250 => putting_right(&view, seat, rng).map(Input::Host),
        250..500 => game.next_deadline().map(|(clock, _)| Input::Timeout(clock)),
        _ => random_offer(game, seat, rng),
    };
    input.unwrap_or_else(|| random_input(game, rng))
}

fn putting_right(view: &View, seat: Seat, rng: &mut impl Rng) -> Option<HostAction> {
    match rng.random_range(0..8) {
        0..2 => view.undo.map(|last| HostAction::Undo { step: last.step }),
        2 => Some(HostAction::Hold {
            turn: view.turn,
            seat,
        }),
        3 => view.held_for.map(|_| HostAction::Release),
        _ => view.vote.as_ref().map(|vote| HostAction::Settle {
            vote: vote.number,
            overturn: rng.random(),
        }),
    }
}

fn random_offer(game: &Game, seat: Seat, rng: &mut impl Rng) -> Option<Input> {
    let offers = game.hand(seat)?.offers;
    let action = *offers.choose(rng)?;
    // Mentions and challenges are always on offer by the dozen: unchecked, nobody would tell anything.
    let is_together = game.view(Millis(0)).together.is_some();
    let eagerness = match action {
        // Every hand must empty, so few cards may be drawn.
        Action::Pass { .. } | Action::Challenge { .. } if is_together => 0.02,
        Action::HandOn { .. } => 0.3,
        Action::Interrupt {
            by: InterruptBy::Mention,
            ..
        }
        | Action::Challenge { .. } => 0.15,
        Action::GiveIn { .. } => 0.4,
        _ => 1.0,
    };
    rng.random_bool(eagerness)
        .then_some(Input::Player { seat, action })
}

/// Every action that can be spelled with these cards, this turn and this vote, at this table.
pub fn every_action(game: &Game, cards: &[CardId], turn: Turn, vote: u32) -> Vec<Action> {
    let mut actions = vec![
        Action::Pass { turn },
        Action::KeepCards,
        Action::Object { turn },
        Action::Applaud { turn },
        Action::GiveIn { turn },
        Action::Withdraw { vote },
        Action::GiveUp { turn },
    ];
    let players = game.view(Millis(0)).players.into_iter();
    actions.extend(players.map(|player| Action::HandOn {
        turn,
        to: player.seat,
    }));
    actions.extend([true, false].map(|overturn| Action::Vote { vote, overturn }));
    actions.extend(Reason::ALL.map(|reason| Action::Challenge { turn, reason }));
    for &card in cards {
        actions.extend([
            Action::PlayCard { turn, card },
            Action::PlayEnding { turn, card },
            Action::TradeEnding { turn, card },
            Action::Discard { card },
        ]);
        actions.extend(
            [InterruptBy::Mention, InterruptBy::Family].map(|by| Action::Interrupt {
                turn,
                card,
                by,
            }),
        );
    }
    actions
}

/// Story cards, then endings, be they shared.
pub fn held(game: &Game, seat: Seat) -> Vec<CardId> {
    game.hand(seat)
        .map_or(Vec::new(), |hand| [hand.cards, hand.endings].concat())
}

pub fn open_vote(game: &Game) -> u32 {
    game.view(Millis(0)).vote.map_or(0, |vote| vote.number)
}
