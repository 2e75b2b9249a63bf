#![allow(dead_code, reason = "each test file uses its own share")]

use language::{Family, Lang};
use referee::{Element, Opinion, Reading};

pub fn opinion(lang: Lang, label: &str, family: Family, text: &str) -> Opinion {
    Reading::new(text, lang).judge(&Element::new(label, family, &[], lang))
}

pub fn span<'a>(lang: Lang, label: &str, family: Family, text: &'a str) -> Option<&'a str> {
    opinion(lang, label, family, text).span.map(|at| &text[at])
}

/// Each case is "+ " and a text that mentions the element, or "- " and one that does not.
pub fn check(lang: Lang, label: &str, family: Family, cases: &[&str]) {
    for case in cases {
        let found = opinion(lang, label, family, &case[2..]);
        assert_eq!(found.mentioned, case.starts_with('+'), "{label}: {case}");
    }
}
