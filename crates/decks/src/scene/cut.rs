//! Cuts a card's scene for the stage: a figure without its landscape, or a landscape three cards wide.

use super::{Canvas, Layer, Role, Scenes};

/// The sides of the card's window. The wings are its reflections in them.
pub const SIDES: [f32; 2] = [26.0, 226.0];
/// Each panel passes its side by this much, or a hairline would show between them.
const OVERLAP: f32 = 0.12;
/// Copies in the wings take these sizes in turn, so that the reflection does not show.
const VARIETY: [f32; 5] = [0.78, 1.12, 0.9, 0.68, 1.04];

/// The subject of a scene, with nothing behind it.
pub fn figure(canvas: &mut Canvas, scenes: &Scenes, name: &str) -> String {
    let layers = scenes.by_name.get(name).map_or(&[][..], |s| &s.layers);
    let having = |wanted| {
        let chosen = layers.iter().filter(|layer| role(scenes, layer) == wanted);
        Some(chosen.collect::<Vec<_>>()).filter(|chosen| !chosen.is_empty())
    };
    let chosen = having(Role::Only)
        .or_else(|| having(Role::Subject))
        .unwrap_or_else(|| layers.iter().collect());
    let svg = chosen.iter().map(|layer| canvas.layer(layer)).collect();
    let Some(holes) = having(Role::Hole) else {
        return svg;
    };
    let in_black = |&hole: &&Layer| {
        let mut hole = hole.clone();
        hole.colour = Some("#000".into());
        canvas.layer(&hole)
    };
    let holes: String = holes.iter().map(in_black).collect();
    format!(
        r##"<mask id="holes"><path d="M0 0H252V352H0Z" fill="#fff"/>{holes}</mask><g mask="url(#holes)">{svg}</g>"##
    )
}

/// A scene and its backdrops, with their scenery carried on into both wings.
pub fn panorama(canvas: &mut Canvas, scenes: &Scenes, name: &str) -> String {
    let stack: Vec<_> = scenes.stack(name).collect();
    let [left, right] = SIDES;
    let (x, width) = (left - OVERLAP, right - left + 2.0 * OVERLAP);
    let skies: String = stack.iter().map(|scene| canvas.sky(&scene.sky)).collect();
    let mut svg = format!(
        r#"<clipPath id="panel"><rect x="{x}" width="{width}" height="352"/></clipPath><g transform="matrix(3 0 0 1 -252 0)">{skies}</g>"#
    );
    let mut variety = VARIETY.into_iter().cycle();
    for layer in stack.iter().rev().flat_map(|scene| &scene.layers) {
        match role(scenes, layer) {
            Role::Off => {}
            Role::Scenery if stands_alone(scenes, layer) => {
                for (side, share) in SIDES.into_iter().zip(&mut variety) {
                    svg += &canvas.layer(&layer.reflected(side, share));
                }
                svg += &canvas.layer(layer);
            }
            Role::Scenery => {
                let drawn = canvas.layer(layer);
                let panel = canvas.reference(&format!(r#"<g clip-path="url(#panel)">{drawn}</g>"#));
                svg += &format!("{panel}/>");
                for shift in SIDES.map(|side| 2.0 * side) {
                    svg += &format!(r#"{panel} transform="matrix(-1 0 0 1 {shift} 0)"/>"#);
                }
            }
            Role::Subject | Role::Only | Role::Hole | Role::Landmark => svg += &canvas.layer(layer),
        }
    }
    svg
}

/// What the layer or its part says, else what its shape suggests.
fn role(scenes: &Scenes, layer: &Layer) -> Role {
    let part = layer
        .part
        .as_ref()
        .and_then(|name| scenes.by_name.get(name));
    if let Some(said) = layer.stage.or(part.and_then(|part| part.stage)) {
        return said;
    }
    let [from, to] = span(scenes, layer);
    if layer.is_pool_of_light() {
        Role::Landmark
    } else if layer.at.is_none() && (from <= SIDES[0] || to >= SIDES[1]) || layer.is_starry() {
        Role::Scenery
    } else if layer.colour.as_deref() == Some("far") {
        Role::Landmark
    } else {
        Role::Subject
    }
}

/// A tree or a cloud, and not a stretch of land that must meet its reflection.
fn stands_alone(scenes: &Scenes, layer: &Layer) -> bool {
    let [from, to] = span(scenes, layer);
    layer.at.is_some() && layer.mirror.is_none() && to - from < SIDES[1] - SIDES[0]
}

/// Roughly its least and greatest x: curves count by their ends, and a turn not at all.
fn span(scenes: &Scenes, layer: &Layer) -> [f32; 2] {
    let part = layer.part.iter().flat_map(|name| scenes.stack(name));
    let inside = part.flat_map(|scene| &scene.layers);
    let own = inside
        .flat_map(|layer| span(scenes, layer))
        .chain(layer.abscissas());
    let scale = layer.size.unwrap_or(100.0) / if layer.flip { -100.0 } else { 100.0 };
    own.filter(|x| x.is_finite())
        .map(|x| layer.at.unwrap_or_default()[0] + x * scale)
        .flat_map(|x| [x, layer.mirror.map_or(x, |axis| 2.0 * axis - x)])
        .fold([f32::INFINITY, f32::NEG_INFINITY], |[from, to], x| {
            [from.min(x), to.max(x)]
        })
}
