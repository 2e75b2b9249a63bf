use serde::{Deserialize, Serialize};

/// What sort of thing a card names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Character,
    Item,
    Place,
    Aspect,
    Event,
}
