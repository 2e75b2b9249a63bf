//! La Fabrique's cards: a bright picture book. Frames, numbers and backs are scenes too.

use super::Ink;
use crate::icons::Set;
use crate::scene::{Canvas, Scenes};
use crate::{Kind, Source, SourceError};

/// Fluent Emoji of animals, for children to pick as their own picture. [`icon`](super::icon) draws
/// one in colour as `emoji:NAME`.
#[rustfmt::skip]
pub const ANIMALS: &[&str] = &[
    "cat-face", "dog-face", "rabbit-face", "fox", "bear", "panda", "frog", "lion", "pig-face",
    "monkey-face", "cow-face", "koala", "tiger-face", "unicorn", "chicken", "owl", "penguin",
    "octopus",
];

/// The picture's left, top, width and height on the card.
const WINDOW: [f32; 4] = [13.0, 52.0, 226.0, 222.0];
const COLOURS: [(&str, &str); 12] = [
    ("white", "#fff"),
    ("paper", "#fffaf0"),
    ("ink", "#3a2a4d"),
    ("red", "#f0413c"),
    ("orange", "#ff9130"),
    ("yellow", "#ffd23f"),
    ("green", "#4cb944"),
    ("blue", "#2f9be8"),
    ("purple", "#8d5fd3"),
    ("pink", "#ff7fb0"),
    ("wood", "#b9773f"),
    ("bark", "#7d4a2b"),
];

struct Category {
    /// The scene that draws its number.
    number: &'static str,
    pictogram: &'static str,
    palette: Vec<(&'static str, &'static str)>,
}

/// Le Conte's own families are drawn as the category closest to them.
fn category(kind: Kind) -> Category {
    let (number, pictogram, colour) = match kind {
        Kind::Time => ("frame-1", "emoji:alarm-clock", "#b85a00"),
        Kind::Place => ("frame-2", "emoji:round-pushpin", "#237a3c"),
        Kind::Character => ("frame-3", "emoji:bust-in-silhouette", "#1b68bd"),
        Kind::Problem | Kind::Event => ("frame-4", "emoji:high-voltage", "#c42f45"),
        Kind::Solution | Kind::Item => ("frame-5", "emoji:light-bulb", "#7843bd"),
        Kind::Word => ("frame-word", "emoji:speech-balloon", "#5b5570"),
        Kind::Feeling | Kind::Aspect | Kind::Ending => {
            ("frame-feeling", "emoji:slightly-smiling-face", "#0f766e")
        }
    };
    Category {
        number,
        pictogram,
        palette: COLOURS.into_iter().chain([("frame", colour)]).collect(),
    }
}

impl Category {
    fn canvas<'a>(&'a self, scenes: &'a Scenes) -> Canvas<'a> {
        let [_, top, _, height] = WINDOW;
        Canvas::new(scenes, &self.palette, [top, top + height])
    }

    fn number(&self, canvas: &mut Canvas, [x, y]: [f32; 2], scale: f32) -> String {
        let digit = canvas.scene(self.number);
        format!(r#"<g transform="translate({x} {y}) scale({scale})">{digit}</g>"#)
    }

    fn picture(&self, scenes: &Scenes, canvas: &mut Canvas, name: Option<&str>) -> String {
        if let Some(scene) = name.filter(|name| scenes.has(name)) {
            return canvas.scene(scene);
        }
        let icon = name.filter(|name| scenes.icon(name).is_some());
        let icon = icon.unwrap_or(self.pictogram);
        canvas.scene("frame-stage") + &canvas.icon(icon, [126.0, 256.0], 156.0, "ink")
    }
}

pub fn colour(kind: Kind) -> &'static str {
    category(kind).palette[COLOURS.len()].1
}

pub fn scenes(source: &Source) -> Result<Scenes, SourceError> {
    let palette = category(Kind::Time).palette;
    let colours: Vec<_> = palette.into_iter().map(|(name, _)| name).collect();
    let folders = [
        "builder/scenes/",
        "builder-polar/scenes/",
        "builder-farm/scenes/",
        "builder-castle/scenes/",
        "builder-space/scenes/",
        "models/scenes/",
    ];
    Scenes::read(source, &folders, Set::Emoji, &colours)
}

pub fn face(scenes: &Scenes, kind: Kind, picture: Option<&str>, ink: Ink) -> String {
    let category = category(kind);
    let mut canvas = category.canvas(scenes);
    if ink == Ink::Full {
        let picture = category.picture(scenes, &mut canvas, picture);
        return framed(canvas, &category, &picture, ink);
    }
    canvas.fade_skies();
    let picture = category.picture(scenes, &mut canvas, picture);
    framed(
        canvas,
        &category,
        &format!(r#"<g opacity=".75">{picture}</g>"#),
        ink,
    )
}

pub fn face_with_photo(scenes: &Scenes, kind: Kind, jpeg: &[u8], ink: Ink) -> String {
    let category = category(kind);
    framed(
        category.canvas(scenes),
        &category,
        &super::photo(jpeg, WINDOW),
        ink,
    )
}

pub fn unframed_photo(scenes: &Scenes, jpeg: &[u8]) -> String {
    Canvas::new(scenes, &[], [0.0; 2]).finish_within(WINDOW, &super::photo(jpeg, WINDOW))
}

fn framed(mut canvas: Canvas, category: &Category, picture: &str, ink: Ink) -> String {
    let frame = canvas.scene(match ink {
        Ink::Full => "frame-card",
        Ink::Low => "frame-outline",
    });
    let number = category.number(&mut canvas, [30.0, 25.0], 1.0);
    let pictogram = canvas.icon(category.pictogram, [222.0, 37.0], 24.0, "frame");
    let [x, y, width, height] = WINDOW;
    canvas.finish(&format!(
        r#"<clipPath id="window"><rect x="{x}" y="{y}" width="{width}" height="{height}" rx="15"/></clipPath>{frame}<g clip-path="url(#window)">{picture}</g>{number}{pictogram}"#
    ))
}

pub fn unframed(scenes: &Scenes, kind: Kind, picture: Option<&str>) -> String {
    let category = category(kind);
    let mut canvas = category.canvas(scenes);
    let picture = category.picture(scenes, &mut canvas, picture);
    // Without a clip, the scene would spill into a box of other proportions.
    let [x, y, width, height] = WINDOW;
    let body = format!(
        r#"<clipPath id="window"><rect x="{x}" y="{y}" width="{width}" height="{height}"/></clipPath><g clip-path="url(#window)">{picture}</g>"#
    );
    canvas.finish_within(WINDOW, &body)
}

pub fn sticker(scenes: &Scenes, name: &str) -> Option<String> {
    (name.starts_with("sticker-") && scenes.has_part(name)).then(|| {
        let category = category(Kind::Character);
        let mut canvas = category.canvas(scenes);
        let figure = canvas.scene(name);
        canvas.finish_within(WINDOW, &figure)
    })
}

pub fn back(scenes: &Scenes, kind: Kind) -> String {
    let category = category(kind);
    let mut canvas = category.canvas(scenes);
    let body = canvas.scene("frame-back")
        + &category.number(&mut canvas, [126.0, 112.0], 4.4)
        + &canvas.icon(category.pictogram, [126.0, 259.0], 62.0, "frame");
    canvas.finish(&body)
}

pub fn pictogram(kind: Kind) -> String {
    super::icon(category(kind).pictogram).unwrap_or_default()
}
