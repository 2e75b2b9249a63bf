//! What is on a page, from back to front.

use crate::paper::Area;
use crate::text::{Line, Style, Text};
use decks::art::Ink;
use decks::{GameKind, Kind};
use krilla::geom::Transform;

/// A picture by its recipe, so that it goes into the file once however often it is placed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Art {
    Face {
        game: GameKind,
        kind: Kind,
        interrupt: bool,
        picture: Option<String>,
        ink: Ink,
    },
    Illustration(GameKind, Kind, Option<String>),
    Back(GameKind, Kind),
    Svg(String),
}

#[derive(Clone)]
pub enum Mark {
    Art(Art, Area),
    /// By its key among the photos, as large as fits.
    Photo(String, Area),
    /// A line of text, from the left end of its baseline.
    Text(Line, [f32; 2], Style),
    Group(Transform, Drawing),
}

#[derive(Clone, Default)]
pub struct Drawing(pub Vec<Mark>);

impl Drawing {
    pub fn art(&mut self, art: Art, place: Area) {
        self.0.push(Mark::Art(art, place));
    }

    /// SVG elements in this drawing's own units, cut off at the edge of `within`. They never hold a
    /// user's text.
    pub fn shapes(&mut self, within: Area, elements: &str) {
        let Area {
            x,
            y,
            width,
            height,
        } = within;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" stroke-linecap="round" stroke-linejoin="round">{elements}</svg>"#
        );
        self.art(Art::Svg(svg), within);
    }

    /// A rectangle with SVG attributes for its paint.
    pub fn rectangle(&mut self, place: Area, radius: f32, paint: &str) {
        self.shapes(place.inset(-4.0), &rectangle(place, radius, paint));
    }

    /// An icon, as `decks::art` gives it. A silhouette takes `colour`.
    pub fn icon(&mut self, svg: &str, colour: &str, place: Area) {
        let coloured = svg.replacen("<svg", &format!(r#"<svg color="{colour}""#), 1);
        self.art(Art::Svg(coloured), place);
    }

    /// A line that starts at the left of `place`, or at its right in a right-to-left script.
    pub fn line(&mut self, line: Line, place: Area, style: Style) {
        let spare = place.width - line.width * style.size;
        let x = place.x + if line.is_right_to_left() { spare } else { 0.0 };
        self.0
            .push(Mark::Text(line, [x, style.baseline(place)], style));
    }

    /// Text from the top of `place` down, as far as it goes. Returns where it ends.
    pub fn paragraph(&mut self, text: &str, place: Area, style: Style) -> f32 {
        let mut y = place.y;
        for line in Text::new(text, style.font).wrap(place.width / style.size) {
            self.line(line, place.band(y, style.line_height()), style);
            y += style.line_height();
        }
        y
    }

    /// Text in the middle of `place`, wrapped and shrunk until all of it is inside.
    pub fn label(&mut self, text: &str, place: Area, style: Style) {
        let (lines, style) = Text::new(text, style.font).fit(place, style);
        let mut y = place.y + (place.height - lines.len() as f32 * style.line_height()) / 2.0;
        for line in lines {
            let x = place.middle() - line.width * style.size / 2.0;
            let baseline = style.baseline(place.band(y, style.line_height()));
            self.0.push(Mark::Text(line, [x, baseline], style));
            y += style.line_height();
        }
    }

    /// Another drawing, with its origin at `[x, y]`.
    pub fn place(&mut self, drawing: Drawing, [x, y]: [f32; 2], scale: f32) {
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        self.0.push(Mark::Group(transform, drawing));
    }

    /// Draws its words as shapes, so that they stay out of the text that is copied or read aloud.
    pub fn make_ornament(&mut self) {
        for mark in &mut self.0 {
            match mark {
                Mark::Text(_, _, style) => style.is_ornament = true,
                Mark::Group(_, drawing) => drawing.make_ornament(),
                Mark::Art(..) | Mark::Photo(..) => {}
            }
        }
    }

    pub fn turned(self, degrees: f32, [x, y]: [f32; 2]) -> Self {
        Self(vec![Mark::Group(
            Transform::from_rotate_at(degrees, x, y),
            self,
        )])
    }
}

pub fn rectangle(place: Area, radius: f32, paint: &str) -> String {
    let Area {
        x,
        y,
        width,
        height,
    } = place;
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#)
}

pub fn fill(colour: &str) -> String {
    format!(r#"fill="{colour}""#)
}

pub fn stroke(colour: &str, width: f32) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#)
}

pub fn path(data: &str, paint: &str) -> String {
    format!(r#"<path d="{data}" {paint}/>"#)
}

/// Path data for a four-pointed star.
pub fn sparkle(x: f32, y: f32, r: f32) -> String {
    format!(
        "M{x} {}q0 {r} {r} {r}-{r} 0-{r} {r} 0-{r}-{r}-{r} {r} 0 {r}-{r}",
        y - r
    )
}
