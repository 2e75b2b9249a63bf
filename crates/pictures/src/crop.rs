//! The square of a picture that goes on a card.

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, Rgb};
use serde::Deserialize;

/// As the picture is seen, upright.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub struct Crop {
    /// The square's centre, from 0 (left) to 1 (right).
    pub x: f64,
    /// From 0 (top) to 1 (bottom).
    pub y: f64,
    /// At 1 the square is as large as fits. Below, it takes in white margins, until all is shown.
    pub zoom: f64,
}

impl Default for Crop {
    fn default() -> Self {
        Self {
            x: 0.5,
            y: 0.5,
            zoom: 1.0,
        }
    }
}

/// A part of a picture that lies on white paper. It copies no pixel.
pub(crate) struct Cutting<'a> {
    picture: &'a DynamicImage,
    left: i64,
    top: i64,
    size: (u32, u32),
}

impl<'a> Cutting<'a> {
    pub fn whole(picture: &'a DynamicImage) -> Self {
        Self {
            picture,
            left: 0,
            top: 0,
            size: picture.dimensions(),
        }
    }
}

/// Bounds the margins, and so the work, around a picture that is a thin strip.
const LEAST_ZOOM: f64 = 0.5;

impl Crop {
    /// `picture` is as stored. Cutting before turning spares a second copy of a large photo.
    pub(crate) fn of(self, picture: &DynamicImage, orientation: Orientation) -> Cutting<'_> {
        let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
        let side = self.side(picture.dimensions());
        let start = |centre: f64, length: f64| match length - side {
            slack if slack < 0.0 => slack / 2.0,
            slack => (centre * length - side / 2.0).clamp(0.0, slack),
        };
        let (x, y) = self.as_stored(orientation);
        Cutting {
            picture,
            left: start(x, width).round() as i64,
            top: start(y, height).round() as i64,
            size: (side as u32, side as u32),
        }
    }

    /// Of the square, in the pixels of a picture of this size.
    pub(crate) fn side(self, (width, height): (u32, u32)) -> f64 {
        let (short, long) = (f64::from(width.min(height)), f64::from(width.max(height)));
        (short / self.zoom.max(LEAST_ZOOM)).round().clamp(1.0, long)
    }

    fn as_stored(self, orientation: Orientation) -> (f64, f64) {
        let Self { x, y, .. } = self;
        match orientation {
            Orientation::NoTransforms => (x, y),
            Orientation::FlipHorizontal => (1.0 - x, y),
            Orientation::FlipVertical => (x, 1.0 - y),
            Orientation::Rotate180 => (1.0 - x, 1.0 - y),
            Orientation::Rotate90 => (y, 1.0 - x),
            Orientation::Rotate270 => (1.0 - y, x),
            Orientation::Rotate90FlipH => (y, x),
            Orientation::Rotate270FlipH => (1.0 - y, 1.0 - x),
        }
    }
}

impl GenericImageView for Cutting<'_> {
    type Pixel = Rgb<u8>;

    fn dimensions(&self) -> (u32, u32) {
        self.size
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgb<u8> {
        let place = |start: i64, offset: u32| u32::try_from(start + i64::from(offset));
        match (place(self.left, x), place(self.top, y)) {
            (Ok(x), Ok(y)) if self.picture.in_bounds(x, y) => {
                let [red, green, blue, alpha] = self.picture.get_pixel(x, y).0.map(u16::from);
                Rgb([red, green, blue].map(|colour| (255 - (255 - colour) * alpha / 255) as u8))
            }
            _ => Rgb([255; 3]),
        }
    }
}
