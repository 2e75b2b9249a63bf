use rules::{CardId, Part};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A name that a game gives to an episode, and never to another. Episodes are rewritten, swapped
/// and undone, so a position would put a voice on the wrong page.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Spot(pub(crate) String);

impl Spot {
    /// In a story that has each card once at most.
    pub fn of_card(card: CardId) -> Self {
        Self(format!("card:{}", card.0))
    }

    /// For a part that has no card.
    pub fn of_part(part: Part) -> Self {
        Self(format!("part:{}", <&str>::from(part)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_well_formed(&self) -> bool {
        (1..=64).contains(&self.0.len()) && self.0.bytes().all(|byte| byte.is_ascii_graphic())
    }
}

impl From<String> for Spot {
    fn from(name: String) -> Self {
        Self(name)
    }
}
