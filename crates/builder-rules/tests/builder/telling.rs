use builder_rules::Action::{ChooseTeller, EndStory, NameFeeling, PickFeeling, SkipStory, Tick};
use builder_rules::Category::*;
use builder_rules::Variant::NoTrading;
use builder_rules::{Actor, Feeling, Phase, Progress, Refusal};

use crate::table::*;

#[test]
fn each_player_tells_in_turn_and_then_comes_the_gallery() {
    let mut table = Table::dealt(3, &[NoTrading]);
    assert_eq!(
        table.refusal(B, PickFeeling { card: HAPPY }),
        Refusal::NotYourTurn { seat: A }
    );
    assert!(!table.tells(A).tells(B).game.is_over());
    assert!(table.tells(C).game.is_over());
}

#[test]
fn cards_are_ticked_off_in_any_order_and_a_double_tap_ticks_once() {
    let mut table = Table::dealt(2, &[NoTrading]);
    let [hero, time] = [Character, Time].map(|category| table.card(A, category));
    for card in [hero, hero, time] {
        table.play(A, Tick { card, used: true });
    }
    assert_eq!(table.board(A).ticked, [hero, time]);
    assert_eq!(
        table
            .play(
                A,
                Tick {
                    card: hero,
                    used: false
                }
            )
            .board(A)
            .ticked,
        [time]
    );
    let card = table.card(B, Time);
    assert_eq!(
        table.refusal(A, Tick { card, used: true }),
        Refusal::NotYourCard { card }
    );
}

#[test]
fn the_adult_may_choose_who_tells_next_and_nobody_is_forgotten() {
    let mut table = Table::dealt(3, &[NoTrading]);
    assert_eq!(
        table.refusal(A, ChooseTeller { seat: B }),
        Refusal::AdultOnly
    );
    table.adult(ChooseTeller { seat: B }).tells(B).tells(C);
    assert_eq!(table.phase(), Phase::Tell { seat: A });
    assert_eq!(
        table.attempt(Actor::ADULT, ChooseTeller { seat: B }),
        Err(Refusal::NoSuchStory { seat: B })
    );
}

#[test]
fn the_adult_may_let_a_child_off_and_come_back_to_them() {
    let mut table = Table::dealt(2, &[NoTrading]);
    assert_eq!(table.adult(SkipStory).board(A).story, Progress::Skipped);
    assert!(table.clone().tells(B).game.is_over());
    assert_eq!(
        table.adult(ChooseTeller { seat: A }).tells(A).phase(),
        Phase::Tell { seat: B }
    );
}

#[test]
fn a_story_ends_with_a_feeling_from_the_pictures() {
    let mut table = Table::dealt(1, &[]);
    assert_eq!(table.refusal(A, EndStory), Refusal::FeelingMissing);
    let card = table.card(A, Time);
    assert_eq!(
        table.refusal(A, PickFeeling { card }),
        Refusal::OutOfReach { card }
    );
    assert_eq!(
        table.tells(A).board(A).feeling,
        Some(Feeling::Picture { card: HAPPY })
    );
}

#[test]
fn the_teller_may_name_another_feeling() {
    let mut table = Table::dealt(1, &[]);
    assert_eq!(
        table.refusal(
            A,
            NameFeeling {
                words: "é".repeat(61)
            }
        ),
        Refusal::FeelingTooLong { max: 60 }
    );
    let words = "é".repeat(60);
    table
        .play(
            A,
            NameFeeling {
                words: words.clone(),
            },
        )
        .play(A, EndStory);
    assert_eq!(table.board(A).feeling, Some(Feeling::Named { words }));
}
