//! Whatever is typed or pasted, nothing panics and every range can be used on the text.

use language::{Lang, fold, sentences, tidy_line, tidy_prose, words};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const BITS: [&str; 40] = [
    "roi", "l", "n", "t", "s", "king", "fils", "du", "ne", "pas", "M", "É", "ß", "İ", "3", "ou", " ",
    " ", " ", "\u{a0}", "\n", "\r", "'", "’", "ʼ", "-", ".", "…", "!", "«", "»", "\"", ",", "\u{301}",
    "\u{200d}", "\u{202e}", "\0", "👩", "ملك", "<b>",
];

fn text() -> impl Strategy<Value = String> {
    let bits = prop::collection::vec(prop::sample::select(&BITS[..]), 0..24);
    prop_oneof![4 => bits.prop_map(|bits| bits.concat()), 1 => any::<String>()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn ranges_are_in_order_and_whole(text in text()) {
        for lang in Lang::ALL {
            for ranges in [words(&text, lang), sentences(&text, lang).ranges] {
                prop_assert!(ranges.iter().all(|at| text.get(at.clone()).is_some_and(|s| !s.is_empty())));
                prop_assert!(ranges.windows(2).all(|pair| pair[0].end <= pair[1].start));
            }
        }
    }

    #[test]
    fn sentences_lose_nothing_but_white_space(text in text()) {
        let kept: String = sentences(&text, Lang::Fr).ranges.into_iter().map(|at| &text[at]).collect();
        let bare = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(bare(&kept), bare(&text));
    }

    #[test]
    fn tidying_twice_changes_nothing(text in text()) {
        prop_assert_eq!(tidy_line(&tidy_line(&text)), tidy_line(&text));
        prop_assert_eq!(tidy_prose(&tidy_prose(&text)), tidy_prose(&text));
        prop_assert_eq!(fold(&tidy_prose(&text)), fold(&text));
    }
}
