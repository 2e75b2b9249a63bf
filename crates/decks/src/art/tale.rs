//! Le Conte's cards: a shadow theatre in a gold arch. Frames and backs are scenes too.

use super::Ink;
use crate::icons::Set;
use crate::scene::{Canvas, Scenes};
use crate::{Kind, Source, SourceError};

pub const ARCH: &str = "M26 258V128C26 72 84 52 126 26C168 52 226 72 226 128V258Z";
/// Above an ending's sentence, it shows a scene's y 64 to 256.
const FINALE_WINDOW: &str = "M32 64H220q0 12 12 12V256H20V76q12 0 12-12Z";
const WINDOW: [f32; 2] = [24.0, 260.0];
const COLOURS: [&str; 9] = [
    "frame", "night", "dusk", "dawn", "far", "ink", "light", "gold", "paper",
];

struct Family {
    /// The scene on a card that has no picture of its own.
    emblem: &'static str,
    pictogram: &'static str,
    palette: Vec<(&'static str, &'static str)>,
}

#[rustfmt::skip]
fn family(kind: Kind) -> Family {
    let (emblem, pictogram, own) = match kind {
        Kind::Character => ("any-character", "crown", ["#7a1f33", "#3c1238", "#a9344b", "#f5a560", "#6e2140", "#210a18"]),
        Kind::Item => ("any-item", "key", ["#7a5010", "#43260f", "#b9741f", "#fbd983", "#80491a", "#251406"]),
        Kind::Place => ("any-place", "white-tower", ["#1c5442", "#0d3038", "#2a7f6c", "#d3e6a0", "#1f5f51", "#071e1c"]),
        Kind::Aspect | Kind::Feeling | Kind::Word => ("any-aspect", "domino-mask", ["#4d2e7c", "#1e1648", "#6d45a3", "#f0a8bb", "#503283", "#150c2c"]),
        Kind::Event | Kind::Time | Kind::Problem | Kind::Solution => ("any-event", "hourglass", ["#1d4277", "#0f2250", "#3870ae", "#f8d3a0", "#2c548c", "#09142e"]),
        Kind::Ending => ("ending-book", "open-book", ["#2b1c2e", "#1c1226", "#7a3f52", "#f2c078", "#a9763c", "#2b1a12"]),
    };
    let [frame, tones @ ..] = own;
    Family { emblem, pictogram, palette: [vec![(COLOURS[0], frame)], palette(tones)].concat() }
}

/// Every colour but the frame's, from those of `night`, `dusk`, `dawn`, `far` and `ink`.
pub fn palette(tones: [&'static str; 5]) -> Vec<(&'static str, &'static str)> {
    let values = tones.into_iter().chain(["#fff1c4", "#d9b565", "#f8edd2"]);
    COLOURS.into_iter().skip(1).zip(values).collect()
}

pub fn emblem(kind: Kind) -> &'static str {
    family(kind).emblem
}

pub fn colour(kind: Kind) -> &'static str {
    family(kind).palette[0].1
}

/// With little ink, the family's colour draws lines and silhouettes on bare paper.
fn inked(kind: Kind, ink: Ink) -> Family {
    let mut family = family(kind);
    if ink == Ink::Low {
        for (name, value) in &mut family.palette {
            *value = match *name {
                "ink" | "gold" => colour(kind),
                "far" => "#d4d0d6",
                "light" => "#fdf0c2",
                _ => "#fff",
            };
        }
    }
    family
}

pub fn scenes(source: &Source) -> Result<Scenes, SourceError> {
    let folders = [
        "tale/scenes/",
        "tale-extra/scenes/",
        "tale-sea/scenes/",
        "tale-shivers/scenes/",
    ];
    Scenes::read(source, &folders, Set::Game, &COLOURS)
}

/// Whether this is one of the pictures that go above an ending's sentence.
pub fn is_ornament(scenes: &Scenes, name: &str) -> bool {
    name.starts_with("ending-") && scenes.has_part(name)
}

/// Whether this is one of the large pictures that tell an ending. The client knows them by name too.
pub fn is_finale(scenes: &Scenes, name: &str) -> bool {
    name.starts_with("finale-") && scenes.has(name)
}

