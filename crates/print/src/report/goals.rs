//! A line for each of the child's goals, with a disc for each of the latest tries.

use super::{GAP, Report, WASH, grid};
use crate::drawing::{Drawing, fill};
use crate::paper::{Area, area};
use crate::text::Text;
use crate::theme::{Theme, say};

const ROW: f32 = 14.0;
const TRIES: f32 = 6.0 * ROW;
const STANDING: f32 = 115.0;

/// Returns where they end.
pub fn draw(page: &mut Drawing, report: &Report, room: Area, theme: &Theme) -> f32 {
    if report.goals.is_empty() {
        return room.y - GAP;
    }
    let row = |index: usize| room.band(room.y + index as f32 * ROW, ROW);
    let title = say(report.lang, "Ses objectifs", "Goals");
    page.paragraph(title, row(0), theme.heading(10.0));
    let tries = room.right() - STANDING - TRIES;
    let latest = say(
        report.lang,
        "derniers essais\u{a0}: disque plein, réussi\u{a0}; à moitié, en chemin",
        "latest tries: a full disc is met, a half one on the way",
    );
    page.paragraph(
        latest,
        area(tries + 3.0, room.y + 3.0, TRIES + STANDING, ROW),
        theme.note(7.0),
    );
    for (index, goal) in report.goals.iter().enumerate() {
        let band = row(index + 1);
        if index % 2 == 0 {
            page.rectangle(band, 3.0, &fill(WASH));
        }
        let aim = area(band.x + 4.0, band.y + 2.0, tries - band.x - 8.0, ROW - 2.0);
        let (lines, style) = Text::new(&goal.aim, theme.regular).fit(aim, theme.body(8.5));
        for (at, line) in lines.into_iter().enumerate() {
            let height = style.line_height();
            page.line(line, aim.band(aim.y + at as f32 * height, height), style);
        }
        for (at, given) in goal.tries.iter().enumerate() {
            let place = area(tries + at as f32 * ROW, band.y, ROW, ROW);
            grid::mark(page, *given, place, theme);
        }
        let standing = area(tries + TRIES, band.y + 2.0, STANDING, ROW);
        page.paragraph(&goal.standing, standing, theme.body(8.5));
    }
    row(report.goals.len()).bottom()
}
