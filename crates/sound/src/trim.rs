//! Which slices of a recording are worth keeping.

use crate::SLICES_A_SECOND;

/// -58 dB of full scale.
const INAUDIBLE: f32 = 0.00125;
/// -34 dB. A room's hum is never so loud, so a sound that is and never varies is kept whole.
const SURELY_MEANT: f32 = 0.02;
/// 8 dB.
const ABOVE_THE_ROOM: f32 = 2.5;
/// Anything shorter is a click, such as the finger's on the button.
const SHORTEST_SOUND: usize = SLICES_A_SECOND * 6 / 100;
/// Room for a soft first or last consonant.
const MARGIN: usize = SLICES_A_SECOND * 3 / 10;
const LONGEST_PAUSE: usize = SLICES_A_SECOND * 2;

/// For each slice, whether someone is heard in it. `None` if nobody is in any.
pub(crate) fn heard(loudness: &[f32]) -> Option<Vec<bool>> {
    // A microphone gives zeros while it starts, which are not the room's level.
    let mut sorted = Vec::from_iter(loudness.iter().copied().filter(|level| *level > 1e-6));
    sorted.sort_by(f32::total_cmp);
    let room = sorted.get(sorted.len() / 20)?;
    let threshold = (room * ABOVE_THE_ROOM).clamp(INAUDIBLE, SURELY_MEANT);
    let mut heard = Vec::from_iter(loudness.iter().map(|level| *level > threshold));
    let runs = heard.chunk_by_mut(|one, next| one == next);
    runs.filter(|run| run.len() <= SHORTEST_SOUND)
        .for_each(|run| run.fill(false));
    heard.contains(&true).then_some(heard)
}

/// Without the silence at either end, or the middle of a long pause.
pub(crate) fn kept(heard: &[bool]) -> Vec<bool> {
    let mut kept = Vec::with_capacity(heard.len());
    for run in heard.chunk_by(|one, next| one == next) {
        let (first, last) = (kept.is_empty(), kept.len() + run.len() == heard.len());
        let (head, tail) = match (first, last) {
            _ if run[0] => (run.len(), 0),
            (true, _) => (0, MARGIN),
            (_, true) => (MARGIN, 0),
            _ => (LONGEST_PAUSE / 2, LONGEST_PAUSE / 2),
        };
        kept.extend((0..run.len()).map(|at| at < head || at + tail >= run.len()));
    }
    kept
}
