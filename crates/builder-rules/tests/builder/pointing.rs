use builder_rules::Action::{self, EndStory, Point, TakeBack, Undo};
use builder_rules::Category::*;
use builder_rules::Variant::NoTrading;
use builder_rules::{Actor, LONGEST_LINE, Phase, Picture, Refusal};

use crate::table::*;

fn word(id: &str) -> Picture {
    Picture::Word(id.into())
}

fn point(picture: &Picture) -> Action {
    Point {
        picture: picture.clone(),
    }
}

#[test]
fn a_child_tells_by_laying_cards_and_words_in_a_line_as_often_as_they_like() {
    let mut table = Table::dealt(2, &[NoTrading]);
    let hero = Picture::Card(table.card(A, Character));
    let line = [hero.clone(), word("runs"), word("then"), hero, word("runs")];
    for picture in &line {
        table.play(A, point(picture));
    }
    assert_eq!(table.refusal(A, EndStory), Refusal::FeelingMissing);
    assert_eq!(table.tells(A).board(A).line, line);
    assert_eq!(table.board(B).line, []);
}

#[test]
fn only_the_teller_lays_pictures_and_only_their_own_cards() {
    let mut table = Table::dealt(2, &[NoTrading]);
    let card = table.card(B, Place);
    assert_eq!(
        table.refusal(A, point(&Picture::Card(card))),
        Refusal::NotYourCard { card }
    );
    for action in [point(&word("runs")), TakeBack] {
        assert_eq!(table.refusal(B, action), Refusal::NotYourTurn { seat: A });
    }
    table.tells(A).tells(B);
    assert_eq!(table.refusal(B, point(&word("runs"))), Refusal::NotNow);
}

#[test]
fn the_last_picture_can_be_taken_back() {
    let mut table = Table::dealt(1, &[NoTrading]);
    assert_eq!(table.refusal(A, TakeBack), Refusal::NothingToUndo);
    table
        .play(A, point(&word("she")))
        .play(A, point(&word("falls")));
    assert!(table.game.view(&Actor::child(A)).offers.contains(&TakeBack));
    assert_eq!(table.play(A, TakeBack).board(A).line, [word("she")]);
}

#[test]
fn a_full_line_says_its_length_and_can_still_be_ended() {
    let mut table = Table::dealt(1, &[NoTrading]);
    for _ in 0..LONGEST_LINE {
        table.play(A, point(&word("again")));
    }
    assert_eq!(
        table.refusal(A, point(&word("again"))),
        Refusal::LineFull { max: LONGEST_LINE }
    );
    assert!(table.tells(A).game.is_over());
}

#[test]
fn the_adults_undo_takes_no_picture_from_a_line() {
    let mut table = Table::dealt(2, &[NoTrading]);
    table.tells(A).play(B, point(&word("swims"))).adult(Undo);
    assert_eq!(table.phase(), Phase::Tell { seat: A });
    assert_eq!(table.board(B).line, [word("swims")]);
}
