//! How much speech a series rests on, and how far it can be trusted.

use language::Lang;
use measures::STEADY_SAMPLE;

use super::{Audience, GUESSED, Report, Series};
use crate::drawing::Drawing;
use crate::paper::Area;
use crate::theme::{Theme, say};

/// Returns where it ends.
pub fn draw(
    page: &mut Drawing,
    report: &Report,
    series: &Series,
    room: Area,
    theme: &Theme,
) -> f32 {
    let y = page.paragraph(&series.title, room, theme.heading(10.0));
    let mut text = size(series, report.lang);
    text += &match report.audience {
        Audience::Parents => for_parents(series, report.lang),
        Audience::Therapist => for_a_therapist(series, report.lang),
    };
    if series.guessed_cuts > 0 {
        text += say(
            report.lang,
            " *\u{a0}Estimation\u{a0}: des coupes entre énoncés ont été devinées.",
            " *\u{a0}An estimate: some cuts between utterances were guessed.",
        );
    }
    page.paragraph(&text, room.band(y, 40.0), theme.body(9.0).leading(1.3))
}

fn size(series: &Series, lang: Lang) -> String {
    let count = |number: usize, fr: &str, en: [&str; 2]| match lang {
        Lang::Fr => format!("{number} {fr}{}", if number > 1 { "s" } else { "" }),
        Lang::En => format!("{number} {}", en[usize::from(number != 1)]),
    };
    format!(
        "{} {}, {}{}, {}. ",
        say(lang, "Échantillon\u{a0}:", "Sample:"),
        count(series.stories, "histoire", ["story", "stories"]),
        count(series.utterances, "énoncé", ["utterance", "utterances"]),
        if series.guessed_cuts > 0 { GUESSED } else { "" },
        count(series.words, "mot", ["word", "words"]),
    )
}

fn for_parents(series: &Series, lang: Lang) -> String {
    match series.charts.is_empty() {
        true => say(
            lang,
            format!(
                "C’est encore trop peu pour dessiner une évolution\u{a0}: il faut deux fois {STEADY_SAMPLE} énoncés."
            ),
            format!(
                "That is still too little to show a trend: it takes twice {STEADY_SAMPLE} utterances."
            ),
        ),
        false => say(
            lang,
            format!("Chaque point réunit au moins {STEADY_SAMPLE} énoncés."),
            format!("Each point rests on at least {STEADY_SAMPLE} utterances."),
        ),
    }
}

fn for_a_therapist(series: &Series, lang: Lang) -> String {
    let mut text = match series.utterances < STEADY_SAMPLE {
        true => say(
            lang,
            format!("C’est trop peu pour s’y fier\u{a0}: il faut environ {STEADY_SAMPLE} énoncés."),
            format!("That is too small to rely on: about {STEADY_SAMPLE} utterances are needed."),
        ),
        false => say(
            lang,
            "Une histoire seule est un petit échantillon\u{a0}: regardez la tendance.",
            "One story alone is a small sample: look at the trend.",
        )
        .to_owned(),
    };
    let pooled = series.stories_in_a_point;
    if pooled > 1 {
        text += &say(
            lang,
            format!(" Chaque point est la moyenne de {pooled} histoires au plus."),
            format!(" Each point is the mean of up to {pooled} stories."),
        );
    }
    if series.guessed_cuts > 0 {
        text += say(
            lang,
            " Un point carré est une estimation.",
            " A square point is an estimate.",
        );
    }
    text
}
