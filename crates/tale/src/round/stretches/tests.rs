use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::tale::InterruptBy;

use super::placing::Leaf;
use super::*;
use crate::page::{Laid, Passage};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

/// A tale that is recorded from its start, in which `A` tells first.
struct Evening {
    stretches: Stretches,
    teller: Seat,
    leaves: Vec<Leaf>,
}

impl Evening {
    fn new() -> Self {
        let mut evening = Self {
            stretches: Stretches::default(),
            teller: A,
            leaves: Vec::new(),
        };
        evening.turn(A);
        evening
    }

    fn go_on(&mut self, laid: Option<CardId>, seat: Seat, concludes: bool) -> &mut Self {
        self.teller = seat;
        self.stretches.tell(laid, seat, concludes);
        self.stretches.keep(true);
        self
    }

    fn turn(&mut self, seat: Seat) -> &mut Self {
        self.go_on(None, seat, false)
    }

    /// An interrupt, unless the seat is the teller's.
    fn card(&mut self, seat: Seat) -> &mut Self {
        let laid = Laid {
            card: CardId(self.leaves.len() as u16),
            seat,
            teller: self.teller,
            interrupt: (seat != self.teller).then_some(InterruptBy::Mention),
        };
        (self.leaves).push((None, Passage::wordless(seat, Some(&laid))));
        self.go_on(Some(laid.card), seat, false)
    }

    fn words(&mut self, seat: Seat) -> &mut Self {
        let mut passage = Passage::wordless(seat, None);
        passage.text = "Il était une fois.".into();
        self.leaves.push((None, passage));
        self
    }

    fn take_back(&mut self, teller: Seat) -> &mut Self {
        self.leaves.pop();
        self.stretches.lift();
        self.turn(teller)
    }

    fn placed(&self, has_ending: bool) -> (Vec<Leaf>, Vec<Spot>) {
        let mut leaves = self.leaves.clone();
        let ending = self.stretches.place(&mut leaves, has_ending);
        (leaves, ending)
    }

    /// Each page's teller, a star if it has a card, and its stretches. Then the ending's.
    fn book(&self, has_ending: bool) -> String {
        let (leaves, ending) = self.placed(has_ending);
        let numbers =
            |spots: &[Spot]| String::from_iter(spots.iter().map(|spot| &spot.as_str()[5..]));
        let page = |(_, page): &Leaf| {
            let (teller, cards) = (
                ["A", "B", "C"][usize::from(page.teller.0)],
                page.marks.len(),
            );
            format!("{teller}{}{} ", "*".repeat(cards), numbers(&page.spots))
        };
        String::from_iter(leaves.iter().map(page)) + "/" + &numbers(&ending)
    }
}

#[test]
fn a_card_has_what_led_to_it_and_a_tellers_last_card_what_followed() {
    let book = Evening::new().card(A).card(A).turn(B).card(B).book(false);
    assert_eq!(book, "A*0 A*12 B*34 /");
}

#[test]
fn a_turn_with_no_card_has_a_page_of_its_own() {
    let book = Evening::new().turn(B).turn(A).card(A).book(false);
    assert_eq!(book, "A0 B1 A*23 /");
}

#[test]
fn an_interrupt_has_the_voice_that_it_cut_short() {
    let book = Evening::new().card(A).card(B).card(B).book(false);
    assert_eq!(book, "A*0 A*1 B*23 /");
}

#[test]
fn a_rejected_interrupt_leaves_both_voices_in_their_order() {
    let mut evening = Evening::new();
    evening.card(A).card(B).take_back(A).card(A);
    assert_eq!(evening.book(false), "A*01 B2 A*34 /");
}

#[test]
fn what_led_to_a_card_that_is_taken_back_goes_to_the_next() {
    let book = Evening::new().card(A).take_back(A).card(A).book(false);
    assert_eq!(book, "A*012 /");
}

#[test]
fn a_turn_that_has_words_and_no_card_is_heard_with_them() {
    let mut evening = Evening::new();
    evening.card(A).turn(B).words(B).turn(C).turn(A).card(A);
    assert_eq!(evening.book(false), "A*01 B2 C3 A*45 /");
}

#[test]
fn the_ending_has_all_that_followed_the_winners_last_card() {
    let mut evening = Evening::new();
    evening.card(A).go_on(None, A, true);
    assert_eq!(evening.book(true), "A*0 /12");
    evening.turn(B).words(B).go_on(None, B, true);
    assert_eq!(evening.book(true), "A*012 B3 /4", "the first was refused");
}

#[test]
fn whatever_is_played_each_stretch_is_heard_once_in_order_on_its_tellers_page() {
    let mut random = ChaCha8Rng::seed_from_u64(20);
    for _ in 0..300 {
        let mut evening = Evening::new();
        for _ in 0..random.random_range(0..30) {
            let seat = [A, B, C][random.random_range(0..3)];
            match random.random_range(0..5) {
                0 => evening.turn(seat),
                1 => evening.take_back(seat),
                2 => evening.card(seat),
                _ => evening.card(evening.teller),
            };
        }
        let (leaves, ending) = evening.placed(random.random());
        let on_pages = (leaves.iter())
            .flat_map(|(_, page)| page.spots.iter().map(|spot| (page.teller, spot.clone())));
        let heard = on_pages.chain(ending.into_iter().map(|spot| (evening.teller, spot)));
        let told = (evening.stretches.all.iter()).map(|stretch| (stretch.seat, stretch.spot()));
        assert_eq!(Vec::from_iter(heard), Vec::from_iter(told));
    }
}
