use language::Lang;
use measures::{Found, FoundError};
use print::report::{Audience, Chart, Excerpt, Given, Goal, Marked, Plotted, Report, Series};
use print::{Paper, Pdf};

use crate::poppler;

fn pdf(report: &Report, paper: Paper) -> Pdf {
    print::report::pdf(std::slice::from_ref(report), "Zoé", paper, Lang::Fr).unwrap()
}

fn report(stories: usize, text: &str) -> Report {
    let date = |day: usize| format!("{:02}/03/2026", day + 1);
    let chart = |number: usize| Chart {
        title: format!("Courbe {number}"),
        decimals: 1,
        points: (0..stories)
            .map(|day| Plotted {
                date: date(day),
                value: Some(4.5 + day as f64),
                guessed: false,
            })
            .collect(),
    };
    let marked = |day: usize| Marked {
        date: date(day),
        kind: "rappel".to_owned(),
        marks: [Some(Given::Alone), Some(Given::Helped), None].repeat(3),
    };
    let excerpt = |title: &str| Excerpt {
        title: title.to_owned(),
        text: text.to_owned(),
    };
    let target = |number: usize| Found {
        word: format!("cible{number}"),
        count: number % 3,
    };
    Report {
        lang: Lang::Fr,
        name: "Zoé <b>&".to_owned(),
        picture: None,
        period: "mars".to_owned(),
        audience: Audience::Therapist,
        tally: "3 rappels".to_owned(),
        goals: Vec::new(),
        series: vec![Series {
            title: "Rappels".to_owned(),
            stories,
            utterances: 6 * stories,
            words: 40 * stories,
            guessed_cuts: 0,
            charts: (0..6).map(chart).collect(),
            stories_in_a_point: 1,
        }],
        targets: (0..stories * stories).map(target).collect(),
        errors: Vec::new(),
        parts: (0..9).map(|part| format!("Partie {part}")).collect(),
        marked: (0..stories).map(marked).collect(),
        excerpts: vec![excerpt("Première"), excerpt("Dernière")],
    }
}

#[test]
fn a_report_states_its_sample_its_figures_and_its_rules() {
    let pages = poppler::pages(&pdf(&report(3, "Le loup dort."), Paper::A4));
    for expected in [
        "Zoé <b>&",
        "3 histoires, 18 énoncés, 120 mots",
        "trop peu pour s’y fier",
        "cible1, cible2",
        "×2, cible4",
        "cible0, cible3, cible6.",
        "4,5",
        "6,5",
        "Le loup dort.",
        "aucun diagnostic",
        "fait deux mots",
    ] {
        assert!(pages[0].contains(expected), "{expected} in {pages:?}");
    }
    assert!(!pages[0].contains("[…]"));
}

#[test]
fn many_long_stories_still_make_one_page_with_nothing_over_the_rules() {
    for (paper, goals) in [
        (Paper::A4, 0),
        (Paper::A4, 3),
        (Paper::Letter, 0),
        (Paper::Letter, 3),
    ] {
        let mut report = report(24, &"Le loup dort. ".repeat(7_000));
        (
            report.series[0].guessed_cuts,
            report.series[0].stories_in_a_point,
            report.errors,
        ) = (3, 2, vec![prendu(); 90]);
        report.series[0].charts.push(Chart {
            title: "Erreurs".to_owned(),
            decimals: 1,
            points: Vec::new(),
        });
        let goal = |_| Goal {
            aim: "Employer un mot très long ".repeat(4),
            tries: vec![Given::Alone; 5],
            standing: "Atteint".to_owned(),
        };
        report.goals = (0..goals).map(goal).collect();
        let pdf = pdf(&report, paper);
        let pages = poppler::pages(&pdf);
        assert_eq!(pages.len(), 1);
        assert!(!pages[0].contains("trop peu"));
        let words = poppler::words(&pdf, 1);
        let height = |text: &str| {
            words
                .iter()
                .filter(|word| word.text.starts_with(text))
                .map(|word| word.middle[1])
                .reduce(f32::max)
                .unwrap()
        };
        // The excerpts give up their room to goals.
        assert!(goals > 0 || height("Première") + 25.0 < height("[…]"));
        assert!(height("[…]") + 4.0 < height("observations"));
    }
}

#[test]
fn a_report_with_no_story_is_still_a_page() {
    let pages = poppler::pages(&pdf(&report(0, ""), Paper::A4));
    assert!(pages[0].contains("Pas assez de texte"));
    assert!(!pages[0].contains("Partie"));
}

fn prendu() -> FoundError {
    FoundError {
        word: "prendu".to_owned(),
        target: "pris".to_owned(),
        count: 2,
    }
}

#[test]
fn errors_are_listed_and_what_rests_on_guessed_cuts_is_starred() {
    let mut report = report(3, "Le loup dort.");
    assert!(!poppler::pages(&pdf(&report, Paper::A4))[0].contains('*'));
    (report.series[0].guessed_cuts, report.errors) = (4, vec![prendu()]);
    report.series[0].charts[1].points[2].guessed = true;
    let pages = poppler::pages(&pdf(&report, Paper::A4));
    for expected in ["18 énoncés*", "6,5*", "devinées", "prendu (pris)"] {
        assert!(pages[0].contains(expected), "{expected} in {pages:?}");
    }
}
