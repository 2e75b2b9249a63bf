use super::{Role, shapes};
use crate::icons::{self, Set};
use serde::Deserialize;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

/// One thing to draw, and how to place and paint it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub icon: Option<String>,
    /// Another scene, usually drawn around (0, 0) to be placed with `at`.
    pub part: Option<String>,
    /// A filled SVG path.
    path: Option<String>,
    /// An SVG path, stroked `width` wide.
    pub line: Option<String>,
    /// x, y, radius.
    circle: Option<[f32; 3]>,
    /// Several circles.
    dots: Option<Vec<[f32; 3]>>,
    /// x, y, and two radii.
    ellipse: Option<[f32; 4]>,
    /// Left, top, width, height, and the corners' radius.
    rect: Option<[f32; 5]>,
    /// Its level, then how much it rises on the left and on the right.
    hill: Option<[f32; 3]>,
    /// Its level, and a shift to the left.
    waves: Option<[f32; 2]>,
    /// Four-pointed stars, each x, y, radius.
    sparkles: Option<Vec<[f32; 3]>>,
    /// How many, scattered between two levels.
    stars: Option<[u16; 3]>,

    /// Where an icon stands (the middle of its lower edge), or where anything else has its (0, 0).
    pub at: Option<[f32; 2]>,
    /// An icon's side; for anything else, a percentage.
    pub size: Option<f32>,
    /// Degrees clockwise, around an icon's centre or anything else's (0, 0).
    pub turn: f32,
    pub flip: bool,
    /// Draws it a second time, reflected across the upright line at this x.
    pub mirror: Option<f32>,
    pub colour: Option<String>,
    pub opacity: Option<f32>,
    /// The colour of an edge, `width` wide, that sets it off from what is behind.
    pub outline: Option<String>,
    pub width: Option<f32>,
    /// The lengths of a line's dashes and gaps.
    pub dashes: Option<[f32; 2]>,
    /// Puts a shadow on the ground under an icon.
    shadow: bool,
    pub stage: Option<Role>,
}

impl Layer {
    pub fn of_icon(name: &str, at: [f32; 2], size: f32, colour: &str) -> Self {
        Self {
            icon: Some(name.into()),
            at: Some(at),
            size: Some(size),
            colour: Some(colour.into()),
            ..Self::default()
        }
    }

    /// Its copy across the upright line at `axis`, at a share of its size.
    pub fn reflected(&self, axis: f32, share: f32) -> Self {
        Self {
            at: self.at.map(|[x, y]| [2.0 * axis - x, y]),
            size: Some(self.size.unwrap_or(100.0) * share),
            flip: !self.flip,
            turn: -self.turn,
            ..self.clone()
        }
    }

    /// A large pale disc with no edge, such as sets a subject off from the sky.
    pub fn is_pool_of_light(&self) -> bool {
        let radius = self.circle.map(|[.., r]| r);
        let radius = radius.or(self.ellipse.map(|[.., across, _]| across));
        radius >= Some(45.0)
            && self.outline.is_none()
            && matches!(self.colour.as_deref(), Some("light" | "dawn"))
    }

    pub fn is_starry(&self) -> bool {
        self.stars.is_some()
    }

    /// The x of its shape's corners and ends before it is placed. An icon is 100 wide.
    pub fn abscissas(&self) -> Vec<f32> {
        let sides = [
            self.icon.as_ref().map(|_| [-50.0, 50.0]),
            self.circle.map(|[x, _, r]| [x - r, x + r]),
            self.ellipse.map(|[x, _, r, _]| [x - r, x + r]),
            self.rect.map(|[x, _, width, ..]| [x, x + width]),
        ];
        let data: String = self.paths().collect();
        let ends =
            SimplifyingPathParser::from(data.as_str()).filter_map(|step| match step.ok()? {
                SimplePathSegment::MoveTo { x, .. }
                | SimplePathSegment::LineTo { x, .. }
                | SimplePathSegment::CurveTo { x, .. }
                | SimplePathSegment::Quadratic { x, .. } => Some(x as f32),
                SimplePathSegment::ClosePath => None,
            });
        sides.into_iter().flatten().flatten().chain(ends).collect()
    }

