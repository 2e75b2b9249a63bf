//! The ready-made plans, as their files have them.

use builder::{LessonStep, Teaching};
use follow::curriculum::{PlannedLesson, find, plans};
use language::Lang;
use story::Fading;

fn lessons() -> impl Iterator<Item = &'static PlannedLesson> {
    plans().iter().flat_map(|plan| &plan.lessons)
}

#[test]
fn each_theme_has_six_lessons_that_tell_its_six_stories_once_from_the_easiest() {
    let decks = Vec::from_iter(plans().iter().map(|plan| plan.deck.as_str()));
    assert_eq!(decks, decks::BUILDER_THEMES);
    for plan in plans() {
        let (mut told, mut levels) = (Vec::new(), Vec::new());
        for (number, lesson) in (1..).zip(&plan.lessons) {
            assert_eq!(
                format!("builder-{}", lesson.id),
                format!("{}-{number}", plan.deck)
            );
            assert_eq!(find(&lesson.id).unwrap().1.model, lesson.model);
            let story = lesson.story(Lang::Fr).expect(&lesson.model);
            assert_eq!(story.theme.as_ref(), Some(&plan.deck));
            assert!(!told.contains(&&story.id), "{} is told twice", story.id);
            told.push(&story.id);
            levels.push(story.level);
        }
        assert_eq!(levels, [1, 1, 2, 2, 3, 3]);
    }
}

#[test]
fn a_plan_only_adds_parts_and_takes_help_away_until_a_whole_story_is_told_alone() {
    let fadings = [Fading::Pictures, Fading::Pictograms, Fading::Nothing];
    for plan in plans() {
        let parts = Vec::from_iter(plan.lessons.iter().map(|lesson| lesson.parts.0));
        assert!(parts.is_sorted() && parts.last() == Some(&9), "{parts:?}");
        let mut help = Vec::from_iter(plan.lessons.iter().map(|lesson| lesson.fading));
        help.dedup();
        assert_eq!(help, fadings, "{}", plan.deck);
    }
}

#[test]
fn every_lesson_can_be_taught_in_20_to_35_minutes_and_is_heard_before_it_is_retold() {
    for (lesson, lang) in lessons().flat_map(|lesson| Lang::ALL.map(|lang| (lesson, lang))) {
        let teaching = Teaching {
            steps: lesson.steps.iter().map(|timed| timed.step).collect(),
            fading: lesson.fading,
            model: lesson.story(lang).cloned(),
        };
        assert_eq!(teaching.clone().checked().unwrap(), teaching);
        let place = |step| teaching.steps.iter().position(|own| *own == step).unwrap();
        assert!(place(LessonStep::Listen) < place(LessonStep::Retell));
        assert!(builder_rules::Parts::ALL.contains(&lesson.parts));
        assert!((20..=35).contains(&lesson.minutes()), "{}", lesson.id);
    }
}

#[test]
fn the_texts_are_typeset_and_short_enough_for_an_adults_copy() {
    for lesson in lessons() {
        for text in [&lesson.title, &lesson.aim, &lesson.advice, &lesson.home] {
            for text in [&text.fr, &text.en] {
                assert!((5..=300).contains(&text.chars().count()), "{text}");
                let plain = ["'", " !", " ?", " :", " ;", "« ", " »"];
                assert!(!plain.iter().any(|mark| text.contains(mark)), "{text}");
            }
        }
    }
}
