//! Cards as stand-alone SVG, 252 by 352. They hold no text: the client and the PDF set the words
//! over them, so that one picture serves every language.

mod builder;
mod illustration;
mod paper;
mod stage;
mod tale;

pub use crate::scene::{Look, Setting, Weather};
pub use builder::ANIMALS;
pub use illustration::{illustration, illustration_size};
pub use paper::{Ink, colour, printed_face};
pub use stage::Staging;

use crate::icons::{self, Set};
use crate::scene::Scenes;
use crate::{GameKind, Kind, Source, SourceError};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::sync::LazyLock;

/// The scenes of both games. The functions of this module use those in the binary.
pub struct Studio {
    tale: Scenes,
    builder: Scenes,
}

static BUILT_IN: LazyLock<Studio> =
    LazyLock::new(|| Studio::new(&Source::embedded()).unwrap_or_else(|error| panic!("{error}")));

impl Studio {
    pub fn new(source: &Source) -> Result<Self, SourceError> {
        Ok(Self {
            tale: tale::scenes(source)?,
            builder: builder::scenes(source)?,
        })
    }

    /// See [`face`].
    pub fn face(
        &self,
        game: GameKind,
        kind: Kind,
        interrupt: bool,
        picture: Option<&str>,
    ) -> String {
        match game {
            GameKind::Tale => tale::face(&self.tale, kind, interrupt, picture, Ink::Full),
            GameKind::Builder => builder::face(&self.builder, kind, picture, Ink::Full),
        }
    }

    /// See [`unframed`].
    pub fn unframed(&self, kind: Kind, picture: Option<&str>) -> String {
        builder::unframed(&self.builder, kind, picture)
    }

    /// See [`staging`].
    pub fn staging(&self, kind: Kind, picture: Option<&str>) -> Option<Staging> {
        stage::staging(&self.tale, kind, picture, None)
    }

    /// See [`back`].
    pub fn back(&self, game: GameKind, kind: Kind) -> String {
        match game {
            GameKind::Tale => tale::back(&self.tale, kind),
            GameKind::Builder => builder::back(&self.builder, kind),
        }
    }

    /// See [`has_picture`].
    pub fn has_picture(&self, game: GameKind, name: &str) -> bool {
        let is_in = |scenes: &Scenes| scenes.has(name) || scenes.icon(name).is_some();
        match game {
            GameKind::Tale => is_in(&self.tale) || tale::is_ornament(&self.tale, name),
            GameKind::Builder => is_in(&self.builder),
        }
    }
}

/// A card's face. `picture` is a scene's name, else an icon's name or an emoji. With none, or an
/// unknown one, the card shows its family's picture.
pub fn face(game: GameKind, kind: Kind, interrupt: bool, picture: Option<&str>) -> String {
    BUILT_IN.face(game, kind, interrupt, picture)
}

/// The picture of one of La Fabrique's cards without its frame, 226 by 222, for small boards.
pub fn unframed(kind: Kind, picture: Option<&str>) -> String {
    BUILT_IN.unframed(kind, picture)
}

/// One of La Fabrique's characters with no backdrop, such as `sticker-wolf`.
pub fn sticker(name: &str) -> Option<String> {
    builder::sticker(&BUILT_IN.builder, name)
}

/// The face of a card with an uploaded picture, which is cropped about its centre to fill the window.
pub fn face_with_photo(game: GameKind, kind: Kind, interrupt: bool, jpeg: &[u8]) -> String {
    match game {
        GameKind::Tale => tale::face_with_photo(&BUILT_IN.tale, kind, interrupt, jpeg, Ink::Full),
        GameKind::Builder => builder::face_with_photo(&BUILT_IN.builder, kind, jpeg, Ink::Full),
    }
}

/// Like [`unframed`], for an uploaded picture.
pub fn unframed_photo(jpeg: &[u8]) -> String {
    builder::unframed_photo(&BUILT_IN.builder, jpeg)
}

/// What a story card of Le Conte becomes on the table screen's stage. `picture` is as for [`face`].
pub fn staging(kind: Kind, picture: Option<&str>) -> Option<Staging> {
    BUILT_IN.staging(kind, picture)
}

/// Like [`staging`], for an uploaded picture.
pub fn staging_with_photo(kind: Kind, jpeg: &[u8]) -> Option<Staging> {
    stage::staging(&BUILT_IN.tale, kind, None, Some(jpeg))
}

/// An SVG shown as an image may load nothing, so the photo goes inside it.
fn photo(jpeg: &[u8], [x, y, width, height]: [f32; 4]) -> String {
    let data = BASE64_STANDARD.encode(jpeg);
    format!(
        r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="xMidYMid slice" href="data:image/jpeg;base64,{data}"/>"#
    )
}

/// A card's back. Le Conte's story cards share one, and its endings have another.
pub fn back(game: GameKind, kind: Kind) -> String {
    BUILT_IN.back(game, kind)
}

/// Whether [`face`] knows this picture.
pub fn has_picture(game: GameKind, name: &str) -> bool {
    BUILT_IN.has_picture(game, name)
}

/// Whether an ending with this picture shows it large, which leaves its sentence less room.
pub fn is_finale(name: &str) -> bool {
    tale::is_finale(&BUILT_IN.tale, name)
}

/// The family's icon alone. Le Conte's are in one colour, usable as a CSS mask; La Fabrique's are
/// in full colour, as on its cards.
pub fn pictogram(game: GameKind, kind: Kind) -> String {
    match game {
        GameKind::Tale => tale::pictogram(kind),
        GameKind::Builder => builder::pictogram(kind),
    }
}

/// Any icon alone. A bare name that both sets have gives the silhouette: see [`icons::find`].
pub fn icon(name: &str) -> Option<String> {
    let icons::Icon { side, body, .. } = icons::find(name, Set::Game)?;
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{body}</svg>"#
    ))
}
