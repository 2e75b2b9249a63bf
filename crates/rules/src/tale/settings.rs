use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::SetupError;
use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Settings {
    pub two_endings: TwoEndings,
    /// T27.
    pub trade_ending: bool,
    /// T28.
    pub slowest_starts: bool,
    /// T19, where the game can tell that the teller is silent.
    pub silence_clock: bool,
    /// T32, in a spoken game.
    #[serde(default)]
    pub show_of_hands: bool,
    /// The clocks run, and no screen counts them down.
    #[serde(default)]
    pub hidden_clocks: bool,
    /// T35.
    #[serde(default)]
    pub all_together: bool,
    pub durations: Durations,
}

/// Who holds two endings (T26).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TwoEndings {
    Nobody,
    Beginners,
    Everyone,
}

/// Every duration of the game (T31).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Durations {
    /// The teller's wait after a card (T11).
    pub beat: Millis,
    /// To answer a card with an interrupt card (T14).
    pub family: Millis,
    /// To object to an interrupt (T16).
    pub objection: Millis,
    /// T22.
    pub vote: Millis,
    /// To object to an ending (T24).
    pub ending: Millis,
    /// To discard after passing (T12). The next teller does not wait for it.
    pub discard: Millis,
    /// Before an absent teller loses the turn (T30).
    pub absence: Millis,
    /// Without a keystroke (T19).
    pub silence: Millis,
    /// Without speech, at a microphone (T19).
    pub spoken_silence: Millis,
    /// Added to the silence at the start of a turn (T19).
    pub grace: Millis,
}

impl Settings {
    pub const fn classic() -> Self {
        Self {
            two_endings: TwoEndings::Beginners,
            trade_ending: false,
            slowest_starts: false,
            silence_clock: true,
            show_of_hands: false,
            hidden_clocks: false,
            all_together: false,
            durations: Durations {
                beat: Millis::seconds(2),
                family: Millis::seconds(5),
                objection: Millis::seconds(4),
                vote: Millis::seconds(15),
                ending: Millis::seconds(8),
                discard: Millis::seconds(20),
                absence: Millis::seconds(20),
                silence: Millis::seconds(20),
                spoken_silence: Millis::seconds(5),
                grace: Millis::seconds(5),
            },
        }
    }

    /// Eyes stay on the table: no clock in sight, and time for small hands and reading glasses.
    ///
    /// The beat only lets a card reach every screen. Whoever is slower than the teller's next card
    /// calls out, and the host puts it right (T33).
    pub const fn family() -> Self {
        let classic = Self::classic();
        Self {
            silence_clock: false,
            show_of_hands: true,
            hidden_clocks: true,
            durations: Durations {
                beat: Millis::seconds(1),
                family: Millis::seconds(10),
                objection: Millis::seconds(6),
                vote: Millis::seconds(30),
                // Long enough for a small child to tell it. Applause cuts it short.
                ending: Millis::seconds(30),
                discard: Millis::seconds(40),
                absence: Millis::seconds(45),
                ..classic.durations
            },
            ..classic
        }
    }
}

impl Durations {
    const SHORTEST: Millis = Millis(100);
    const LONGEST: Millis = Millis::seconds(600);

    pub fn check(self) -> Result<(), SetupError> {
        let Self {
            beat,
            family,
            objection,
            vote,
            ending,
            discard,
            absence,
            silence,
            spoken_silence,
            grace,
        } = self;
        let all = [
            beat,
            family,
            objection,
            vote,
            ending,
            discard,
            absence,
            silence,
            spoken_silence,
            grace,
        ];
        if all
            .iter()
            .all(|duration| (Self::SHORTEST..=Self::LONGEST).contains(duration))
        {
            Ok(())
        } else {
            Err(SetupError::DurationOutOfRange {
                min: Self::SHORTEST,
                max: Self::LONGEST,
            })
        }
    }
}
