use super::{Layer, Scenes};
use crate::icons::Icon;

/// Draws one SVG card. Icons and parts are defined once, however often they are placed.
pub struct Canvas<'a> {
    scenes: &'a Scenes,
    /// (name, colour) for the colours that scenes may call by name.
    palette: &'a [(&'a str, &'a str)],
    /// The top and bottom of the picture's window, which a sky fills.
    window: [f32; 2],
    sky_opacity: Option<f32>,
    definitions: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub fn new(scenes: &'a Scenes, palette: &'a [(&'a str, &'a str)], window: [f32; 2]) -> Self {
        Self {
            scenes,
            palette,
            window,
            sky_opacity: None,
            definitions: Vec::new(),
        }
    }

    /// Skies cover most of a card, so they take most of its ink.
    pub fn fade_skies(&mut self) {
        self.sky_opacity = Some(0.35);
    }

    /// The elements of a scene; nothing for an unknown name.
    pub fn scene(&mut self, name: &str) -> String {
        let Some(scene) = self.scenes.by_name.get(name) else {
            return String::new();
        };
        let mut svg = self.sky(&scene.sky);
        svg.extend(scene.backdrop.iter().map(|name| self.scene(name)));
        svg.extend(scene.layers.iter().map(|layer| self.layer(layer)));
        svg
    }

    /// An icon that stands on `at`. A silhouette takes `colour`.
    pub fn icon(&mut self, name: &str, at: [f32; 2], size: f32, colour: &str) -> String {
        self.layer(&Layer::of_icon(name, at, size, colour))
    }

    /// The whole card, around elements that this canvas drew. Ids `d0`, `d1`… are taken.
    pub fn finish(self, body: &str) -> String {
        self.finish_within([0.0, 0.0, 252.0, 352.0], body)
    }

    /// Like [`Self::finish`], for a part of the card.
    pub fn finish_within(self, [x, y, width, height]: [f32; 4], body: &str) -> String {
        let definitions: String = (self.definitions.iter().enumerate())
            .map(|(id, element)| element.replacen(" id", &format!(r#" id="d{id}""#), 1))
            .collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" stroke-linecap="round" stroke-linejoin="round"><defs>{definitions}</defs>{body}</svg>"#
        )
    }

    /// `element` has a bare `id` attribute, which `finish` fills in.
    fn define(&mut self, element: String) -> usize {
        let known = self.definitions.iter().position(|known| *known == element);
        known.unwrap_or_else(|| {
            self.definitions.push(element);
            self.definitions.len() - 1
        })
    }

    pub(super) fn reference(&mut self, elements: &str) -> String {
        let id = self.define(format!("<g id>{elements}</g>"));
        format!(r##"<use href="#d{id}""##)
    }

    /// The value of a named colour; any other is returned as it is.
    pub fn colour<'b>(&'b self, colour: &'b str) -> &'b str {
        let named = self.palette.iter().find(|(name, _)| *name == colour);
        named.map_or(colour, |(_, value)| value)
    }

    pub(super) fn sky(&mut self, colours: &[String]) -> String {
        if colours.is_empty() {
            return String::new();
        }
        let last = (colours.len() - 1).max(1);
        let stop = |(index, colour): (usize, &String)| {
            let (percent, colour) = (index * 100 / last, self.colour(colour));
            format!(r#"<stop offset="{percent}%" stop-color="{colour}"/>"#)
        };
        let stops: String = colours.iter().enumerate().map(stop).collect();
        let id = self.define(format!(
            r#"<linearGradient id x2="0" y2="1">{stops}</linearGradient>"#
        ));
        let [top, bottom] = self.window;
        let opacity =
            (self.sky_opacity).map_or(String::new(), |part| format!(r#" opacity="{part}""#));
        format!(r#"<path d="M0 {top}H252V{bottom}H0Z" fill="url(#d{id})"{opacity}/>"#)
    }

    pub(super) fn layer(&mut self, layer: &Layer) -> String {
        let icon = layer.icon.as_ref().and_then(|name| self.scenes.icon(name));
        let (transform, scale) = layer.transform(icon);
        let mut element = match (icon, &layer.part) {
            (Some(Icon { body, .. }), _) => self.reference(body),
            (None, Some(part)) => {
                let elements = self.scene(part);
                self.reference(&elements)
            }
            (None, None) => layer.shapes().next().unwrap_or_default(),
        };
        if element.is_empty() {
            return element;
        }
        if !transform.is_empty() {
            element += &format!(r#" transform="{transform}""#);
        }
        if let Some(opacity) = layer.opacity {
            element += &format!(r#" opacity="{opacity}""#);
        }
        if let Some([dash, gap]) = layer.dashes {
            element += &format!(r#" stroke-dasharray="{dash} {gap}""#);
        }
        let svg = layer.shadow() + &self.paint(layer, &element, scale);
        match layer.mirror {
            Some(x) => {
                let (half, shift) = (self.reference(&svg), 2.0 * x);
                format!(r#"{half}/>{half} transform="matrix(-1 0 0 1 {shift} 0)"/>"#)
            }
            None => svg,
        }
    }

    /// Closes `element`. A layer with no colour takes that of the layer that placed its scene.
    fn paint(&self, layer: &Layer, element: &str, scale: f32) -> String {
        let width = layer.width.unwrap_or(2.0);
        let colour = layer.colour.as_ref().map(|colour| self.colour(colour));
        let own = colour.unwrap_or("currentColor");
        let paint = if layer.line.is_some() {
            format!(r#" fill="none" stroke="{own}" stroke-width="{width}""#)
        } else if layer.icon.is_none() && layer.part.is_none() {
            format!(r#" fill="{own}""#)
        } else {
            colour.map_or(String::new(), |colour| format!(r#" color="{colour}""#))
        };
        let outline = layer.outline.as_ref().map_or(String::new(), |edge| {
            let (edge, width) = (self.colour(edge), 2.0 * width / scale);
            format!(r#"{element} fill="none" color="{edge}" stroke="{edge}" stroke-width="{width:.2}"/>"#)
        });
        format!("{outline}{element}{paint}/>")
    }
}
