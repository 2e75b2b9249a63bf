//! The model stories: ours, and what is asked of anyone's.

use decks::limits::model as most;
use decks::{
    GameKind, ModelFault, ModelStory, QuestionKind, Source, StoryPart, art, built_in, models,
};
use language::Lang;
use std::collections::BTreeSet;

fn every_story() -> impl Iterator<Item = &'static ModelStory> {
    Lang::ALL.into_iter().flat_map(models::all)
}

fn length(story: &ModelStory) -> usize {
    let words = story.parts.iter().flat_map(|part| part.text.split(' '));
    words.count()
}

#[test]
fn each_theme_has_two_stories_at_each_level() {
    for lang in Lang::ALL {
        let stories = models::all(lang);
        let ids = BTreeSet::from_iter(stories.iter().map(|story| &story.id));
        assert_eq!((stories.len(), ids.len()), (24, 24));
        for theme in stories.chunk_by(|one, next| one.theme == next.theme) {
            assert!(built_in(theme[0].theme.as_deref().unwrap()).is_some());
            let levels = Vec::from_iter(theme.iter().map(|story| story.level));
            assert_eq!(levels, [1, 1, 2, 2, 3, 3]);
        }
    }
}

#[test]
fn a_story_is_longer_than_any_of_the_level_below() {
    for story in every_story() {
        let mut below = (models::all(story.lang).iter()).filter(|other| other.level < story.level);
        let is_longer = below.all(|other| length(other) < length(story));
        assert!(is_longer, "{}", story.title);
    }
}

#[test]
fn a_story_has_nine_parts_four_words_and_a_question_of_each_kind() {
    use QuestionKind::*;
    for story in every_story() {
        let parts = Vec::from_iter(story.parts.iter().map(|part| part.part));
        let kinds = Vec::from_iter(story.questions.iter().map(|question| question.kind));
        assert_eq!(parts, StoryPart::ALL, "{}", story.title);
        assert_eq!(kinds, [Fact, Cause, Feeling], "{}", story.title);
        assert_eq!(story.words.len(), 4, "{}", story.title);
    }
}

#[test]
fn every_picture_is_drawn_and_no_two_parts_or_choices_share_one() {
    for story in models::all(Lang::Fr) {
        for name in story.pictures() {
            assert!(art::has_picture(GameKind::Builder, name), "{name}");
        }
        let drawn = |name: &Option<String>| art::unframed(decks::Kind::Place, name.as_deref());
        let parts = BTreeSet::from_iter(story.parts.iter().map(|part| drawn(&part.picture)));
        assert_eq!(parts.len(), 9, "{}", story.title);
        for question in &story.questions {
            let choices = BTreeSet::from_iter(question.choices.iter().map(|one| &one.picture));
            assert_eq!(choices.len(), 3, "{}", question.text);
        }
    }
}

#[test]
fn the_answer_is_the_first_of_the_file_wherever_it_is_shown() {
    let answers = |lang| {
        let questions = &models::find("polar-egg", lang).unwrap().questions;
        Vec::from_iter((questions.iter()).map(|one| one.choices[one.answer].label.as_str()))
    };
    assert_eq!(
        answers(Lang::Fr),
        ["Un œuf", "Pour rattraper l’œuf", "La peur"]
    );
    assert_eq!(answers(Lang::En), ["An egg", "To catch the egg", "Scared"]);
}

#[test]
fn always_pointing_at_one_side_gets_under_half_right() {
    let questions = || models::all(Lang::Fr).iter().flat_map(|one| &one.questions);
    for side in 0..3 {
        let right = questions().filter(|one| one.answer == side).count();
        assert!(right * 2 < questions().count(), "{side}: {right}");
    }
}

#[test]
fn an_own_story_may_be_one_part_and_is_trimmed() {
    let mut story = models::all(Lang::Fr)[0].clone();
    story.title = " Le loup\n".into();
    story.parts.truncate(1);
    story.words.clear();
    story.questions.clear();
    assert_eq!(story.checked().unwrap().title, "Le loup");
}

#[test]
fn a_story_that_is_not_whole_or_too_large_is_refused() {
    let fault = |spoil: fn(&mut ModelStory)| {
        let mut story = models::all(Lang::Fr)[0].clone();
        spoil(&mut story);
        story.checked().unwrap_err()
    };
    use ModelFault::*;
    assert_eq!(fault(|story| story.id = "a".repeat(101)), Name);
    assert_eq!(fault(|story| story.title = " ".into()), Title);
    assert_eq!(fault(|story| story.level = 4), Level);
    assert_eq!(fault(|story| story.parts.clear()), Parts);
    assert_eq!(fault(|story| story.parts[1].part = StoryPart::Time), Parts);
    let long = |story: &mut ModelStory| story.parts[0].text = "é".repeat(most::PART + 1);
    assert_eq!(fault(long), Parts);
    assert_eq!(fault(|story| story.words[0].label.clear()), Words);
    assert_eq!(fault(|story| story.questions[0].answer = 3), Questions);
    let lone = |story: &mut ModelStory| story.questions[0].choices.truncate(1);
    assert_eq!(fault(lone), Questions);
}

#[test]
fn a_mistake_in_a_file_names_its_story() {
    let cards = include_str!("../../../decks/builder/cards.toml");
    let stories = include_str!("../../../decks/models/stories/polar.toml");
    let source = Source::new(vec![
        ("builder/cards.toml".into(), cards.into()),
        (
            "models/stories/polar.toml".into(),
            stories.replace("\"fear\"", "\"dread\""),
        ),
    ]);
    assert_eq!(
        models::read(&source, Lang::Fr).unwrap_err().to_string(),
        "models/stories/polar.toml, polar-egg: no feeling has the picture \"dread\""
    );
}
