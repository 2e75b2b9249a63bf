use rules::tale::InterruptBy;

use super::super::{Advice, UNHEARD};
use super::*;
use crate::page::Laid;

impl Desk {
    fn hears(&mut self, seat: Seat, words: &str) -> &mut Self {
        self.apply(self.page.write_heard(seat, words));
        self
    }

    /// `seat` lays a card while `teller` tells.
    fn sees(&mut self, teller: Seat, seat: Seat, label: &str) -> &mut Self {
        let laid = Laid {
            card: CardId(0),
            seat,
            teller,
            interrupt: (seat != teller).then_some(InterruptBy::Mention),
        };
        self.apply(self.page.mark_heard(laid, Some(&self.element(label))));
        self
    }
}

fn unsure(mentioned: bool) -> Option<Advice> {
    Some(Advice {
        mentioned,
        sure: false,
    })
}

#[test]
fn a_card_goes_to_its_word_though_the_teller_has_gone_on() {
    let mut desk = Desk::new();
    desk.hears(A, "Le roi tira son épée.")
        .hears(A, "Il pleuvait.");
    assert!(desk.sees(A, A, "Épée").last_words().ends_with("épée"));
    assert!(desk.sees(A, B, "Roi").last_words().ends_with("roi"));
    assert_eq!(desk.page.advice(), unsure(true));
    assert_eq!(desk.text(), "Le roi tira son épée. Il pleuvait. ");
}

#[test]
fn a_misheard_card_goes_to_the_end_and_is_not_refused() {
    let mut desk = Desk::new();
    desk.hears(A, "Il tira sonné pet.")
        .sees(A, A, "Épée")
        .sees(A, A, "Porte");
    assert_eq!(desk.page.advice(), unsure(false));
    let ends: Vec<_> = desk.page.marks().iter().map(|mark| mark.words).collect();
    assert_eq!(ends, [Span { start: 18, end: 18 }; 2]);
}

#[test]
fn a_teller_who_was_not_heard_keeps_their_cards_and_the_referee_has_no_opinion() {
    let mut desk = Desk::new();
    desk.hears(A, "Le roi tira son épée.").sees(B, B, "Épée");
    desk.hears(B, UNHEARD).sees(B, A, "Roi");
    assert_eq!(desk.page.advice(), None);
    let told = desk.page.passages(Default::default(), true);
    let summary: Vec<_> = (told.iter())
        .map(|told| (told.teller, told.text.trim(), told.marks.len()))
        .collect();
    assert_eq!(summary, [(A, "Le roi tira son épée.", 0), (B, "", 2)]);
}
