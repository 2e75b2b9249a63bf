use rules::Seat;
use std::collections::VecDeque;

use super::state::State;
use super::{Event, Face};

/// How many moves can be undone in a row. Lowering it would change how stored games replay.
const DEPTH: usize = 16;

/// What it takes to undo moves without giving anyone a second roll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    moves: VecDeque<Move>,
    /// Rolls made after a move that was undone. Each seat gets its own again, in order.
    standing: Vec<(Seat, Face)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Move {
    before: State,
    rolls_since: Vec<(Seat, Face)>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn standing_roll(&self, seat: Seat) -> Option<Face> {
        self.standing
            .iter()
            .find(|roll| roll.0 == seat)
            .map(|roll| roll.1)
    }

    /// Called before the state applies the event. An undo puts an earlier state back.
    pub fn follow(&mut self, event: &Event, state: &mut State) {
        match *event {
            Event::Rolled { seat, face } => {
                if let Some(used) = self.standing.iter().position(|roll| roll.0 == seat) {
                    self.standing.remove(used);
                }
                if let Some(last) = self.moves.back_mut() {
                    last.rolls_since.push((seat, face));
                }
            }
            Event::MoveUndone => {
                if let Some(Move {
                    mut before,
                    rolls_since,
                }) = self.moves.pop_back()
                {
                    self.standing.splice(..0, rolls_since);
                    // An undo leaves a story its words, so a model must stay one, and its line too.
                    for (then, now) in before.boards.iter_mut().zip(&state.boards) {
                        then.telling = now.telling;
                        then.line.clone_from(&now.line);
                    }
                    *state = State {
                        step: state.step,
                        hidden: std::mem::take(&mut state.hidden),
                        ..before
                    };
                }
            }
            Event::SeatRemoved { .. } | Event::SeatAdded { .. } => self.moves.clear(),
            _ if event.is_move() => {
                if self.moves.len() == DEPTH {
                    self.moves.pop_front();
                }
                self.moves.push_back(Move {
                    before: state.clone(),
                    rolls_since: Vec::new(),
                });
            }
            _ => {}
        }
    }
}
