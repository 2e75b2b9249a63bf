//! Whatever is typed or pasted, nothing panics and every span can be used on the text.

use language::{Family, Lang};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use referee::{Element, Reading};

#[rustfmt::skip]
const BITS: [&str; 40] = [
    "roi", "l", "n", "t", "s", "king", "fils", "du", "ne", "pas", "chato", "É", "ß", "İ", "3", "ou", " ",
    " ", " ", "\u{a0}", "\n", "\r", "'", "’", "ʼ", "-", ".", "…", "!", "«", "»", "\"", ",", "\u{301}",
    "\u{200d}", "\u{202e}", "\0", "👩", "ملك", "<b>",
];

fn text() -> impl Strategy<Value = String> {
    let bits = prop::collection::vec(prop::sample::select(&BITS[..]), 0..24);
    prop_oneof![4 => bits.prop_map(|bits| bits.concat()), 1 => any::<String>()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_label_can_be_judged_against_any_text(label in text(), text in text()) {
        for lang in Lang::ALL {
            let element = Element::new(&label, Family::Event, std::slice::from_ref(&text), lang);
            let opinion = Reading::new(&text, lang).judge(&element);
            prop_assert_eq!(opinion.mentioned, opinion.span.is_some());
            prop_assert!(opinion.span.is_none_or(|at| text.get(at).is_some()));
        }
    }
}

#[test]
fn a_mention_is_found_at_the_end_of_the_longest_story() {
    let story = format!("{}et le loup.", "Il ne pas de la ".repeat(6_250));
    let wolf = Element::new("Loup", Family::Character, &[], Lang::Fr);
    let span = Reading::new(&story, Lang::Fr).judge(&wolf).span;
    assert_eq!(span.map(|at| &story[at]), Some("loup"));
}

#[test]
fn a_card_may_be_an_emoji() {
    let unicorn = Element::new("🦄", Family::Character, &[], Lang::Fr);
    let opinion = Reading::new("Le roi dort.", Lang::Fr).judge(&unicorn);
    assert_eq!((opinion.mentioned, opinion.sure), (false, false));
}
