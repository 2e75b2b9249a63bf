use serde::Deserialize;

/// Lengths are in points, from a page's top left corner.
pub const MM: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const fn area(x: f32, y: f32, width: f32, height: f32) -> Area {
    Area {
        x,
        y,
        width,
        height,
    }
}

impl Paper {
    pub(crate) fn page(self) -> Area {
        match self {
            Self::A4 => area(0.0, 0.0, 210.0 * MM, 297.0 * MM),
            Self::Letter => area(0.0, 0.0, 612.0, 792.0),
        }
    }
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn middle(self) -> f32 {
        self.x + self.width / 2.0
    }

    pub fn inset(self, by: f32) -> Self {
        area(
            self.x + by,
            self.y + by,
            self.width - 2.0 * by,
            self.height - 2.0 * by,
        )
    }

    /// A strip of the same width.
    pub fn band(self, y: f32, height: f32) -> Self {
        Self { y, height, ..self }
    }

    /// The largest area of these proportions in its middle.
    pub fn fitting(self, width: f32, height: f32) -> Self {
        let scale = (self.width / width).min(self.height / height);
        self.centred(width * scale, height * scale)
    }

    /// An area of this size with the same centre.
    pub fn centred(self, width: f32, height: f32) -> Self {
        area(
            self.middle() - width / 2.0,
            self.y + (self.height - height) / 2.0,
            width,
            height,
        )
    }
}
