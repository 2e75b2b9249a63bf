//! One against one with a person (T22).

use language::Lang;
use rules::Millis;
use rules::tale::{Action, InterruptBy, Reason};

use crate::support::{COMPUTER, Duel, PERSON};

fn duel() -> Duel {
    Duel::new(
        Lang::En,
        &["A queen", "A key"],
        &["A king", "A sword", "A forest"],
        1,
    )
}

/// The computer has the floor, and has just played a card.
fn after_its_card() -> Duel {
    let mut duel = duel();
    duel.text
        .push_str("Once there was a miller called Tom. He found a lamp. ");
    let turn = duel.game.turn();
    duel.act(PERSON, Action::Pass { turn });
    let action = duel.next_action(120);
    assert!(
        matches!(action, Some(Action::PlayCard { .. })),
        "{action:?}"
    );
    duel
}

fn challenge(duel: &mut Duel, reason: Reason) -> Option<Action> {
    duel.act(
        PERSON,
        Action::Challenge {
            turn: duel.game.turn(),
            reason,
        },
    );
    duel.next_action(10)
}

#[test]
fn a_computer_gives_way_where_it_cannot_be_sure() {
    let answer = challenge(&mut after_its_card(), Reason::Nonsense);
    assert!(matches!(answer, Some(Action::GiveIn { .. })), "{answer:?}");
}

#[test]
fn a_computer_stands_by_a_card_that_it_has_named() {
    assert_eq!(challenge(&mut after_its_card(), Reason::LastCard), None);
}

#[test]
fn a_computer_stands_by_its_interrupt() {
    let mut duel = duel();
    duel.text.push_str("Once there was a king. ");
    let (turn, card, by) = (duel.game.turn(), duel.card("A king"), InterruptBy::Mention);
    duel.act(COMPUTER, Action::Interrupt { turn, card, by });
    duel.act(
        PERSON,
        Action::Object {
            turn: duel.game.turn(),
        },
    );
    assert_eq!(duel.next_action(10), None);
}

#[test]
fn a_computer_withdraws_an_objection_that_the_person_does_not_admit() {
    let mut duel = after_its_card();
    let (turn, card, by) = (duel.game.turn(), duel.card("A key"), InterruptBy::Mention);
    duel.act(PERSON, Action::Interrupt { turn, card, by });
    duel.act(
        COMPUTER,
        Action::Object {
            turn: duel.game.turn(),
        },
    );
    let objected = duel.now;
    let answer = duel.next_action(10);
    assert!(
        matches!(answer, Some(Action::Withdraw { .. })),
        "{answer:?}"
    );
    assert!(duel.now - objected >= Millis::seconds(6));
}
