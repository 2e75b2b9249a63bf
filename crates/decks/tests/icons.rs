//! The packed icon sets, and their credits.

use decks::art;
use decks::icons::{Set, find};

#[test]
fn every_icon_is_well_formed_and_has_no_filter() {
    for (set, prefix, at_least) in [(Set::Game, "game", 4_000), (Set::Emoji, "emoji", 3_000)] {
        assert!(set.names().count() > at_least);
        for name in set.names() {
            let svg = art::icon(&format!("{prefix}:{name}")).expect(name);
            assert!(roxmltree::Document::parse(&svg).is_ok(), "{name}");
            assert!(!svg.contains("filter"), "{name}");
        }
    }
}

#[test]
fn a_prefix_or_else_the_preferred_set_settles_a_shared_name() {
    let set_of = |name, preferred| find(name, preferred).map(|icon| icon.set);
    assert_eq!(set_of("cat", Set::Game), Some(Set::Game));
    assert_eq!(set_of("cat", Set::Emoji), Some(Set::Emoji));
    assert_eq!(set_of("emoji:cat", Set::Game), Some(Set::Emoji));
    assert_eq!(set_of("giraffe", Set::Game), Some(Set::Emoji));
    assert_eq!(set_of("game:giraffe", Set::Emoji), None);
}

#[test]
fn an_emoji_is_found_however_a_keyboard_spells_it() {
    for (emoji, name) in [
        ("🐺", "wolf"),
        ("\u{2600}", "sun"),
        ("\u{2600}\u{fe0f}", "sun"),
        ("🧙\u{200d}♀\u{fe0f}", "woman-mage"),
        ("👸🏿", "princess-dark"),
    ] {
        assert_eq!(find(emoji, Set::Game).map(|icon| icon.name), Some(name));
    }
}

#[test]
fn the_credits_page_names_everyone_that_the_app_does() {
    let page = include_str!("../../../CREDITS.md");
    let works: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../decks/credits.json")).expect("a list");
    assert!(!works.is_empty());
    for work in &works {
        let authors = work["authors"].as_array().expect("a list of authors");
        for text in authors
            .iter()
            .chain(["name", "licence", "url"].map(|key| &work[key]))
        {
            assert!(page.contains(text.as_str().expect("text")), "{text}");
        }
    }
}
