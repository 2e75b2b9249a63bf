//! What the charts show, on the page and in the report.

use std::collections::BTreeMap;

use measures::Counts;
use serde::Serialize;
use ts_rs::TS;

/// With more stories than this, neighbours share a point.
const MOST_POINTS: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TrendFigure")]
pub(super) enum Figure {
    Words,
    DifferentWords,
    MeanLength,
    Mattr,
    /// Of time and of cause.
    Links,
    /// For feelings and for thoughts.
    InnerWords,
    /// In 100 words. Only where some story has one marked: else nobody has looked for them.
    Errors,
}

#[derive(Serialize, TS)]
#[ts(rename = "TrendPoint")]
pub(super) struct Point {
    /// The date of its first story.
    #[ts(type = "number")]
    pub from: i64,
    #[ts(type = "number")]
    pub to: i64,
    pub stories: usize,
    pub utterances: usize,
    pub small_sample: bool,
    /// Whether its utterances and their mean length rest on guessed cuts.
    pub guessed: bool,
    /// Means over its stories. What none of them has is not here.
    pub figures: BTreeMap<Figure, f64>,
}

impl Figure {
    pub const ALL: [Self; 7] = [
        Self::Words,
        Self::MeanLength,
        Self::DifferentWords,
        Self::Mattr,
        Self::Links,
        Self::InnerWords,
        Self::Errors,
    ];

    fn of(self, counts: &Counts) -> Option<f64> {
        let count = match self {
            Self::MeanLength => return counts.known_length(),
            Self::Errors => return Some(100.0 * counts.errors as f64 / counts.words as f64),
            Self::Mattr => return counts.mattr,
            Self::Words => counts.words,
            Self::DifferentWords => counts.different_words,
            Self::Links => counts.time_links + counts.cause_links,
            Self::InnerWords => counts.feeling_words + counts.thought_words,
        };
        Some(count as f64)
    }
}

/// From dated stories, oldest first. One that nobody wrote down is left out: it is not a zero.
pub(super) fn of(stories: impl Iterator<Item = (i64, Counts)>) -> Vec<Point> {
    let written: Vec<(i64, Counts)> = stories.filter(|(_, counts)| counts.words > 0).collect();
    let together = written.len().div_ceil(MOST_POINTS).max(1);
    let has_errors = written.iter().any(|(_, counts)| counts.errors > 0);
    let shown = Vec::from_iter(
        Figure::ALL
            .into_iter()
            .filter(|&figure| has_errors || figure != Figure::Errors),
    );
    written
        .rchunks(together)
        .rev()
        .map(|stories| point(stories, &shown))
        .collect()
}

/// The same, with so many stories in each point that it is a sample to lean on. With fewer than two
/// such points there is no trend, and so none.
pub(super) fn steady(written: &[(i64, Counts)], shown: &[Figure]) -> Vec<Point> {
    let (mut starts, mut utterances) = (vec![written.len()], 0);
    for (at, (_, counts)) in written.iter().enumerate().rev() {
        utterances += counts.utterances;
        if utterances >= measures::STEADY_SAMPLE {
            starts.push(at);
            utterances = 0;
        }
    }
    starts.reverse();
    // The oldest stories, too few for a point, join the first.
    starts[0] = 0;
    let runs = starts.windows(2).filter(|_| starts.len() > 2);
    runs.map(|ends| point(&written[ends[0]..ends[1]], shown))
        .collect()
}

fn point(stories: &[(i64, Counts)], shown: &[Figure]) -> Point {
    let mean = |figure: Figure| {
        let values: Vec<f64> = stories
            .iter()
            .filter_map(|(_, counts)| figure.of(counts))
            .collect();
        (!values.is_empty()).then(|| (figure, values.iter().sum::<f64>() / values.len() as f64))
    };
    let utterances = stories.iter().map(|(_, counts)| counts.utterances).sum();
    Point {
        from: stories[0].0,
        to: stories[stories.len() - 1].0,
        stories: stories.len(),
        utterances,
        small_sample: utterances < measures::STEADY_SAMPLE,
        guessed: stories.iter().any(|(_, counts)| counts.guessed_cuts > 0),
        figures: shown.iter().copied().filter_map(mean).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_trend_has_two_full_samples_or_no_point_at_all() {
        let sizes = |utterances: &[usize]| {
            let story = |&utterances| {
                (
                    0,
                    Counts {
                        utterances,
                        ..Counts::default()
                    },
                )
            };
            let points = steady(&Vec::from_iter(utterances.iter().map(story)), &[]);
            Vec::from_iter(points.iter().map(|point| point.utterances))
        };
        for too_few in [&[][..], &[49], &[200], &[49, 50], &[20, 20, 20, 20, 20]] {
            assert_eq!(sizes(too_few), [0; 0], "{too_few:?}");
        }
        assert_eq!(sizes(&[5, 30, 20, 25, 25]), [55, 50]);
    }

    #[test]
    fn many_stories_share_points_and_the_unwritten_are_no_zeros() {
        let story = |day: usize| {
            let counts = Counts {
                words: day,
                utterances: 20,
                mattr: (day == 50).then_some(0.5),
                ..Counts::default()
            };
            (day as i64, counts)
        };
        let points = of((0..=50).map(story));
        let (first, last) = (&points[0], &points[16]);
        assert_eq!(
            (points.len(), first.from, first.to, last.from, last.to),
            (17, 1, 2, 48, 50)
        );
        assert_eq!(
            (first.figures[&Figure::Words], last.figures[&Figure::Words]),
            (1.5, 49.0)
        );
        assert_eq!(
            (
                first.figures.get(&Figure::Mattr),
                last.figures[&Figure::Mattr]
            ),
            (None, 0.5)
        );
        assert_eq!((first.small_sample, last.small_sample), (true, false));
    }
}
