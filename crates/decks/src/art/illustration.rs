//! A card's picture as a book shows it: large, in a frame of its own, with no room for words.

use super::{Ink, colour, printed_face, tale, unframed, unframed_photo};
use crate::{GameKind, Kind};

const GOLD: &str = "#d9b565";

/// The part of the card that is shown, and the outline that it is cut to.
fn window(game: GameKind, kind: Kind, picture: Option<&str>) -> ([f32; 4], &'static str) {
    match (game, kind) {
        (GameKind::Tale, Kind::Ending) if picture.is_some_and(super::is_finale) => (
            [16.0, 16.0, 220.0, 198.0],
            "M38 24H214q0 14 14 14V206H24V38q14 0 14-14Z",
        ),
        (GameKind::Tale, Kind::Ending) => (
            [93.0, 30.0, 66.0, 66.0],
            "M96 63a30 30 0 1 0 60 0a30 30 0 1 0-60 0Z",
        ),
        (GameKind::Tale, _) => ([18.0, 18.0, 216.0, 248.0], tale::ARCH),
        (GameKind::Builder, _) => (
            [5.0, 44.0, 242.0, 238.0],
            "M33 52H219a20 20 0 0 1 20 20V254a20 20 0 0 1-20 20H33a20 20 0 0 1-20-20V72a20 20 0 0 1 20-20Z",
        ),
    }
}

/// The proportions of an [`illustration`].
pub fn illustration_size(game: GameKind, kind: Kind, picture: Option<&str>) -> [f32; 2] {
    let ([.., width, height], _) = window(game, kind, picture);
    [width, height]
}

/// With a `jpeg`, it is that photo's.
pub fn illustration(
    game: GameKind,
    kind: Kind,
    picture: Option<&str>,
    jpeg: Option<&[u8]>,
) -> String {
    let ([x, y, width, height], outline) = window(game, kind, picture);
    let (card, place, edges) = match game {
        GameKind::Tale => (
            printed_face(game, kind, false, picture, jpeg, Ink::Full),
            r#"width="252" height="352""#,
            [(GOLD, 0.055), (colour(game, kind), 0.04), (GOLD, 0.016)],
        ),
        GameKind::Builder => (
            jpeg.map_or_else(|| unframed(kind, picture), unframed_photo),
            r#"x="13" y="52" width="226" height="222""#,
            [(colour(game, kind), 0.064), ("#fff", 0.036), ("#fff", 0.0)],
        ),
    };
    let card = card.replacen("<svg", &format!("<svg {place}"), 1);
    let frame = edges.map(|(colour, share)| {
        let thickness = share * width;
        format!(
            r#"<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{thickness:.1}"/>"#
        )
    });
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" stroke-linejoin="round"><clipPath id="outline"><path d="{outline}"/></clipPath>{}<g clip-path="url(#outline)">{card}</g></svg>"#,
        frame.concat()
    )
}
