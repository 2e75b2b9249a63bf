use builder_rules::Action::{Keep, Roll, Take, Trade};
use builder_rules::Category::{self, *};
use builder_rules::Variant::AllBoards;
use builder_rules::{Board, Mode, Phase, Refusal};

use crate::table::*;

#[test]
fn a_face_up_card_that_is_taken_is_replaced_from_its_pile() {
    let mut table = Table::draft(2, &[]);
    let (before, top) = (table.face_up(Place), table.top_of_pile(Place));
    table.rolls(A, 2).play(A, Take { card: before[2] });
    assert_eq!(table.card(A, Place), before[2]);
    assert_eq!(table.face_up(Place), [before[0], before[1], top, before[3]]);
    assert_eq!(
        Category::ALL.map(|category| table.face_up(category).len()),
        [4; 5]
    );
}

#[test]
fn the_youngest_starts_and_turns_go_clockwise() {
    let mut setup = setup(Mode::Draft, 3, &[]);
    setup.first = C;
    let mut table = Table::new(&setup);
    assert_eq!(table.offers(C), [Roll { seat: C }]);
    assert_eq!(table.offers(A), []);
    assert_eq!(table.gathers(C, Time).phase(), Phase::Roll { seat: A });
    assert_eq!(table.gathers(A, Time).phase(), Phase::Roll { seat: B });
}

#[test]
fn a_turn_opens_with_a_roll_that_gives_the_category() {
    let mut table = Table::draft(2, &[]);
    let card = table.face_up(Time)[0];
    assert_eq!(table.refusal(A, Take { card }), Refusal::NotNow);
    assert_eq!(table.rolls(A, 4).phase(), choosing(A, Problem));
    assert_eq!(
        table.refusal(A, Take { card }),
        Refusal::WrongCategory { wanted: Problem }
    );
}

#[test]
fn a_six_allows_the_choices_of_every_other_face() {
    let mut table = Table::draft(2, &[]);
    table
        .gathers(A, Time)
        .gathers(B, Time)
        .gathers(A, Problem)
        .gathers(B, Place);
    let offers = |face| table.clone().rolls(A, face).offers(A);
    let (six, others) = (offers(6), (1..=5).flat_map(offers).collect::<Vec<_>>());
    assert!(six.iter().all(|offer| others.contains(offer)));
    assert!(others.iter().all(|offer| six.contains(offer)));
}

#[test]
fn an_empty_slot_must_be_filled_from_the_cards_in_sight() {
    let mut table = Table::draft(2, &[]);
    assert_eq!(table.rolls(A, 6).refusal(A, Keep), Refusal::MustFill);
    assert_eq!(table.rolls(A, 1).refusal(A, Keep), Refusal::MustFill);
    let card = table.top_of_pile(Time);
    assert_eq!(
        table.refusal(A, Take { card }),
        Refusal::OutOfReach { card }
    );
}

#[test]
fn an_empty_slot_may_be_filled_by_stealing_and_the_card_stolen_back() {
    let mut table = Table::draft(2, &[]);
    let card = table.gathers(A, Character).card(A, Character);
    table.rolls(B, 3).play(B, Take { card });
    assert_eq!(
        (table.board(A).cards().count(), table.card(B, Character)),
        (0, card)
    );
    assert_eq!(
        table.rolls(A, 3).play(A, Take { card }).card(A, Character),
        card
    );
}

#[test]
fn a_filled_slot_may_be_kept_but_takes_no_second_card() {
    let mut table = Table::draft(2, &[]);
    let before = table.gathers(A, Time).gathers(B, Time).rolls(A, 1).board(A);
    assert_eq!(
        table.refusal(
            A,
            Take {
                card: table.face_up(Time)[0]
            }
        ),
        Refusal::AlreadyFilled { category: Time }
    );
    assert_eq!(table.play(A, Keep).board(A), before);
    assert_eq!(table.phase(), Phase::Roll { seat: B });
}

#[test]
fn a_card_traded_for_a_face_up_one_takes_its_place() {
    let mut table = Table::draft(1, &[]);
    table.gathers(A, Time).rolls(A, 1);
    let (give, take) = (table.card(A, Time), table.face_up(Time)[3]);
    table.play(A, Trade { give, take });
    assert_eq!((table.card(A, Time), table.face_up(Time)[3]), (take, give));
}

#[test]
fn a_trade_with_another_player_cannot_be_refused() {
    let mut table = Table::draft(2, &[]);
    table.gathers(A, Time).gathers(B, Time).rolls(A, 1);
    let (give, take) = (table.card(A, Time), table.card(B, Time));
    table.play(A, Trade { give, take });
    assert_eq!((table.card(A, Time), table.card(B, Time)), (take, give));
    assert_eq!(table.offers(B), [Roll { seat: B }]);
}

/// A lacks only a solution, and B has only a time.
fn nearly_full(table: &mut Table) {
    table.gathers(A, Time).gathers(B, Time);
    for category in [Place, Character, Problem] {
        table.gathers(A, category).idles(B);
    }
}

#[test]
fn the_first_full_board_ends_the_gathering_and_the_piles_fill_the_others() {
    let mut table = Table::draft(2, &[]);
    nearly_full(&mut table);
    let (showing, top) = (table.face_up(Place), table.top_of_pile(Place));
    table.gathers(A, Solution);
    assert_eq!(table.phase(), Phase::Tell { seat: A });
    assert!(table.view().boards.iter().all(Board::is_full));
    assert_eq!((table.card(B, Place), table.face_up(Place)), (top, showing));
}

#[test]
fn with_all_boards_a_full_board_is_safe_and_takes_no_more_turns() {
    let mut table = Table::draft(2, &[AllBoards]);
    nearly_full(&mut table);
    table.gathers(A, Solution).rolls(B, 6);
    assert_eq!(
        table.refusal(
            B,
            Take {
                card: table.card(A, Place)
            }
        ),
        Refusal::FullBoard { seat: A }
    );
    assert_eq!(
        table.refusal(B, table.swap(B, A, Time)),
        Refusal::FullBoard { seat: A }
    );
    table
        .takes(B, Place)
        .gathers(B, Character)
        .gathers(B, Problem);
    assert_eq!(table.phase(), Phase::Roll { seat: B });
    assert_eq!(table.gathers(B, Solution).phase(), Phase::Tell { seat: A });
}
