//! What a scene tells the table screen's stage, beyond its picture.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The colours and the sound of a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    #[default]
    Night,
    Meadow,
    Woods,
    Sea,
    Deep,
    Stream,
    Heights,
    Hearth,
    Cave,
    Town,
    Court,
    Haunted,
}

/// What an aspect does to a puppet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    #[default]
    Radiant,
    Asleep,
    Merry,
    Drooping,
    Trembling,
    Tiny,
    Huge,
    Far,
    Hidden,
    Faint,
    Golden,
    Frozen,
    Fiery,
    Sinister,
    Askew,
    Floating,
    Upturned,
}

/// The weather or the light that an event brings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    #[default]
    Sparks,
    Sunburst,
    Nightfall,
    Rain,
    Storm,
    Snow,
    Wind,
    Mist,
    Petals,
    Confetti,
    Embers,
    Bubbles,
    Rainbow,
}

/// What becomes of a layer on the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// In a figure, and once in a backdrop.
    Subject,
    /// A subject that leaves every other kind of layer out of the figure.
    Only,
    /// Cut out of the figure, as an icon that is a hole in a disc must be.
    Hole,
    /// In no figure, and once in a backdrop.
    Landmark,
    /// In no figure, and all along a backdrop.
    Scenery,
    /// On the card alone.
    Off,
}