pub fn face(
    scenes: &Scenes,
    kind: Kind,
    interrupt: bool,
    picture: Option<&str>,
    ink: Ink,
) -> String {
    let family = inked(kind, ink);
    let mut canvas = Canvas::new(scenes, &family.palette, WINDOW);
    let name = picture.unwrap_or(family.emblem);
    let is_icon = scenes.icon(name).is_some();
    if kind == Kind::Ending && is_finale(scenes, name) {
        return finale(canvas, name);
    }
    if kind == Kind::Ending {
        let ornament = if is_ornament(scenes, name) {
            canvas.scene(name)
        } else if is_icon {
            canvas.scene("ending-plain") + &canvas.icon(name, [126.0, 84.0], 44.0, "ink")
        } else {
            canvas.scene(family.emblem)
        };
        let body = canvas.scene("frame-ending") + &ornament;
        return canvas.finish(&body);
    }
    let picture = if scenes.has(name) {
        canvas.scene(name)
    } else if is_icon {
        canvas.scene("stage") + &canvas.icon(name, [126.0, 206.0], 108.0, "ink")
    } else {
        canvas.scene(family.emblem)
    };
    framed(canvas, kind, interrupt, &picture)
}

pub fn face_with_photo(
    scenes: &Scenes,
    kind: Kind,
    interrupt: bool,
    jpeg: &[u8],
    ink: Ink,
) -> String {
    let family = inked(kind, ink);
    let mut canvas = Canvas::new(scenes, &family.palette, WINDOW);
    if kind != Kind::Ending {
        let picture = super::photo(jpeg, [26.0, 26.0, 200.0, 232.0]);
        return framed(canvas, kind, interrupt, &picture);
    }
    let (frame, gold) = (canvas.scene("frame-ending"), canvas.colour("gold"));
    let picture = super::photo(jpeg, [88.0, 32.0, 76.0, 76.0]);
    let disc = r#"circle cx="126" cy="70" r="38""#;
    let body = format!(
        r#"<clipPath id="disc"><{disc}/></clipPath>{frame}<g clip-path="url(#disc)">{picture}</g><{disc} fill="none" stroke="{gold}" stroke-width="2.5"/>"#
    );
    canvas.finish(&body)
}

fn finale(mut canvas: Canvas, name: &str) -> String {
    let [card, picture, frame] = ["frame-ending", name, "frame-finale"].map(|n| canvas.scene(n));
    let ink = canvas.colour("ink");
    let body = format!(
        r#"<clipPath id="window"><path d="{FINALE_WINDOW}"/></clipPath>{card}<g transform="translate(0 -44)" clip-path="url(#window)" color="{ink}">{picture}</g>{frame}"#
    );
    canvas.finish(&body)
}

fn framed(mut canvas: Canvas, kind: Kind, interrupt: bool, picture: &str) -> String {
    let card = canvas.scene("frame-card");
    let frame = canvas.scene(if interrupt {
        "frame-interrupt"
    } else {
        "frame-story"
    });
    let pictogram = canvas.icon(family(kind).pictogram, [38.0, 51.0], 26.0, colour(kind));
    let ink = canvas.colour("ink");
    let body = format!(
        r#"<clipPath id="arch"><path d="{ARCH}"/></clipPath>{card}<g clip-path="url(#arch)" color="{ink}">{picture}</g>{frame}{pictogram}"#
    );
    canvas.finish(&body)
}

pub fn back(scenes: &Scenes, kind: Kind) -> String {
    // Every story card has the same back, or a hand would give its families away.
    let (colours, scene) = match kind {
        Kind::Ending => (Kind::Ending, "back-ending"),
        _ => (Kind::Event, "back-story"),
    };
    let family = family(colours);
    let mut canvas = Canvas::new(scenes, &family.palette, WINDOW);
    let body = canvas.scene(scene);
    canvas.finish(&body)
}

pub fn pictogram(kind: Kind) -> String {
    super::icon(family(kind).pictogram).unwrap_or_default()
}
