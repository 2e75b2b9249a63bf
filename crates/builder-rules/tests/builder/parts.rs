//! B21.

use builder_rules::Action::{EndStory, Keep, PickCommon, Take, TickPart, TryFirst};
use builder_rules::Category::{Character, Problem, Solution};
use builder_rules::Variant::{CommonCard, InOrder, NoTrading, TwoSolutions};
use builder_rules::{Card, Mode, Parts, Phase, Refusal, SetupError};
use rules::{CardId, Part};

use crate::table::{A, B, Table, choosing, deck, setup};

fn parts_of(table: &Table) -> Vec<Part> {
    table.board(A).parts().map(|(part, _)| part).collect()
}

#[test]
fn a_board_of_three_parts_has_a_character_a_problem_and_a_solution() {
    let table = Table::of_parts(3, Mode::Deal, 2, &[NoTrading]);
    let cards = table
        .board(A)
        .cards()
        .map(|card| deck()[usize::from(card.0)])
        .collect::<Vec<_>>();
    assert_eq!(cards, [Character, Problem, Solution].map(Card::Part));
    assert_eq!(
        parts_of(&table),
        [Part::Character, Part::Problem, Part::Solution]
    );
}

#[test]
fn the_further_parts_come_one_by_one_in_the_order_of_a_story_and_have_no_card() {
    use Part::*;
    let nine = [
        Time, Place, Character, Problem, Reaction, Goal, Attempt, Solution, Outcome,
    ];
    for (parts, without) in [
        (9, &[][..]),
        (8, &[Outcome]),
        (7, &[Attempt, Outcome]),
        (6, &[Goal, Attempt, Outcome]),
        (5, &[Reaction, Goal, Attempt, Outcome]),
    ] {
        let table = Table::of_parts(parts, Mode::Deal, 2, &[NoTrading]);
        let expected = nine.into_iter().filter(|part| !without.contains(part));
        assert_eq!(parts_of(&table), Vec::from_iter(expected));
        assert_eq!(
            table.board(A).slots,
            Table::dealt(2, &[NoTrading]).board(A).slots
        );
    }
}

#[test]
fn a_further_part_is_ticked_like_a_card_and_holds_no_story_up() {
    let mut table = Table::of_parts(7, Mode::Deal, 2, &[NoTrading]);
    let tick = |part, used| TickPart { part, used };
    assert_eq!(
        table.play(A, tick(Part::Goal, true)).board(A).prompted,
        [Part::Goal]
    );
    assert_eq!(table.play(A, tick(Part::Goal, false)).board(A).prompted, []);
    assert_eq!(table.refusal(A, tick(Part::Outcome, true)), Refusal::NotNow);
    assert_eq!(table.refusal(A, tick(Part::Place, true)), Refusal::NotNow);
    assert_eq!(
        table.refusal(B, tick(Part::Goal, true)),
        Refusal::NotYourTurn { seat: A }
    );
    assert_eq!(table.refusal(A, EndStory), Refusal::FeelingMissing);
    assert_eq!(table.tells(A).phase(), Phase::Tell { seat: B });
}

#[test]
fn with_three_parts_a_one_or_a_two_lets_the_player_choose_among_three_piles() {
    let table = Table::of_parts(3, Mode::Draft, 2, &[]);
    assert_eq!(table.view().columns.len(), 3);
    for face in [1, 2, 6] {
        let mut table = table.clone();
        assert_eq!(table.rolls(A, face).phase(), choosing(A, None));
        assert_eq!(table.refusal(A, Keep), Refusal::MustFill);
        table.refusal(A, Take { card: CardId(0) });
    }
    assert_eq!(table.clone().rolls(A, 4).phase(), choosing(A, Problem));
}

#[test]
fn three_parts_in_order_are_three_rounds() {
    let mut table = Table::of_parts(3, Mode::Draft, 1, &[InOrder]);
    table
        .takes(A, Character)
        .takes(A, Problem)
        .takes(A, Solution);
    assert_eq!(table.phase(), Phase::Tell { seat: A });
}

#[test]
fn three_parts_take_a_common_card_and_two_solutions() {
    let mut table = Table::of_parts(3, Mode::Deal, 2, &[NoTrading, CommonCard, TwoSolutions]);
    let (time, problem) = (CardId(0), CardId(72));
    assert!(
        !table
            .game
            .view(&builder_rules::Actor::ADULT)
            .offers
            .contains(&PickCommon { card: time })
    );
    assert_eq!(
        table.adult(PickCommon { card: problem }).card(B, Problem),
        problem
    );
    let card = table.board(A).slots[3].unwrap();
    assert_eq!(table.play(A, TryFirst { card }).card(A, Solution), card);
}

#[test]
fn three_parts_need_no_time_and_no_place_in_the_deck() {
    let mut setup = setup(Mode::Draft, 2, &[]);
    setup.set_aside = (0..48).map(CardId).collect();
    assert!(setup.check(&deck()).is_err());
    setup.rules.parts = Parts(3);
    assert_eq!(setup.check(&deck()), Ok(()));
}

#[test]
fn any_other_number_of_parts_is_refused() {
    for parts in [0, 2, 4, 10].map(Parts) {
        let mut setup = setup(Mode::Deal, 2, &[]);
        setup.rules.parts = parts;
        assert_eq!(setup.check(&deck()), Err(SetupError::Parts { parts }));
    }
}
