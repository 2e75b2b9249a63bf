//! What the losers tell at the curtain (T36). It is no part of the tale, so no book has it.

use rules::Seat;
use story::Field;

use super::Round;
use crate::Error;
use crate::event::{Epilogue, Events, TaleEvent};

impl Round {
    pub fn epilogue(&self, seat: Seat, typed: Option<&str>) -> Result<Events, Error> {
        self.game.check_epilogue(seat)?;
        let read = |_| Field::Ending.read(typed.unwrap_or_default());
        let sentence = self.typed_page().map(read).transpose()?;
        Ok(vec![
            TaleEvent::Epilogue(Epilogue { seat, sentence }).into(),
        ])
    }

    pub fn apply_epilogue(&mut self, epilogue: &Epilogue) {
        self.epilogues.retain(|told| told.seat != epilogue.seat);
        self.epilogues.push(epilogue.clone());
    }
}
