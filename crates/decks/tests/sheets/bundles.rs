use crate::files::{faults, refusal, zip};
use decks::{Cause, Deck, GameKind, Kind, Photos, art, built_in, bundle, import};

const JPEG: &[u8] = b"\xff\xd8\xff\xe0";

fn deck_with_photo() -> Deck {
    let mut deck = built_in("tale-extra").unwrap().clone();
    deck.cards[1].picture = Some("upload:abc1".into());
    deck.cards[2].picture = Some("upload:abc1".into());
    deck
}

fn photos(hash: &str, bytes: &[u8]) -> Photos {
    Photos::from([(hash.to_owned(), bytes.to_vec())])
}

pub fn bundled(name: &str, deck: &Deck, photos: &Photos) -> Vec<u8> {
    let mut zip = bundle::Writer::begin(std::io::Cursor::new(Vec::new()), name, deck).unwrap();
    for (hash, jpeg) in photos {
        zip.add_photo(hash, jpeg).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_bundle_keeps_its_name_both_languages_and_only_its_own_photos() {
    let mut all = photos("abc1", JPEG);
    all.extend(photos("other", JPEG));
    let imported = import(&bundled("Été", &deck_with_photo(), &all), None).unwrap();
    assert_eq!(imported.deck, deck_with_photo());
    assert_eq!(imported.name.as_deref(), Some("Été"));
    assert_eq!(imported.photos, photos("abc1", JPEG));
}

#[test]
fn a_bundle_is_checked_like_any_deck() {
    let mut deck = deck_with_photo();
    deck.cards[0].kind = Kind::Time;
    let file = bundled("", &deck, &photos("abc1", b"<svg/>"));
    assert_eq!(
        faults(&file),
        ["1:kind_of_other_game", "2:bad_photo", "3:bad_photo"]
    );
    let refused = import(&file, Some(GameKind::Builder)).unwrap_err();
    assert_eq!(
        refused[0].cause,
        Cause::OtherGame {
            game: GameKind::Tale
        }
    );
}

#[test]
fn a_later_version_asks_for_an_update() {
    assert_eq!(
        refusal(zip(&[("veillee-deck.json", br#"{"version":2}"#)])),
        Cause::NewerVersion
    );
}

#[test]
fn a_hash_is_never_a_path() {
    assert_eq!(decks::upload_of("upload:../secret"), None);
}

#[test]
fn every_kind_of_card_shows_a_photo() {
    for game in [GameKind::Tale, GameKind::Builder] {
        for kind in game.kinds() {
            let svg = art::face_with_photo(game, kind, false, JPEG);
            let document = roxmltree::Document::parse(&svg).unwrap();
            let image = document
                .descendants()
                .find(|node| node.has_tag_name("image"))
                .unwrap();
            assert_eq!(
                image.attribute("href"),
                Some("data:image/jpeg;base64,/9j/4A==")
            );
        }
    }
}
