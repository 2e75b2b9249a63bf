//! What is heard on each page.

use serde::Serialize;
use ts_rs::TS;

use super::{Page, Role};
use crate::book::Voice;

/// What a page with no words counts for, in letters.
const A_PICTURE: usize = 60;

/// A stretch of a recording, in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BookClip")]
pub struct Clip {
    pub voice: String,
    pub from: u32,
    pub to: u32,
}

/// Shares these recordings among the pages by how much each has to say, so that the pages turn
/// about when the teller gets there.
pub fn spread(voices: &[Voice], pages: &mut [Page]) {
    let weight = |page: &Page| {
        let words = page.lines.iter().filter(|line| line.role == Role::Words);
        (words.map(|line| line.text.len()).sum::<usize>()).max(A_PICTURE) as u64
    };
    let length: u64 = voices.iter().map(|voice| u64::from(voice.millis)).sum();
    let (all, mut before): (u64, _) = (pages.iter().map(weight).sum(), 0);
    for page in pages {
        let opens = length * before / all;
        before += weight(page);
        let (closes, mut start) = (length * before / all, 0);
        for Voice { id, millis } in voices {
            let [from, to] =
                [opens, closes].map(|at| at.saturating_sub(start).min((*millis).into()) as u32);
            let voice = id.clone();
            page.clips
                .extend((from < to).then_some(Clip { voice, from, to }));
            start += u64::from(*millis);
        }
    }
}
