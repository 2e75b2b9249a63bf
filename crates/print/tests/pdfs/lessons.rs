use decks::limits::model as most;
use decks::{ModelStory, Photos};
use language::Lang;
use print::lesson::{Sheet, Step};
use print::{Paper, Pdf};

use crate::poppler::{pages, words};

fn sheet(model: Option<ModelStory>) -> Sheet {
    Sheet {
        lang: Lang::Fr,
        series: String::new(),
        title: "Lundi <b>&".into(),
        set_up: String::new(),
        aim: String::new(),
        steps: vec![step("Inventer")],
        advice: String::new(),
        model,
        targets: Vec::new(),
        home: String::new(),
    }
}

fn step(name: &str) -> Step {
    Step {
        name: name.into(),
        how: "Chacun son tour.".into(),
        minutes: 7,
    }
}

fn only_page(pdf: &Pdf) -> String {
    let [page] = pages(pdf).try_into().unwrap();
    page
}

#[test]
fn a_bare_lesson_has_no_empty_heading() {
    let page = only_page(&sheet(None).pdf(&Photos::new(), Paper::A4).unwrap());
    assert!(
        page.contains("Lundi <b>&") && page.contains("7 minutes"),
        "{page}"
    );
    for heading in ["Objectif", "Conseil", "Les mots", "maison"] {
        assert!(!page.contains(heading), "{heading}");
    }
}

#[test]
fn the_longest_lesson_is_whole_and_inside_the_margins_of_one_page() {
    let long = |length: usize| "mot ".repeat(length / 4 - 1) + "FIN";
    let mut model = decks::models::all(Lang::Fr)[0].clone();
    for part in &mut model.parts {
        part.text = long(most::PART);
    }
    model.words = vec![model.words[0].clone(); most::WORDS];
    model.questions[0].text = long(most::QUESTION);
    model.questions = vec![model.questions[0].clone(); most::QUESTIONS];
    let ends = model.parts.len() + most::QUESTIONS + 40 + 2;
    let sheet = Sheet {
        aim: long(300),
        home: long(300),
        steps: (0..6).map(|_| step("Raconter")).collect(),
        targets: vec![long(most::LABEL); 40],
        ..sheet(Some(model))
    };
    let pdf = sheet.pdf(&Photos::new(), Paper::Letter).unwrap();
    assert_eq!(only_page(&pdf).matches("FIN").count(), ends);
    for word in words(&pdf, 1) {
        assert!(word.left > 12.0 && word.right < 204.0, "{word:?}");
        assert!((12.0..267.0).contains(&word.middle[1]), "{word:?}");
    }
}
