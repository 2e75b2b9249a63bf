//! What printing needs beyond the screen's pictures.

use super::{BUILT_IN, builder, tale};
use crate::{GameKind, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Full,
    /// Outlines and pale pictures, with no coloured frame.
    Low,
}

/// Like [`face`](super::face), or [`face_with_photo`](super::face_with_photo) when there is a `jpeg`.
pub fn printed_face(
    game: GameKind,
    kind: Kind,
    interrupt: bool,
    picture: Option<&str>,
    jpeg: Option<&[u8]>,
    ink: Ink,
) -> String {
    match (game, jpeg) {
        (GameKind::Tale, None) => tale::face(&BUILT_IN.tale, kind, interrupt, picture, ink),
        (GameKind::Tale, Some(jpeg)) => {
            tale::face_with_photo(&BUILT_IN.tale, kind, interrupt, jpeg, ink)
        }
        (GameKind::Builder, None) => builder::face(&BUILT_IN.builder, kind, picture, ink),
        (GameKind::Builder, Some(jpeg)) => {
            builder::face_with_photo(&BUILT_IN.builder, kind, jpeg, ink)
        }
    }
}

/// The colour of a card's frame, as `#rrggbb`.
pub fn colour(game: GameKind, kind: Kind) -> &'static str {
    match game {
        GameKind::Tale => tale::colour(kind),
        GameKind::Builder => builder::colour(kind),
    }
}