    fn paths(&self) -> impl Iterator<Item = String> {
        let paths = [
            self.path.clone(),
            self.line.clone(),
            self.dots.as_deref().map(shapes::dots),
            self.hill.map(shapes::hill),
            self.waves.map(shapes::waves),
            self.sparkles.as_deref().map(shapes::sparkles),
            self.stars.map(shapes::stars),
        ];
        paths.into_iter().flatten()
    }

    /// The start of an SVG element for each shape that it names.
    pub fn shapes(&self) -> impl Iterator<Item = String> {
        let others = [
            self.circle
                .map(|[x, y, r]| format!(r#"<circle cx="{x}" cy="{y}" r="{r}""#)),
            self.ellipse
                .map(|[x, y, a, b]| format!(r#"<ellipse cx="{x}" cy="{y}" rx="{a}" ry="{b}""#)),
            self.rect.map(|[x, y, w, h, r]| {
                format!(r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{r}""#)
            }),
        ];
        self.paths()
            .map(|data| format!(r#"<path d="{data}""#))
            .chain(others.into_iter().flatten())
    }

    /// The element to draw before it; nothing unless it asks for a shadow.
    pub fn shadow(&self) -> String {
        if !self.shadow {
            return String::new();
        }
        let ([x, y], size) = (self.at.unwrap_or_default(), self.size.unwrap_or(100.0));
        // Emoji leave a sixteenth of their square empty below them.
        let (y, rx, ry) = (y - size / 16.0, size * 0.4, size * 0.055);
        format!(r#"<ellipse cx="{x}" cy="{y:.0}" rx="{rx:.0}" ry="{ry:.0}" opacity=".13"/>"#)
    }

    pub fn colours(&self) -> impl Iterator<Item = &String> {
        self.colour.iter().chain(&self.outline)
    }

    pub fn check(&self, set: Set) -> Result<(), String> {
        if self.shapes().count() + self.icon.iter().chain(&self.part).count() != 1 {
            return Err("a layer draws exactly one icon, part or shape".into());
        }
        if let Some(name) = &self.icon
            && icons::find(name, set).is_none()
        {
            return Err(format!("there is no icon \"{name}\""));
        }
        if self.size.is_some_and(|size| size <= 0.0) {
            return Err("`size` must be more than 0".into());
        }
        let mut data = self.path.iter().chain(&self.line).flat_map(|d| d.chars());
        match data.find(|&c| !"MmLlHhVvCcSsQqTtAaZz0123456789.,- \r\n".contains(c)) {
            Some(stray) => Err(format!("a path cannot hold {stray:?}")),
            None => Ok(()),
        }
    }

    /// The SVG transform that places it, and its scale.
    pub fn transform(&self, icon: Option<icons::Icon>) -> (String, f32) {
        let size = self.size.unwrap_or(100.0);
        let [x, y] = self.at.unwrap_or_default();
        let (scale, centre, y) = match icon {
            Some(icon) => (
                size / icon.side as f32,
                icon.side as f32 / 2.0,
                y - size / 2.0,
            ),
            None => (size / 100.0, 0.0, y),
        };
        let (sin, cos) = self.turn.to_radians().sin_cos();
        let across = if self.flip { -scale } else { scale };
        let [a, b, c, d] = [across * cos, across * sin, -scale * sin, scale * cos];
        let (e, f) = (x - centre * (a + c), y - centre * (b + d));
        // Adding zero turns -0 into 0.
        let [a, b, c, d] = [a, b, c, d].map(|n| (n * 1000.0).round() / 1000.0 + 0.0);
        let [e, f] = [e, f].map(|n| (n * 10.0).round() / 10.0 + 0.0);
        let transform = match [a, b, c, d, e, f] {
            [1.0, 0.0, 0.0, 1.0, 0.0, 0.0] => String::new(),
            _ => format!("matrix({a} {b} {c} {d} {e} {f})"),
        };
        (transform, scale)
    }
}
