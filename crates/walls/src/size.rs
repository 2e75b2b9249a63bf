//! A crate can be read in one sitting.

use crate::workspace::Crate;

/// Of all that is in `src`. The aim is 5,000.
pub const MOST_LINES: usize = 5_500;

pub fn breaches(ours: &Crate) -> Vec<String> {
    let lines = ours.sources.values().flat_map(|text| text.lines()).count();
    let breach = format!("{} has {lines} lines, and may have {MOST_LINES}", ours.name);
    Vec::from_iter((lines > MOST_LINES).then_some(breach))
}
