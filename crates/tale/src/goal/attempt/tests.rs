use super::*;
use crate::goal::Challenge;

const ME: Seat = Seat(0);
const TELLER: Seat = Seat(1);
const CARD: CardId = CardId(7);

fn at(challenge: Challenge) -> Attempt {
    Attempt::new(Goal::Challenge { challenge }, ME)
}

fn sure(mentioned: bool) -> Option<Advice> {
    Some(Advice {
        mentioned,
        sure: true,
    })
}

/// Plays « Un roi » on a sentence in which the referee finds it, and gives the count.
fn play(attempt: &mut Attempt, sentence: &str, family: Family) -> usize {
    let (seat, card) = (ME, CARD);
    attempt.follow(News::CardPlayed { seat, card }, sure(true), Some(family));
    attempt.read(card, sentence, "Un roi", Lang::Fr);
    attempt.done(Phase::Telling)
}

fn cut_in(attempt: &mut Attempt, by: InterruptBy, advice: Option<Advice>, stands: bool) -> usize {
    let (seat, card, teller) = (ME, CARD, TELLER);
    let interrupted = News::Interrupted {
        seat,
        card,
        teller,
        by,
    };
    attempt.follow(interrupted, advice, None);
    let outcome = match stands {
        true => News::InterruptStood { seat, card },
        false => News::InterruptFell { seat, card },
    };
    attempt.follow(outcome, None, None);
    attempt.done(Phase::Telling)
}

#[test]
fn other_words_are_not_the_cards_own_even_in_the_plural() {
    let mut attempt = at(Challenge::OtherWords);
    let sentences = [
        "Le ROI dort.",
        "Deux rois dorment.",
        "Trois monarques dorment.",
    ];
    let counts = sentences.map(|sentence| play(&mut attempt, sentence, Family::Character));
    assert_eq!(counts, [0, 0, 1]);
}

#[test]
fn a_family_counts_once_and_a_card_that_goes_back_counts_no_more() {
    let mut attempt = at(Challenge::FiveFamilies);
    let families = [Family::Item, Family::Item, Family::Place];
    let counts = families.map(|family| play(&mut attempt, "Le roi dort.", family));
    assert_eq!(counts, [1, 1, 2]);
    let (seat, card) = (ME, CARD);
    attempt.follow(News::CardTakenBack { seat, card }, None, None);
    assert_eq!(attempt.done(Phase::Telling), 0);
}

#[test]
fn an_interrupt_counts_once_if_it_stands_and_the_referee_does_not_deny_it() {
    use InterruptBy::{Family, Mention};
    let mut attempt = at(Challenge::ThreeInterrupts);
    assert_eq!(cut_in(&mut attempt, Mention, sure(true), false), 0);
    assert_eq!(cut_in(&mut attempt, Mention, sure(false), true), 0);
    assert_eq!(cut_in(&mut attempt, Family, None, true), 1);
    assert_eq!(cut_in(&mut attempt, Mention, sure(true), true), 2);
    assert_eq!(cut_in(&mut at(Challenge::Mention), Family, None, true), 0);
    assert_eq!(cut_in(&mut at(Challenge::Family), Family, None, true), 1);
}

#[test]
fn only_the_persons_own_win_counts() {
    let won = |seat| at(Challenge::Masters).done(Phase::Won { seat, card: CARD });
    assert_eq!([won(ME), won(TELLER)], [1, 0]);
}
