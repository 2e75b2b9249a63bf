//! Breaks text into lines, the French way. No word is hyphenated: children read these pages.

use super::{Cluster, Style, Text};
use crate::paper::Area;
use std::ops::Range;
use unicode_bidi::BidiInfo;

const TITLES: [&str; 10] = [
    "M.", "MM.", "Mme", "Mlle", "Dr", "St", "Mr", "Mrs", "Mr.", "Mrs.",
];
const SHRINK: f32 = 0.96;
/// Below this share of its size, a label's long word is cut rather than shrunk further.
const SMALLEST_WHOLE_WORD: f32 = 0.5;

#[derive(Clone)]
pub struct Line {
    pub text: Text,
    clusters: Range<usize>,
    pub width: f32,
    cuts_a_word: bool,
}

impl Line {
    pub fn is_right_to_left(&self) -> bool {
        self.text.right_to_left
    }

    /// From left to right.
    pub fn clusters(&self) -> Vec<&Cluster> {
        let clusters = &self.text.clusters[self.clusters.clone()];
        let levels: Vec<_> = clusters.iter().map(|cluster| cluster.level).collect();
        let order = BidiInfo::reorder_visual(&levels);
        order.into_iter().map(|index| &clusters[index]).collect()
    }

    /// Where the following line starts.
    pub fn next(&self) -> usize {
        self.clusters.end + usize::from(!self.cuts_a_word)
    }
}

impl Text {
    /// The longest line from cluster `start` that fits. It always holds something.
    pub fn line(&self, start: usize, room: f32) -> Option<Line> {
        let line = |end, width, cuts_a_word| Line {
            text: self.clone(),
            clusters: start..end,
            width,
            cuts_a_word,
        };
        let mut width = 0.0;
        let mut last_break = None;
        for (index, cluster) in self.clusters.iter().enumerate().skip(start) {
            if index > start && self.may_break_at(cluster) {
                last_break = Some((index, width));
            }
            if index > start && width + cluster.width > room {
                return Some(match last_break {
                    Some((end, width)) => line(end, width, false),
                    None => line(index, width, true),
                });
            }
            width += cluster.width;
        }
        (start < self.clusters.len()).then(|| line(self.clusters.len(), width, false))
    }

    /// People type plain spaces where French wants unbreakable ones.
    fn may_break_at(&self, cluster: &Cluster) -> bool {
        if self.of(cluster) != " " {
            return false;
        }
        let (before, after) = (
            &self.source[..cluster.range.start],
            &self.source[cluster.range.end..],
        );
        let word = before.rsplit(' ').next().unwrap_or_default();
        let splits_number = word.ends_with(|c: char| c.is_ascii_digit())
            && after.starts_with(|c: char| c.is_ascii_digit());
        !(after.starts_with(['!', '?', ':', ';', '»', '›', '…', '%', '€', ')', ',', '.'])
            || word.ends_with(['«', '‹', '('])
            || matches!(word, "—" | "–" | "-")
            || TITLES.contains(&word)
            || splits_number)
    }

    pub fn wrap(&self, room: f32) -> Vec<Line> {
        std::iter::successors(self.line(0, room), |line| self.line(line.next(), room)).collect()
    }

    /// Lines of even length that fit `place`, in the largest size up to the style's own.
    pub fn fit(&self, place: Area, largest: Style) -> (Vec<Line>, Style) {
        let cuts = |lines: &[Line]| lines.iter().filter(|line| line.cuts_a_word).count();
        let mut style = largest;
        let mut lines = loop {
            let lines = self.wrap(place.width / style.size);
            let may_cut = style.size < SMALLEST_WHOLE_WORD * largest.size;
            if lines.len() as f32 * style.line_height() <= place.height
                && (may_cut || cuts(&lines) == 0)
            {
                break lines;
            }
            style.size *= SHRINK;
        };
        while lines.len() > 1 {
            let longest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
            let narrower = self.wrap(longest - 0.01);
            let is_no_better = narrower.iter().any(|line| line.width >= longest);
            if narrower.len() > lines.len() || cuts(&narrower) > 0 || is_no_better {
                break;
            }
            lines = narrower;
        }
        (lines, style)
    }
}
