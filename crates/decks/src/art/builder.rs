//! La Fabrique's cards: a bright picture book.

use crate::icons::Set;
use crate::scene::{Canvas, Scenes};
use crate::{Kind, Source, SourceError};

pub fn scenes(source: &Source) -> Result<Scenes, SourceError> {
    Scenes::read(source, &["builder/scenes/"], Set::Emoji, &[])
}

pub fn face(scenes: &Scenes, _kind: Kind, picture: Option<&str>) -> String {
    let mut canvas = Canvas::new(scenes, &[], [52.0, 274.0]);
    let body = canvas.scene(picture.unwrap_or_default());
    canvas.finish(&body)
}

pub fn back(scenes: &Scenes, kind: Kind) -> String {
    face(scenes, kind, Some("back"))
}

pub fn pictogram(_kind: Kind) -> String {
    super::icon("open-book").unwrap_or_default()
}
