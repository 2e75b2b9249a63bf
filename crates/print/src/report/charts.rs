//! Small line charts, in one row or two. Each starts from zero and states its first and last values.

use language::Lang;

use super::{Chart, GAP, GUESSED, Plotted, Series, WASH};
use crate::drawing::{Drawing, fill, path, stroke};
use crate::paper::{Area, area};
use crate::theme::{RULED, Theme, say};

const FEWEST_IN_A_ROW: usize = 3;
const HEIGHT: f32 = 84.0;
/// Of the narrower ones, which leave room for the list of errors.
const LESSER_HEIGHT: f32 = 74.0;

/// Returns where they end.
pub fn draw(page: &mut Drawing, series: &Series, lang: Lang, room: Area, theme: &Theme) -> f32 {
    let in_a_row = series.charts.len().div_ceil(2).max(FEWEST_IN_A_ROW);
    let width = (room.width - GAP * (in_a_row - 1) as f32) / in_a_row as f32;
    let height = if in_a_row > FEWEST_IN_A_ROW {
        LESSER_HEIGHT
    } else {
        HEIGHT
    };
    let mut end = room.y - GAP;
    for (index, chart) in series.charts.iter().enumerate() {
        let (row, column) = ((index / in_a_row) as f32, (index % in_a_row) as f32);
        let place = area(
            room.x + column * (width + GAP),
            room.y + row * (height + GAP),
            width,
            height,
        );
        page.rectangle(place, 8.0, &fill(WASH));
        one(page, chart, place.inset(6.0), lang, theme);
        end = place.bottom();
    }
    end
}

/// The points that have a value, each with how far along the chart it stands, from 0 to 1.
fn placed(chart: &Chart) -> Vec<(f32, &Plotted, f64)> {
    let along = |index: usize| match chart.points.len() {
        1 => 0.5,
        count => index as f32 / (count - 1) as f32,
    };
    let points = chart.points.iter().enumerate();
    points
        .filter_map(|(index, point)| Some((along(index), point, point.value?)))
        .collect()
}

fn one(page: &mut Drawing, chart: &Chart, place: Area, lang: Lang, theme: &Theme) {
    page.label(&chart.title, place.band(place.y, 12.0), theme.heading(9.5));
    let plot = area(
        place.x + 22.0,
        place.y + 28.0,
        place.width - 44.0,
        place.height - 41.0,
    );
    let points = placed(chart);
    if points.is_empty() {
        let none = say(lang, "Pas assez de texte", "Not enough text");
        return page.label(none, plot, theme.note(8.5));
    }
    let top = points
        .iter()
        .map(|point| point.2)
        .fold(f64::EPSILON, f64::max);
    let last = points.len() - 1;
    let at = |index: usize| {
        let (along, _, value) = points[index];
        let up = (value / top) as f32;
        (
            plot.x + along * plot.width,
            plot.bottom() - up * plot.height,
        )
    };
    let axis = format!(
        "M{} {}H{}",
        place.x + 4.0,
        plot.bottom(),
        place.right() - 4.0
    );
    let corners: Vec<String> = (0..=last)
        .map(at)
        .map(|(x, y)| format!("{x} {y}"))
        .collect();
    let mut shapes = path(&axis, &stroke(RULED, 0.6));
    shapes += &path(
        &format!("M{}", corners.join("L")),
        &stroke(theme.accent, 1.3),
    );
    for (index, (_, point, _)) in points.iter().enumerate() {
        let (x, y) = at(index);
        shapes += &match point.guessed {
            true => path(
                &format!("M{} {}h5v5h-5z", x - 2.5, y - 2.5),
                &stroke(theme.ink, 1.0),
            ),
            false => format!(
                r#"<circle cx="{x}" cy="{y}" r="2" {}/>"#,
                fill(theme.accent)
            ),
        };
    }
    page.shapes(place, &shapes);
    for index in (0..=last).filter(|&index| index == 0 || index == last) {
        let ((_, point, value), (x, y)) = (points[index], at(index));
        let figure = format!("{value:.0$}", chart.decimals).replace('.', say(lang, ",", "."));
        let figure = figure + if point.guessed { GUESSED } else { "" };
        // The first value stands aside from a line that may climb steeply.
        let aside = if index < last { 8.0 } else { 0.0 };
        page.label(
            &figure,
            area(x - 22.0 - aside, y - 14.0, 44.0, 11.0),
            theme.body(9.0),
        );
        page.label(
            &point.date,
            area(x - 26.0, plot.bottom() + 3.0, 52.0, 9.0),
            theme.note(7.0),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_story_with_no_value_keeps_its_place() {
        let points = [("a", None), ("b", Some(0.5)), ("c", Some(0.75))];
        let chart = Chart {
            title: String::new(),
            decimals: 2,
            points: points
                .map(|(date, value)| Plotted {
                    date: date.into(),
                    value,
                    guessed: false,
                })
                .into(),
        };
        let placed = placed(&chart)
            .into_iter()
            .map(|(along, point, value)| (along, point.date.as_str(), value));
        assert_eq!(Vec::from_iter(placed), [(0.5, "b", 0.5), (1.0, "c", 0.75)]);
    }
}
