//! Le Conte's pictures.

use decks::GameKind::Tale;
use decks::Kind::{self, *};
use decks::{Card, art, tale_cards};
use std::collections::HashSet;

const KINDS: [Kind; 6] = [Character, Item, Place, Aspect, Event, Ending];

fn face_of(card: &Card) -> String {
    art::face(Tale, card.kind, card.interrupt, card.picture.as_deref())
}

fn item(picture: &str) -> String {
    art::face(Tale, Item, false, Some(picture))
}

fn assert_sound(svg: &str, name: &str) {
    let document = roxmltree::Document::parse(svg).unwrap_or_else(|e| panic!("{name}: {e}"));
    assert_eq!(
        document.root_element().attribute("viewBox"),
        Some("0 0 252 352")
    );
    let mut ids = HashSet::new();
    for id in document
        .descendants()
        .filter_map(|node| node.attribute("id"))
    {
        assert!(ids.insert(id), "{name} has #{id} twice");
    }
    for node in document.descendants() {
        let tag = node.tag_name().name();
        assert!(!["text", "filter", "image"].contains(&tag), "{name}: {tag}");
        if let Some(target) = node.attribute("href") {
            assert!(ids.contains(&target[1..]), "{name} lacks {target}");
        }
        let data = node.attribute("d").unwrap_or_default();
        assert!(
            svgtypes::PathParser::from(data).all(|step| step.is_ok()),
            "{name}: {data}"
        );
    }
}

#[test]
fn every_face_and_back_is_sound_svg() {
    tale_cards().for_each(|card| assert_sound(&face_of(card), &card.label.en));
    for kind in KINDS {
        assert_sound(&art::back(Tale, kind), "a back");
        for picture in ["anvil", "🦒"] {
            assert_sound(&art::face(Tale, kind, false, Some(picture)), picture);
        }
    }
}

#[test]
fn faces_average_under_8_kb() {
    let mean = tale_cards().map(|card| face_of(card).len()).sum::<usize>() / tale_cards().count();
    println!("{mean} bytes");
    assert!(mean < 8_000, "{mean} bytes");
}

#[test]
fn every_written_story_card_has_a_scene_of_its_own() {
    let mut seen = HashSet::from([art::face(Tale, Item, false, None)]);
    for card in tale_cards().filter(|card| !card.blank && card.kind != Ending) {
        let name = card.picture.as_deref().unwrap_or_default();
        assert!(seen.insert(item(name)), "{name} is missing or shared");
        for set in ["game", "emoji"] {
            assert!(
                item(name) != item(&format!("{set}:{name}")),
                "{name} is only an icon"
            );
        }
    }
}

#[test]
fn endings_have_several_ornaments() {
    let endings = || tale_cards().filter(|card| card.kind == Ending);
    for name in endings().filter_map(|card| card.picture.as_deref()) {
        assert!(art::has_picture(Tale, name), "{name}");
    }
    assert!(endings().map(face_of).collect::<HashSet<_>>().len() >= 8);
}

#[test]
fn an_ending_for_a_young_teller_has_a_large_picture_of_its_own() {
    let mut seen = HashSet::new();
    for card in tale_cards().filter(|card| card.kind == Ending) {
        let name = card.picture.as_deref().unwrap_or_default();
        assert_eq!(art::is_finale(name), card.nameable, "{}", card.label.en);
        assert!(
            !card.nameable || seen.insert(face_of(card)),
            "{name} is shared"
        );
    }
    assert_eq!(seen.len(), 44);
}

#[test]
fn a_back_does_not_give_the_family_away() {
    let backs = KINDS.map(|kind| art::back(Tale, kind));
    assert!(backs[..5].iter().all(|back| *back == backs[0]));
    assert!(backs[5] != backs[0]);
}

#[test]
fn interrupts_and_families_are_told_apart() {
    assert!(art::face(Tale, Item, true, Some("key")) != item("key"));
    let pictograms = HashSet::from(KINDS.map(|kind| art::pictogram(Tale, kind)));
    assert_eq!(pictograms.len(), KINDS.len());
    assert!(pictograms.iter().all(|svg| svg.contains("currentColor")));
}

#[test]
fn an_unknown_picture_gives_the_familys_own() {
    for name in ["", "no-such-thing", "\"><script>"] {
        assert!(!art::has_picture(Tale, name));
        for kind in KINDS {
            assert!(art::face(Tale, kind, false, Some(name)) == art::face(Tale, kind, false, None));
        }
    }
}

#[test]
fn a_part_is_not_a_picture_and_hides_no_icon() {
    assert!(!art::has_picture(Tale, "bent-arm"));
    assert!(item("castle") == item("game:castle"));
}
