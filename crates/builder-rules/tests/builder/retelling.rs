//! B22 and B23.

use builder_rules::Action::{self, ChooseTelling, EndStory, NameBest, Undo};
use builder_rules::Variant::NoTrading;
use builder_rules::{Actor, Phase, Refusal};
use rules::Fading::{self, Nothing, Pictograms, Pictures};
use rules::Seat;
use rules::Telling::{self, Invention, Model};

use crate::table::{A, B, C, MODEL, Table};

fn choose(seat: Seat, telling: Telling) -> Action {
    ChooseTelling { seat, telling }
}

fn retelling(fading: Fading) -> Telling {
    Telling::Retelling { fading }
}

#[test]
fn a_story_from_gathered_cards_is_an_invention_and_never_a_retelling() {
    let mut table = Table::dealt(2, &[NoTrading]);
    assert_eq!(table.board(A).telling, Invention);
    let refused = table.attempt(Actor::ADULT, choose(A, retelling(Pictures)));
    assert_eq!(refused, Err(Refusal::NotNow));
}

#[test]
fn in_a_retelling_every_board_holds_the_model_and_the_stories_begin_at_once() {
    let mut table = Table::retelling(3, Pictograms);
    for seat in [A, B, C] {
        assert_eq!(Vec::from_iter(table.board(seat).parts()), MODEL);
        assert_eq!(table.board(seat).telling, retelling(Pictograms));
    }
    assert_eq!(table.phase(), Phase::Tell { seat: A });
    assert_eq!(
        table.attempt(Actor::ADULT, choose(A, Invention)),
        Err(Refusal::NotNow)
    );
    assert!(table.tells(A).tells(B).tells(C).game.is_over());
}

#[test]
fn the_adult_alone_chooses_each_child_s_fading_and_it_stays_with_their_story() {
    let mut table = Table::retelling(2, Pictures);
    assert_eq!(
        table.refusal(A, choose(A, retelling(Nothing))),
        Refusal::AdultOnly
    );
    table
        .adult(choose(A, retelling(Pictograms)))
        .tells(A)
        .tells(B);
    assert_eq!(
        [A, B].map(|seat| table.board(seat).telling),
        [Pictograms, Pictures].map(retelling)
    );
}

#[test]
fn only_a_retelling_with_nothing_ends_without_picking_a_feeling() {
    assert_eq!(
        Table::retelling(2, Pictograms).refusal(A, EndStory),
        Refusal::FeelingMissing
    );
    let mut table = Table::retelling(2, Nothing);
    assert_eq!(table.play(A, EndStory).phase(), Phase::Tell { seat: B });
}

#[test]
fn the_adult_makes_a_story_a_model_while_it_is_told_or_in_the_gallery() {
    let mut table = Table::dealt(2, &[NoTrading]);
    assert_eq!(table.refusal(A, choose(A, Model)), Refusal::AdultOnly);
    let early = table.attempt(Actor::ADULT, choose(B, Model));
    assert_eq!(early, Err(Refusal::NoSuchStory { seat: B }));
    table.adult(choose(A, Model)).tells(A).tells(B);
    assert_eq!(
        [A, B].map(|seat| table.board(seat).telling),
        [Model, Invention]
    );
    table.adult(choose(A, Invention)).adult(choose(B, Model));
    assert_eq!(
        [A, B].map(|seat| table.board(seat).telling),
        [Invention, Model]
    );
}

#[test]
fn an_undo_does_not_give_a_model_to_a_child() {
    let mut table = Table::dealt(2, &[NoTrading]);
    table.tells(A).adult(choose(B, Model)).adult(Undo);
    assert_eq!(
        (table.phase(), table.board(B).telling),
        (Phase::Tell { seat: A }, Model)
    );
}

#[test]
fn a_model_is_never_the_best_story() {
    let mut table = Table::dealt(3, &[NoTrading]);
    table
        .tells(A)
        .tells(B)
        .tells(C)
        .adult(NameBest { seats: vec![A, B] });
    assert_eq!(
        table.adult(choose(A, Model)).phase(),
        Phase::Gallery { best: vec![B] }
    );
    let again = table.attempt(Actor::ADULT, NameBest { seats: vec![A] });
    assert_eq!(again, Err(Refusal::NoSuchStory { seat: A }));
}

#[test]
fn a_retelling_goes_on_without_a_child_and_the_others_keep_the_pictures() {
    let mut table = Table::retelling(2, Pictures);
    for event in table.game.without(A).unwrap() {
        table.game.apply(&event);
    }
    assert_eq!(table.phase(), Phase::Tell { seat: B });
    assert_eq!(Vec::from_iter(table.game.boards()[0].parts()), MODEL);
}

#[test]
fn a_latecomer_gets_the_model_too() {
    let mut table = Table::retelling(2, Pictograms);
    table.adult(choose(A, Model));
    for event in table.game.with(C, &[]).unwrap() {
        table.game.apply(&event);
    }
    assert_eq!(Vec::from_iter(table.board(C).parts()), MODEL);
    assert_eq!(table.board(C).telling, retelling(Pictograms));
}
