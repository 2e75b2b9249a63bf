use builder_rules::Action::{CloseVote, NameBest, OpenVote, SkipStory, Undo, Vote};
use builder_rules::Variant::NoTrading;
use builder_rules::{Actor, Phase, Refusal};
use rules::Seat;

use crate::table::*;

fn gallery() -> Table {
    let mut table = Table::dealt(4, &[NoTrading]);
    table.tells(A).tells(B).tells(C).tells(D);
    table
}

fn voted(ballots: &[(Seat, Seat)]) -> Table {
    let mut table = gallery();
    table.adult(OpenVote);
    for &(seat, best) in ballots {
        table.play(seat, Vote { seat, best });
    }
    table
}

fn best(seats: &[Seat]) -> Phase {
    Phase::Gallery {
        best: seats.to_vec(),
    }
}

#[test]
fn no_story_is_best_unless_the_adult_asks() {
    assert_eq!(gallery().phase(), best(&[]));
    assert_eq!(gallery().offers(A), []);
}

#[test]
fn the_table_may_agree_on_a_best_story_and_think_better_of_it() {
    let mut table = gallery();
    assert_eq!(table.adult(NameBest { seats: vec![C] }).phase(), best(&[C]));
    assert_eq!(table.adult(NameBest { seats: vec![] }).phase(), best(&[]));
}

#[test]
fn the_story_with_most_votes_is_best() {
    assert_eq!(voted(&[(A, C), (B, C), (C, A), (D, B)]).phase(), best(&[C]));
}

#[test]
fn a_tie_is_shared() {
    assert_eq!(
        voted(&[(A, C), (B, C), (C, A), (D, A)]).phase(),
        best(&[A, C])
    );
}

#[test]
fn nobody_votes_for_their_own_story_or_twice_or_for_someone_else() {
    let table = voted(&[(B, A)]);
    assert_eq!(
        table.refusal(A, Vote { seat: A, best: A }),
        Refusal::OwnStory
    );
    assert_eq!(
        table.refusal(B, Vote { seat: B, best: C }),
        Refusal::NoVoteDue { seat: B }
    );
    assert_eq!(
        table.refusal(A, Vote { seat: C, best: A }),
        Refusal::NotYourTurn { seat: C }
    );
}

#[test]
fn not_even_the_adult_sees_who_voted_for_what() {
    assert_eq!(
        voted(&[(A, B)]).game.view(&Actor::ADULT),
        voted(&[(A, C)]).game.view(&Actor::ADULT)
    );
}

#[test]
fn the_adult_may_close_a_vote_that_waits_on_someone() {
    assert_eq!(voted(&[(A, D)]).adult(CloseVote).phase(), best(&[D]));
    assert_eq!(voted(&[]).adult(CloseVote).phase(), best(&[]));
}

#[test]
fn it_takes_two_stories_to_have_a_best_one() {
    let mut table = Table::dealt(2, &[NoTrading]);
    table.tells(A).adult(SkipStory);
    assert_eq!(
        table.attempt(Actor::ADULT, OpenVote),
        Err(Refusal::TooFewStories)
    );
}

#[test]
fn an_undo_never_takes_a_best_story_away() {
    let mut table = voted(&[(A, C), (B, C), (C, A), (D, B)]);
    assert!(!table.game.view(&Actor::ADULT).offers.contains(&Undo));
    assert_eq!(
        table.attempt(Actor::ADULT, Undo),
        Err(Refusal::NothingToUndo)
    );
    table.adult(NameBest { seats: vec![] }).adult(Undo);
    assert_eq!(table.phase(), Phase::Tell { seat: D });
}
