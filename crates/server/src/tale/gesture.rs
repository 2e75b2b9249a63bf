//! Keystrokes and reactions: seen by everyone at once, never acknowledged, and not stored.

use rules::{Millis, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::TaleTable;
use super::page::Keys;
use super::typed::one_move;
use crate::problem::Problem;
use crate::table::Event;

/// A seat's reactions are at least this far apart. The others are dropped.
const BETWEEN_REACTIONS: Millis = Millis(400);

#[derive(Debug)]
pub(crate) enum Gesture {
    Write(Keys),
    React { seat: Seat, reaction: Reaction },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reaction {
    Laugh,
    Gasp,
    Applaud,
}

/// What the table has to do about a gesture.
#[derive(Debug)]
pub(crate) enum Echo {
    Nothing,
    /// The open text is now this.
    Typing(String),
    /// A sentence was finished. Telling of this move shows the open text too.
    Move(Vec<Event>),
    Reaction {
        seat: Seat,
        reaction: Reaction,
    },
}

impl Gesture {
    pub fn seat(&self) -> Seat {
        match self {
            Self::Write(Keys { seat, .. }) | Self::React { seat, .. } => *seat,
        }
    }
}

impl TaleTable {
    /// A seat's gesture, whoever holds the seat. Keys that come too late are dropped without a word:
    /// their sender has already been told who has the floor.
    pub fn gesture(&mut self, gesture: Gesture, now: Millis) -> Result<Echo, Problem> {
        let Some(round) = &mut self.round else {
            return Ok(Echo::Nothing);
        };
        match gesture {
            Gesture::Write(keys) => {
                let heard = keys.seat == round.game.teller() && round.game.teller_may_speak();
                let Some(page) = round.page.as_mut().filter(|_| heard) else {
                    return Ok(Echo::Nothing);
                };
                if !page.write(&keys, now)? {
                    return Ok(Echo::Nothing);
                }
                round.game.hear_teller(now);
                let finished = page.finished(keys.seat);
                Ok(if finished.is_empty() {
                    Echo::Typing(page.open().to_owned())
                } else {
                    Echo::Move(one_move(finished, Vec::new()))
                })
            }
            Gesture::React { seat, reaction } => {
                round
                    .reacted
                    .retain(|&(_, at)| now - at < BETWEEN_REACTIONS);
                if round.reacted.iter().any(|&(other, _)| other == seat) {
                    return Ok(Echo::Nothing);
                }
                round.reacted.push((seat, now));
                Ok(Echo::Reaction { seat, reaction })
            }
        }
    }
}
