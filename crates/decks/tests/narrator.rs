//! The narrator's clips, which `scripts/narrator` makes. `web/tools/narrator` checks the rest of them.

use decks::{BUILT_IN, built_in, models};
use language::Lang;
use serde_json::{Value, json};

fn index() -> Value {
    serde_json::from_str(include_str!("../../../narrator/clips/index.json")).unwrap()
}

#[test]
fn every_built_in_card_has_a_clip() {
    let index = index();
    let mut silent = Vec::new();
    for deck in BUILT_IN.iter().map(|name| built_in(name).unwrap()) {
        let script = &index[json!(deck.game).as_str().unwrap()];
        for card in deck.cards.iter().filter(|card| !card.blank) {
            let labels = [("fr", &card.label.fr), ("en", &card.label.en)];
            silent.extend(
                labels
                    .into_iter()
                    .filter(|(lang, label)| script[lang][label].is_null()),
            );
        }
    }
    assert!(silent.is_empty(), "run scripts/narrator for {silent:?}");
}

#[test]
fn all_the_words_of_every_model_story_have_a_clip() {
    let index = index();
    let mut silent = Vec::new();
    for story in Lang::ALL.into_iter().flat_map(models::all) {
        let clips = &index["models"][json!(story.lang).as_str().unwrap()];
        let texts = (story.parts.iter().map(|part| &part.text))
            .chain(story.questions.iter().map(|question| &question.text))
            .chain(story.pictured().map(|pictured| &pictured.label))
            .chain([&story.title]);
        silent.extend(texts.filter(|text| clips[text].is_null()));
    }
    assert!(silent.is_empty(), "run scripts/narrator for {silent:?}");
}
