use decks::Kind;
use language::{Family, Lang};
use referee::Element;

#[test]
fn the_referee_knows_every_story_card_in_both_languages() {
    let mut known = 0;
    for card in decks::tale_cards().filter(|card| !card.blank) {
        let family = match card.kind {
            Kind::Character => Family::Character,
            Kind::Item => Family::Item,
            Kind::Place => Family::Place,
            Kind::Aspect => Family::Aspect,
            Kind::Event => Family::Event,
            _ => continue,
        };
        for lang in Lang::ALL {
            let label = card.label.get(lang);
            assert!(Element::new(label, family, &[], lang).is_known(), "{label}");
        }
        known += 1;
    }
    assert_eq!(known, 180);
}
