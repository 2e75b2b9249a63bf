//! The family's slip, which makes sense once it is cut off.

use super::Sheet;
use super::column::{Column, GAP, look};
use crate::drawing::{path, stroke};
use crate::theme::{RULED, say};

/// The most that a model has.
const PICTURES: usize = 9;

/// With nothing to do and no story to retell, it has no height.
pub fn draw(sheet: &Sheet, width: f32) -> Column {
    let (lang, mut slip) = (sheet.lang, Column::new(width));
    if sheet.home.is_empty() && sheet.model.is_none() {
        return slip;
    }
    let dashes = format!(r#"{} stroke-dasharray="5 4""#, stroke(RULED, 1.0));
    let cut = path(&format!("M0 1H{width}"), &dashes);
    slip.drawing.shapes(slip.next(2.0), &cut);
    slip.height = 2.0;
    slip.heading(say(lang, "À la maison", "At home"));
    slip.text(&sheet.home, look().body(10.0));
    let Some(model) = &sheet.model else {
        return slip;
    };
    slip.height += GAP / 2.0;
    let title = &model.title;
    if model.parts.iter().any(|page| page.picture.is_some()) {
        slip.body(&say(
            lang,
            format!("Avec ces images, votre enfant peut vous raconter «\u{a0}{title}\u{a0}», en parlant ou en montrant, dans la langue de son choix."),
            format!("With these pictures, your child can tell you “{title}”, by talking or by pointing, in any language."),
        ));
        slip.height += GAP / 2.0;
        let pages = (1..).zip(&model.parts);
        let pages = pages.map(|(number, page)| (&page.picture, format!("{number}")));
        slip.pictures(&Vec::from_iter(pages), PICTURES);
    } else {
        slip.body(&say(
            lang,
            format!("Votre enfant peut vous raconter «\u{a0}{title}\u{a0}»."),
            format!("Your child can tell you “{title}”."),
        ));
    }
    if !model.words.is_empty() {
        let words = Vec::from_iter(model.words.iter().map(|word| word.label.as_str()));
        let lead = say(lang, "Les mots à réemployer\u{a0}:", "Words to use again:");
        slip.body(&format!("{lead} {}", words.join(" · ")));
    }
    slip
}
