//! The parts of a story, by date. The marks differ in shape, so a photocopy keeps them apart.

use super::{Given, Report, WASH};
use crate::drawing::{Drawing, fill, path, stroke};
use crate::paper::{Area, area};
use crate::theme::{Theme, say};

const MOST_COLUMNS: usize = 10;
const ROW: f32 = 13.0;
/// For the kind of each story, over its date.
const KINDS: f32 = 6.0;
const NAMES: f32 = 110.0;
const WIDEST_COLUMN: f32 = 70.0;

/// Returns where it ends. With no marks there is no grid.
pub fn draw(page: &mut Drawing, report: &Report, room: Area, theme: &Theme) -> f32 {
    let shown = &report.marked[report.marked.len().saturating_sub(MOST_COLUMNS)..];
    if shown.is_empty() {
        return room.y - super::GAP;
    }
    let width = ((room.width - NAMES) / shown.len() as f32).min(WIDEST_COLUMN);
    let row = |index: usize| room.band(room.y + KINDS + index as f32 * ROW, ROW);
    let cell = |column: usize, index: usize| {
        area(
            room.x + NAMES + column as f32 * width,
            row(index).y,
            width,
            ROW,
        )
    };
    let title = say(report.lang, "Les parties du récit", "Parts of the story");
    page.paragraph(title, row(0), theme.heading(10.0));
    for (index, part) in report.parts.iter().enumerate() {
        let band = row(index + 1);
        if index % 2 == 0 {
            page.rectangle(band, 3.0, &fill(WASH));
        }
        page.paragraph(
            part,
            area(band.x + 4.0, band.y + 2.0, NAMES, ROW),
            theme.body(8.5),
        );
    }
    for (column, story) in shown.iter().enumerate() {
        page.label(
            &story.date,
            cell(column, 0).centred(width - 6.0, ROW - 3.0),
            theme.note(7.0),
        );
        let over = cell(column, 0).band(room.y - 1.0, 9.0);
        page.label(&story.kind, over, theme.note(6.5));
        for (index, given) in story.marks.iter().enumerate() {
            if let Some(given) = given {
                mark(page, *given, cell(column, index + 1), theme);
            }
        }
    }
    let legend = row(report.parts.len() + 1);
    let names = [
        (Given::Alone, say(report.lang, "sans aide", "given alone")),
        (
            Given::Helped,
            say(report.lang, "avec aide", "given with help"),
        ),
        (Given::Absent, say(report.lang, "absent", "absent")),
    ];
    for (index, (given, name)) in names.into_iter().enumerate() {
        let x = legend.x + NAMES + index as f32 * 90.0;
        mark(page, given, area(x, legend.y + 3.0, ROW, ROW), theme);
        page.paragraph(
            name,
            area(x + ROW + 2.0, legend.y + 5.5, 74.0, ROW),
            theme.note(8.0),
        );
    }
    legend.bottom() + 3.0
}

pub fn mark(page: &mut Drawing, given: Given, place: Area, theme: &Theme) {
    let (x, y, r) = (place.middle(), place.y + place.height / 2.0, 4.2);
    let disc = |paint: &str| format!(r#"<circle cx="{x}" cy="{y}" r="{r}" {paint}/>"#);
    let inside = match given {
        Given::Absent => String::new(),
        Given::Helped => path(
            &format!("M{x} {}a{r} {r} 0 0 0 0 {}z", y - r, 2.0 * r),
            &fill(theme.accent),
        ),
        Given::Alone => disc(&fill(theme.accent)),
    };
    page.shapes(place, &(inside + &disc(&stroke(theme.accent, 0.9))));
}
