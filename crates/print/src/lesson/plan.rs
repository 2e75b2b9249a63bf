//! The adult's share of the sheet.

use decks::{ModelStory, StoryPart};
use language::Lang;

use super::column::{Column, GAP, WASH, look};
use super::{Sheet, Step};
use crate::drawing::fill;
use crate::paper::area;
use crate::theme::say;

const COVER: f32 = 62.0;
const GUTTER: f32 = 18.0;
const SUN: &str = "#fff3d1";

pub fn draw(sheet: &Sheet, width: f32) -> Column {
    let lang = sheet.lang;
    let mut page = Column::new(width);
    heading(&mut page, sheet);
    page.boxed(say(lang, "Objectif", "Aim"), &sheet.aim, SUN);
    page.height += GAP;
    let half = (width - GUTTER) / 2.0;
    let mut left = Column::new(if sheet.model.is_some() { half } else { width });
    steps(&mut left, sheet);
    words(&mut left, sheet);
    let right = (sheet.model.iter()).map(|model| (half + GUTTER, story(model, lang, half)));
    page.row([(0.0, left)].into_iter().chain(right));
    page.boxed(say(lang, "Conseil", "Advice"), &sheet.advice, WASH);
    page.height += GAP;
    page
}

fn heading(page: &mut Column, sheet: &Sheet) {
    let mut parts = sheet.model.iter().flat_map(|model| &model.parts);
    let hero = parts.find(|page| page.part == StoryPart::Character);
    let mut indent = 0.0;
    if let Some(hero) = hero.filter(|hero| hero.picture.is_some()) {
        page.picture(&hero.picture, area(0.0, 0.0, COVER, COVER));
        indent = COVER + GAP;
    }
    let mut titles = Column::new(page.width - indent);
    titles.text(&sheet.series, look().note(10.0));
    titles.text(&sheet.title, look().heading(21.0));
    titles.text(&sheet.set_up, look().note(9.5));
    page.row([(indent, titles)]);
    if indent > 0.0 {
        page.height = page.height.max(COVER);
    }
}

fn steps(column: &mut Column, sheet: &Sheet) {
    let total: u16 = sheet.steps.iter().map(|step| step.minutes).sum();
    column.heading(&say(
        sheet.lang,
        format!("Déroulé\u{a0}: environ {total} minutes à quatre"),
        format!("Steps: about {total} minutes with four children"),
    ));
    for Step { name, how, minutes } in &sheet.steps {
        column.height += 3.0;
        let badge = area(0.0, column.height, 38.0, 15.0);
        column.drawing.rectangle(badge, 7.5, &fill(SUN));
        let minutes = format!("{minutes}\u{a0}min");
        column.drawing.label(&minutes, badge, look().body(8.5));
        let indent = badge.width + 7.0;
        let mut text = Column::new(column.width - indent);
        text.text(name, look().heading(10.0).colour(look().ink));
        text.text(how, look().body(9.0));
        column.row([(indent, text)]);
    }
}

fn words(column: &mut Column, sheet: &Sheet) {
    let words = sheet.model.iter().flat_map(|model| &model.words);
    let words = Vec::from_iter(words.map(|word| (&word.picture, word.label.clone())));
    if words.is_empty() && sheet.targets.is_empty() {
        return;
    }
    column.heading(say(sheet.lang, "Les mots", "Words"));
    column.pictures(&words, if words.len() > 8 { 6 } else { 4 });
    if !sheet.targets.is_empty() {
        let lead = say(sheet.lang, "À faire employer\u{a0}:", "Listen for:");
        let (open, close) = (
            say(sheet.lang, "«\u{a0}", "“"),
            say(sheet.lang, "\u{a0}»", "”"),
        );
        let quoted = sheet
            .targets
            .iter()
            .map(|word| format!("{open}{word}{close}"));
        column.body(&format!("{lead} {}.", Vec::from_iter(quoted).join(", ")));
    }
}

fn story(model: &ModelStory, lang: Lang, width: f32) -> Column {
    let mut column = Column::new(width);
    column.heading(&model.title);
    for (number, page) in (1..).zip(&model.parts) {
        let (mut margin, mut text) = (Column::new(12.0), Column::new(width - 12.0));
        margin.text(&format!("{number}"), look().note(9.5));
        text.body(&page.text);
        column.row([(0.0, margin), (12.0, text)]);
        column.height += 1.5;
    }
    if !model.questions.is_empty() {
        column.heading(say(lang, "Les questions", "Questions"));
    }
    for question in &model.questions {
        column.body(&question.text);
        if let Some(answer) = question.choices.get(question.answer) {
            column.text(&answer.label, look().note(9.0));
        }
        column.height += 2.0;
    }
    column
}
