//! La Fabrique's built-in deck, its themes, and their pictures.

use decks::icons::Set;
use decks::{Card, GameKind::Builder, Kind, art};
use std::collections::HashSet;

const CATEGORIES: [Kind; 5] = [
    Kind::Time,
    Kind::Place,
    Kind::Character,
    Kind::Problem,
    Kind::Solution,
];

fn deck(name: &str) -> &'static [Card] {
    &decks::built_in(name).expect("a built-in deck").cards
}

/// Of the deck and its themes, which can all be shuffled together.
fn cards() -> impl Iterator<Item = &'static Card> + Clone {
    let names = ["builder"].iter().chain(decks::BUILDER_THEMES);
    names.flat_map(|name| deck(name))
}

fn face(kind: Kind, picture: Option<&str>) -> String {
    art::face(Builder, kind, false, picture)
}

fn assert_distinct(values: impl IntoIterator<Item = String>) {
    let mut seen = HashSet::new();
    for value in values {
        assert!(seen.insert(value.clone()), "twice: {value}");
    }
}

fn assert_stands_alone(svg: &str, view_box: &str, name: &str) {
    let document =
        roxmltree::Document::parse(svg).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(document.root_element().attribute("viewBox"), Some(view_box));
    let ids: Vec<_> = (document.descendants())
        .filter_map(|node| node.attribute("id"))
        .collect();
    assert_distinct(ids.iter().map(|id| format!("{name}#{id}")));
    for node in document.descendants() {
        let tag = node.tag_name().name();
        assert!(!["text", "filter", "image"].contains(&tag), "{name}: {tag}");
        for attribute in node.attributes() {
            let value = attribute.value();
            if attribute.name() == "href" || value.starts_with("url(") {
                let id = value.trim_start_matches("url(").trim_matches(['#', ')']);
                assert!(ids.contains(&id), "{name} lacks {value}");
            }
        }
    }
    assert!(svg.len() < 32_000, "{name} takes {} bytes", svg.len());
}

#[test]
fn each_category_has_24_cards_and_there_are_a_dozen_feelings_or_more() {
    let cards = deck("builder");
    let count = |kind| cards.iter().filter(|card| card.kind == kind).count();
    assert_eq!(CATEGORIES.map(count), [24; 5]);
    assert!(count(Kind::Feeling) >= 12);
    assert_eq!(cards.len(), 120 + count(Kind::Feeling));
    assert!(cards.iter().all(|card| !card.blank && !card.interrupt));
}

#[test]
fn each_of_the_four_themes_has_eight_cards_in_each_category_and_a_figure_for_each_character() {
    let names = ["polar", "farm", "castle", "space"].map(|name| format!("builder-{name}"));
    assert_eq!(decks::BUILDER_THEMES, names);
    for cards in names.map(|name| deck(&name)) {
        let count = |kind| cards.iter().filter(|card| card.kind == kind).count();
        assert_eq!((CATEGORIES.map(count), cards.len()), ([8; 5], 40));
        for card in cards.iter().filter(|card| card.kind == Kind::Character) {
            let figure = format!("sticker-{}", card.picture.as_deref().unwrap_or_default());
            assert!(art::sticker(&figure).is_some(), "no {figure}");
        }
    }
}

#[test]
fn labels_are_unique_and_short() {
    assert_distinct(cards().map(|card| card.label.fr.to_lowercase()));
    assert_distinct(cards().map(|card| card.label.en.to_lowercase()));
    for label in cards().flat_map(|card| [&card.label.fr, &card.label.en]) {
        assert!((3..=30).contains(&label.chars().count()), "{label}");
        assert!(!label.contains('\''), "{label} wants a curly apostrophe");
    }
}

#[test]
fn every_card_has_a_scene_of_its_own() {
    let pictures = cards().map(|card| card.picture.as_deref());
    assert_distinct(pictures.clone().map(|name| face(Kind::Time, name)));
    for name in pictures.map(Option::unwrap_or_default) {
        assert!(art::has_picture(Builder, name), "no picture \"{name}\"");
        for set in ["emoji", "game"] {
            let bare_icon = face(Kind::Time, Some(&format!("{set}:{name}")));
            assert!(
                face(Kind::Time, Some(name)) != bare_icon,
                "{name} is only an icon"
            );
        }
    }
}

#[test]
fn every_card_is_a_small_svg_with_no_text_and_no_filter() {
    for Card {
        kind,
        picture,
        label,
        ..
    } in cards()
    {
        let picture = picture.as_deref();
        assert_stands_alone(&face(*kind, picture), "0 0 252 352", &label.en);
        assert_stands_alone(&art::unframed(*kind, picture), "13 52 226 222", &label.en);
    }
}

#[test]
fn each_category_has_its_own_back_pictogram_and_default_picture() {
    let kinds = || CATEGORIES.into_iter().chain([Kind::Feeling]);
    assert_distinct(kinds().map(|kind| art::back(Builder, kind)));
    assert_distinct(kinds().map(|kind| art::pictogram(Builder, kind)));
    assert_distinct(kinds().map(|kind| art::unframed(kind, None)));
    for kind in kinds() {
        assert_stands_alone(&art::back(Builder, kind), "0 0 252 352", "a back");
        assert_stands_alone(&art::pictogram(Builder, kind), "0 0 32 32", "a pictogram");
    }
}

#[test]
fn an_emoji_or_its_name_is_drawn_and_an_unknown_picture_is_not() {
    let place = |picture| face(Kind::Place, picture);
    assert_eq!(place(Some("🦒")), place(Some("giraffe")));
    assert_ne!(place(Some("🦒")), place(None));
    assert_eq!(place(Some("\"><script>")), place(None));
    assert_stands_alone(&place(Some("🦒")), "0 0 252 352", "a giraffe");
}

#[test]
fn children_have_sixteen_animals_or_more_to_pick_from() {
    assert!(art::ANIMALS.len() >= 16);
    assert_distinct(art::ANIMALS.iter().map(ToString::to_string));
    for name in art::ANIMALS {
        assert!(Set::Emoji.get(name).is_some(), "no emoji \"{name}\"");
    }
}

#[test]
fn a_sticker_is_a_character_without_its_sky() {
    let sticker = decks::art::sticker("sticker-wolf").unwrap();
    let card = decks::art::unframed(decks::Kind::Character, Some("wolf"));
    assert!(card.contains("linearGradient") && !sticker.contains("linearGradient"));
    assert!(sticker.contains("<path"));
    assert_eq!(decks::art::sticker("part-cloud"), None);
}
