//! What a sheet says in our own words. Steps and parts are named as on the screen.

use builder::LessonStep;
use builder_rules::Parts;
use language::Lang;
use rules::Part;
use story::Fading;

use crate::curriculum::{Plan, PlannedLesson};

fn say<T>(lang: Lang, fr: T, en: T) -> T {
    match lang {
        Lang::Fr => fr,
        Lang::En => en,
    }
}

pub fn series(plan: &Plan, planned: &PlannedLesson, lang: Lang) -> String {
    let earlier = (plan.lessons.iter()).take_while(|lesson| lesson.id != planned.id);
    let (number, count) = (earlier.count() + 1, plan.lessons.len());
    let (lesson, of) = say(lang, ("séance", "sur"), ("lesson", "of"));
    let theme = plan.title.get(lang);
    format!("Veillée · {theme} · {lesson} {number} {of} {count}")
}

pub fn parts(parts: Parts, lang: Lang) -> String {
    let names = [
        (Part::Time, "temps", "time"),
        (Part::Place, "lieu", "place"),
        (Part::Character, "personnage", "character"),
        (Part::Problem, "problème", "problem"),
        (Part::Reaction, "réaction", "reaction"),
        (Part::Goal, "but", "goal"),
        (Part::Attempt, "tentative", "attempt"),
        (Part::Solution, "solution", "solution"),
        (Part::Outcome, "résultat", "outcome"),
    ];
    let names = names.into_iter().filter(|(part, ..)| parts.has(*part));
    let names = Vec::from_iter(names.map(|(_, fr, en)| say(lang, fr, en)));
    let lead = say(lang, "parties\u{a0}:", "parts:");
    format!("{} {lead} {}", names.len(), names.join(", "))
}

/// Its name, and what is done in it.
pub fn step(step: LessonStep, fading: Fading, lang: Lang) -> (&'static str, &'static str) {
    let (fr, en) = match (step, fading) {
        (LessonStep::Words, _) => (
            ("Les mots", "Montrer chaque image, dire son mot, le mimer."),
            ("The words", "Show each picture, say its word, act it out."),
        ),
        (LessonStep::Listen, _) => (
            (
                "Écouter",
                "Entendre l’histoire, avec le geste que l’écran montre pour chaque partie.",
            ),
            (
                "Listen",
                "Hear the story, with the gesture that the screen shows for each part.",
            ),
        ),
        (LessonStep::Order, _) => (
            (
                "Dans l’ordre",
                "Montrer à tour de rôle l’image qui vient ensuite.",
            ),
            (
                "In order",
                "Take turns to point at the picture that comes next.",
            ),
        ),
        (LessonStep::Questions, _) => (
            ("Les questions", "Répondre en parlant ou en montrant."),
            ("Questions", "Answer by talking or by pointing."),
        ),
        (LessonStep::Retell, Fading::Pictures) => (
            (
                "Raconter, avec les images",
                "Chaque enfant redit l’histoire, image après image.",
            ),
            (
                "Retell, with the pictures",
                "Each child tells the story, picture by picture.",
            ),
        ),
        (LessonStep::Retell, Fading::Pictograms) => (
            (
                "Raconter, avec les pictogrammes",
                "Chaque enfant redit l’histoire, partie après partie.",
            ),
            (
                "Retell, with the pictograms",
                "Each child tells the story, part by part.",
            ),
        ),
        (LessonStep::Retell, Fading::Nothing) => (
            (
                "Raconter, sans aide",
                "Chaque enfant redit l’histoire de mémoire.",
            ),
            (
                "Retell, with no help",
                "Each child tells the story from memory.",
            ),
        ),
        (LessonStep::Invent, _) => (
            (
                "Inventer",
                "Chaque enfant reçoit des cartes et en fait une histoire.",
            ),
            (
                "Invent",
                "Each child gets cards, and makes a story of them.",
            ),
        ),
    };
    say(lang, fr, en)
}
