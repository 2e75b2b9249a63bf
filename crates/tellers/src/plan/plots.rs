//! Which plot a tale is to have.

use crate::book::{PLOTS, Test, Word};
use crate::tale::{Tale, World};

/// The one that a person's words call for. Otherwise, of those that were heard longest ago, the one
/// that the opening's letters fall on.
pub(super) fn choose(tale: &Tale, world: &World, text: &str) -> Word {
    if let Some(plot) = world.wish.or(world.has("plot").then_some(PLOTS[0])) {
        return plot;
    }
    let mut staleness = [0; PLOTS.len()];
    for (index, line) in tale.book.lines.iter().enumerate() {
        let heard = if world.used.contains(&index) {
            i32::MAX
        } else {
            tale.staleness[index]
        };
        for condition in line.rule.conditions.iter().filter(|_| heard > 0) {
            if let Test::Timing(time) = condition.test
                && let Some(at) = PLOTS.iter().position(|plot| *plot == time)
                && tale.book.moves[line.kind].source == crate::book::Source::Villain
            {
                staleness[at] = staleness[at].max(heard);
            }
        }
    }
    let opening = text.bytes().take_while(|byte| *byte != b'.');
    let start = opening.map(usize::from).sum::<usize>();
    let round = (0..PLOTS.len()).map(|step| (start + step) % PLOTS.len());
    PLOTS[round.min_by_key(|&at| staleness[at]).unwrap_or(0)]
}
