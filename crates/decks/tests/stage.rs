//! Le Conte's cards on the table screen's stage.

use decks::Kind::{self, *};
use decks::art::{self, Look, Setting, Staging, Studio, Weather};
use decks::{Card, Source};
use std::collections::HashSet;

const FAMILIES: [Kind; 5] = [Character, Item, Place, Aspect, Event];

fn written() -> impl Iterator<Item = &'static Card> {
    decks::tale_cards().filter(|card| !card.blank && card.kind != Ending)
}

fn svg(staging: Option<Staging>) -> Option<String> {
    match staging.expect("a story card is staged") {
        Staging::Place { svg, .. }
        | Staging::Character { svg, .. }
        | Staging::Item { svg, .. }
        | Staging::Aspect { svg, .. } => Some(svg),
        Staging::Event { .. } => None,
    }
}

/// Stages a scene of these layers, before a backdrop with a moon of radius 7.
fn cut(kind: Kind, layers: &str) -> String {
    let scenes = format!(
        "[back]\nsky = ['night']\nlayers = [{{ circle = [99, 99, 7] }}]\n[it]\nbackdrop = 'back'\nlayers = [{layers}]"
    );
    let source = Source::new(vec![("tale/scenes/it.toml".into(), scenes)]);
    let studio = Studio::new(&source).expect("sound scenes");
    svg(studio.staging(kind, Some("it"))).expect("a picture")
}

#[test]
fn every_built_in_card_has_a_sound_picture_of_its_own_and_only_a_place_has_a_sky() {
    let mut seen = HashSet::new();
    for card in written() {
        let name = &card.label.en;
        let Some(svg) = svg(art::staging(card.kind, card.picture.as_deref())) else {
            continue;
        };
        roxmltree::Document::parse(&svg).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(
            svg.contains("<linearGradient"),
            card.kind == Place,
            "{name}"
        );
        assert!(seen.insert(svg), "{name} is staged like another card");
    }
}

#[test]
fn a_figure_leaves_its_landscape_behind() {
    let landscape = "{ hill = [240, 4, 4] }, { stars = [9, 30, 90] }, { path = 'M20 9H90V99Z' }, \
        { circle = [126, 150, 60], colour = 'light' }, { rect = [99, 9, 9, 9, 0], colour = 'far' }, \
        { circle = [99, 9, 9], stage = 'off' }";
    let subject = "{ circle = [126, 200, 11] }";
    let figure = cut(Character, &format!("{landscape}, {subject}"));
    assert_eq!(figure, cut(Character, subject));
    assert!(figure.contains(r#"r="11""#) && !figure.contains(r#"r="7""#));
}

#[test]
fn layers_marked_only_are_the_whole_figure_and_no_figure_is_empty() {
    let sign = "{ circle = [126, 99, 11], stage = 'only' }";
    let scene = format!("{{ circle = [126, 200, 30] }}, {sign}");
    assert_eq!(cut(Aspect, &scene), cut(Aspect, sign));
    assert!(cut(Item, "{ hill = [240, 4, 4] }").contains("<path"));
}

#[test]
fn a_hole_is_cut_out_of_the_figure() {
    let hole = "{ circle = [126, 99, 11], colour = 'light', stage = 'hole' }";
    let figure = cut(Character, &format!("{{ circle = [126, 99, 30] }}, {hole}"));
    assert!(figure.contains(r##"r="11" fill="#000"/></mask><g mask="##));
}

#[test]
fn a_backdrop_repeats_its_scenery_and_not_its_subject() {
    let layers = "{ hill = [240, 4, 4] }, { circle = [126, 200, 11] }, \
        { circle = [0, 0, 13], at = [60, 200], stage = 'scenery' }, { circle = [99, 9, 17], stage = 'off' }";
    let backdrop = cut(Place, layers);
    let count = |radius: u8| backdrop.matches(&format!(r#" r="{radius}""#)).count();
    assert_eq!([7, 11, 13, 17].map(count), [1, 1, 3, 0]);
    assert_eq!(backdrop.matches("<use").count(), 3, "the hill");
}

#[test]
fn a_cue_is_the_scenes_own_or_else_its_backdrops() {
    let setting = |name| match art::staging(Place, Some(name)) {
        Some(Staging::Place { setting, .. }) => setting,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        ["palace", "island"].map(setting),
        [Setting::Court, Setting::Sea]
    );
    let weather = Weather::Storm;
    assert_eq!(
        art::staging(Event, Some("storm")),
        Some(Staging::Event { weather })
    );
    let tiny = art::staging(Aspect, Some("tiny"));
    assert!(matches!(
        tiny,
        Some(Staging::Aspect {
            look: Look::Tiny,
            ..
        })
    ));
}

#[test]
fn peoples_own_cards_are_staged_with_an_icon_a_photo_or_nothing() {
    for kind in FAMILIES {
        let plain = art::staging(kind, None);
        assert_eq!(art::staging(kind, Some("\"><script>")), plain);
        let others = [
            art::staging(kind, Some("anvil")),
            art::staging(kind, Some("🦒")),
            art::staging_with_photo(kind, b"jpeg"),
        ];
        let pictures: HashSet<_> = others.into_iter().chain([plain]).filter_map(svg).collect();
        assert_eq!(pictures.len(), if kind == Event { 0 } else { 4 });
        for picture in pictures {
            roxmltree::Document::parse(&picture).expect("sound SVG");
        }
    }
    assert_eq!(art::staging(Ending, None), None);
}
