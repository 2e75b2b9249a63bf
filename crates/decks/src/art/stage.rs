//! Le Conte's cards as the table screen stages them, cut from the scenes that their faces show.

use super::tale;
use crate::Kind;
use crate::scene::{Canvas, Look, Scenes, Setting, Weather, cut};
use serde::Serialize;
use ts_rs::TS;

/// A card on the stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Staging {
    /// A backdrop, 600 by 240, in paler colours than any figure.
    Place {
        svg: String,
        setting: Setting,
    },
    /// A figure on nothing. The SVG's width and height give its size among the others.
    Character {
        svg: String,
        flies: bool,
    },
    Item {
        svg: String,
        /// It is too big to hold.
        stands: bool,
    },
    /// Its figure is a sign, to hang over whoever takes that look.
    Aspect {
        svg: String,
        look: Look,
    },
    Event {
        weather: Weather,
    },
}

/// Left, top, width and height, in the card's units.
const PANORAMA: [f32; 4] = [-174.0, 16.0, 600.0, 240.0];
const FIGURE: [f32; 4] = [6.0, 26.0, 240.0, 240.0];
/// Behind a place that is only an icon or a photo.
const BARE_STAGE: &str = "afterglow";

/// For `night`, `dusk`, `dawn`, `far` and `ink`.
type Tones = [&'static str; 5];

const PUPPET: Tones = ["#2b1420", "#b4622f", "#f5c070", "#5e3030", "#140a16"];

fn tones(setting: Setting) -> Tones {
    match setting {
        Setting::Night => ["#1d1846", "#7a5290", "#f6bc7c", "#86547e", "#5c3a68"],
        Setting::Meadow => ["#5a2c2a", "#dc9140", "#fbdc8e", "#bd7836", "#8f5428"],
        Setting::Woods => ["#12383c", "#559a72", "#ece8a4", "#458566", "#2b6450"],
        Setting::Sea => ["#12285a", "#4f8cbc", "#f8d9a4", "#4274a6", "#2e5586"],
        Setting::Deep => ["#0b2c4c", "#2b8fa6", "#a9e6d6", "#2a7c96", "#1f5e7c"],
        Setting::Stream => ["#17404c", "#66aca2", "#f6e6ae", "#4c918a", "#336e70"],
        Setting::Heights => ["#35265e", "#a87fb4", "#fbcfb0", "#8a64a0", "#64487f"],
        Setting::Hearth => ["#45200f", "#c47632", "#fbd07c", "#a05826", "#78401d"],
        Setting::Cave => ["#20224a", "#7c7cb0", "#e6d2b4", "#5c5e90", "#424370"],
        Setting::Town => ["#4a1838", "#d2705e", "#fbc882", "#b25752", "#853a46"],
        Setting::Court => ["#4c1c34", "#d4854c", "#fcd890", "#b0623e", "#864034"],
        Setting::Haunted => ["#191640", "#62679f", "#cde3b0", "#626396", "#454272"],
    }
}

/// `None` for a kind of card that is never staged. A photo takes the place of `picture`.
pub fn staging(
    scenes: &Scenes,
    kind: Kind,
    picture: Option<&str>,
    jpeg: Option<&[u8]>,
) -> Option<Staging> {
    let own = picture.filter(|name| scenes.has(name));
    let icon = picture.filter(|name| own.is_none() && scenes.icon(name).is_some());
    let name = match own {
        Some(name) => name,
        None if icon.is_some() || jpeg.is_some() => BARE_STAGE,
        None => tale::emblem(kind),
    };
    let figure = || {
        let palette = tale::palette(PUPPET);
        let mut canvas = Canvas::new(scenes, &palette, [0.0; 2]);
        let body = match (jpeg, icon) {
            (Some(jpeg), _) => portrait(&canvas, kind, jpeg),
            (None, Some(icon)) => canvas.icon(icon, [126.0, 244.0], 112.0, "ink"),
            (None, None) => cut::figure(&mut canvas, scenes, name),
        };
        let stature = scenes.cue(name, |scene| scene.stature).unwrap_or(100.0);
        finish(canvas, FIGURE, stature / 100.0, &body)
    };
    Some(match kind {
        Kind::Place => {
            let setting = scenes.cue(name, |scene| scene.setting).unwrap_or_default();
            let palette = tale::palette(tones(setting));
            let mut canvas = Canvas::new(scenes, &palette, [PANORAMA[1], 260.0]);
            let mut body = cut::panorama(&mut canvas, scenes, name);
            if let Some(jpeg) = jpeg {
                body += &window(&canvas, jpeg);
            } else if let Some(icon) = icon {
                body += &canvas.icon(icon, [126.0, 244.0], 140.0, "ink");
            }
            let svg = finish(canvas, PANORAMA, 1.0, &body);
            Staging::Place { svg, setting }
        }
        Kind::Character => Staging::Character {
            svg: figure(),
            flies: scenes.cue(name, |scene| scene.flies).unwrap_or_default(),
        },
        Kind::Item => Staging::Item {
            svg: figure(),
            stands: scenes.cue(name, |scene| scene.stands).unwrap_or_default(),
        },
        Kind::Aspect => Staging::Aspect {
            svg: figure(),
            look: scenes.cue(name, |scene| scene.look).unwrap_or_default(),
        },
        Kind::Event => Staging::Event {
            weather: scenes.cue(name, |scene| scene.weather).unwrap_or_default(),
        },
        Kind::Ending | Kind::Time | Kind::Problem | Kind::Solution | Kind::Feeling | Kind::Word => {
            return None;
        }
    })
}

fn finish(canvas: Canvas, frame: [f32; 4], scale: f32, body: &str) -> String {
    let body = format!(r#"<g color="{}">{body}</g>"#, canvas.colour("ink"));
    let [width, height] = [frame[2], frame[3]].map(|side| (side * scale).round());
    let sized = format!(r#"<svg width="{width}" height="{height}""#);
    canvas
        .finish_within(frame, &body)
        .replacen("<svg", &sized, 1)
}

/// A photo in a gold ring. A character's is the head of a puppet.
fn portrait(canvas: &Canvas, kind: Kind, jpeg: &[u8]) -> String {
    let body = match kind {
        Kind::Character => {
            r#"<path d="M112 160L80 190L86 198L106 184Q102 220 88 244H164Q150 220 146 184L166 198L172 190L140 160Z" fill="currentColor"/>"#
        }
        _ => "",
    };
    let disc = r#"circle cx="126" cy="124" r="44""#;
    body.to_owned() + &framed(canvas, disc, jpeg, [82.0, 80.0, 88.0, 88.0])
}

/// A photo in the card's arch.
fn window(canvas: &Canvas, jpeg: &[u8]) -> String {
    let arch = r#"path d="M26 246V130C26 84 84 70 126 50C168 70 226 84 226 130V246Z""#;
    framed(canvas, arch, jpeg, [26.0, 50.0, 200.0, 196.0])
}

fn framed(canvas: &Canvas, shape: &str, jpeg: &[u8], place: [f32; 4]) -> String {
    let (photo, gold) = (super::photo(jpeg, place), canvas.colour("gold"));
    format!(
        r#"<clipPath id="photo"><{shape}/></clipPath><g clip-path="url(#photo)">{photo}</g><{shape} fill="none" stroke="{gold}" stroke-width="3"/>"#
    )
}
