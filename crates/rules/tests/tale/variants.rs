//! T26 to T28.

use rules::tale::{Action, TwoEndings};

use crate::table::*;

/// B is the one beginner.
fn with_two_endings(who: TwoEndings) -> Table {
    Table::set_up(3, |setup| {
        setup.settings.two_endings = who;
        setup.settings.trade_ending = true;
        setup.players[1].beginner = true;
    })
}

fn trading() -> Table {
    with_two_endings(TwoEndings::Nobody)
}

/// C wins a game of four.
fn won_by_c(mut table: Table) -> Table {
    table = table.holding(C, [JOURNEY]);
    table
        .does(C, ByMention(JOURNEY))
        .wait(4)
        .does(C, PlayEnding)
        .wait(8);
    table
}

#[test]
fn t26_everyone_or_only_beginners_hold_two_endings() {
    for (who, endings) in [
        (TwoEndings::Nobody, [1, 1, 1]),
        (TwoEndings::Beginners, [1, 2, 1]),
        (TwoEndings::Everyone, [2, 2, 2]),
    ] {
        let table = with_two_endings(who);
        assert_eq!([A, B, C].map(|seat| table.endings(seat).len()), endings);
        assert_eq!(table.counts(), [8; 3]);
    }
}

#[test]
fn t26_either_ending_wins() {
    for choice in 0..2 {
        let mut table = with_two_endings(TwoEndings::Everyone).holding(A, []);
        let (turn, card) = (table.game.turn(), table.endings(A)[choice]);
        table.does(A, Exactly(Action::PlayEnding { turn, card }));
        table.refuses(A, PlayEnding, Refusal::EndingOpen).wait(8);
        assert_eq!(table.view().phase, Phase::Won { seat: A, card });
    }
}

#[test]
fn t26_only_the_ending_that_was_refused_or_traded_is_replaced() {
    let refused = [(A, PlayEnding), (B, Object), (C, VoteDown)];
    for moves in [&refused[..], &[(A, TradeEnding)]] {
        let mut table = with_two_endings(TwoEndings::Everyone).holding(A, []);
        let before = table.endings(A);
        for &(seat, play) in moves {
            table.does(seat, play);
        }
        let after = table.endings(A);
        assert_eq!(after.len(), 2);
        assert!(!after.contains(&before[0]) && after.contains(&before[1]));
    }
}

#[test]
fn t26_a_beginner_who_comes_late_holds_two_endings() {
    let mut table = with_two_endings(TwoEndings::Beginners);
    table.input(Join(Player {
        beginner: true,
        ..Player::at(D)
    }));
    assert_eq!(table.endings(D).len(), 2);
}

#[test]
fn t27_trading_the_ending_draws_two_story_cards_and_allows_no_discard() {
    let mut table = trading().dealt(A, [KING]);
    let before = table.endings(A);
    table
        .does(A, TradeEnding)
        .shows(B, [10, 8, 8])
        .refuses(A, Discard(KING), Refusal::TooLate);
    assert_eq!(table.endings(A).len(), 1);
    assert_ne!(table.endings(A), before);
}

#[test]
fn t27_the_discard_of_an_earlier_pass_does_not_outlive_a_trade() {
    let mut table = trading().dealt(A, [KING]);
    table
        .each([A, B, C], Pass)
        .does(A, TradeEnding)
        .refuses(A, Discard(KING), Refusal::TooLate);
}

#[test]
fn t27_an_ordinary_pass_is_still_allowed() {
    let mut table = trading().dealt(A, [KING]);
    let before = table.endings(A);
    table.does(A, Pass).does(A, Discard(KING)).shows(B, [8; 3]);
    assert_eq!(table.endings(A), before);
}

#[test]
fn t27_a_trade_is_a_pass_so_it_needs_the_floor_and_waits_for_the_beat() {
    let mut table = trading().dealt(A, [KING]);
    table.refuses(B, TradeEnding, Refusal::NotYourTurn);
    table
        .does(A, Play(KING))
        .refuses(A, TradeEnding, Refusal::Beat);
}

#[test]
fn t27_there_is_no_trade_without_the_variant() {
    Table::of(3).refuses(A, TradeEnding, Refusal::NoTrading);
}

#[test]
fn t28_the_slowest_is_whoever_ended_with_the_most_cards() {
    let table = won_by_c(Table::of(4).holding(A, []).holding(D, [KING]));
    assert_eq!(table.game.slowest(), Some(B));
}

#[test]
fn t28_a_tie_goes_to_the_first_on_the_winners_left() {
    let mut table = won_by_c(Table::of(4).holding(A, []));
    assert_eq!(table.shows(C, [1, 7, 0, 7]).game.slowest(), Some(D));
    let mut table = won_by_c(
        Table::of(4)
            .holding(A, [])
            .holding(B, [KING])
            .holding(D, []),
    );
    assert_eq!(table.shows(C, [1, 1, 0, 0]).game.slowest(), Some(A));
}

#[test]
fn t28_a_beginners_second_ending_does_not_make_them_slower() {
    let table = Table::set_up(4, |setup| setup.players[1].beginner = true);
    assert_eq!(won_by_c(table.holding(A, [])).game.slowest(), Some(D));
}

#[test]
fn t28_someone_who_left_is_never_the_slowest() {
    let mut table = Table::of(3).holding(A, []).holding(C, []);
    table.input(Leave(B)).does(A, PlayEnding).wait(8);
    assert_eq!(table.game.slowest(), Some(C));
}

#[test]
fn t28_the_slowest_starts_the_next_game_if_the_table_wishes_and_they_still_play() {
    use rules::tale::{FirstTeller, Player, Settings, Setup};
    let first_teller = |slowest_starts, slowest| {
        let mut setup = Setup {
            players: vec![Player::at(A), Player::at(B)],
            first_teller: FirstTeller::Alphabet,
            settings: Settings {
                slowest_starts,
                ..Settings::classic()
            },
            hears_teller: false,
        };
        setup.follow_last_game(slowest);
        setup.first_teller
    };
    assert_eq!(first_teller(true, Some(B)), FirstTeller::Named { seat: B });
    for (slowest_starts, slowest) in [(false, Some(B)), (true, Some(C)), (true, None)] {
        assert_eq!(first_teller(slowest_starts, slowest), FirstTeller::Alphabet);
    }
}
