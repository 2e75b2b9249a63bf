//! A photo or a drawing, made fit for a card or a page.

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, imageops};

use crate::crop::Cutting;
use crate::decoding::Source;
use crate::format::is_bare_jpeg;
use crate::{Crop, Refusal};

/// A printed card's picture is 57 mm wide, so this is more than 300 dots an inch.
pub const SIDE: u32 = 768;
pub const MAX_DRAWING_BYTES: usize = 2_000_000;
/// A drawing fills a book's page, or a television.
const DRAWING_SIDE: u32 = 1600;
const QUALITY: u8 = 85;

/// An upright, square JPEG of [`SIDE`] pixels at most, with none of the file's metadata.
pub fn prepare(file: &[u8], crop: Crop) -> Result<Vec<u8>, Refusal> {
    let source = Source::open(file)?;
    let (orientation, detail) = (source.orientation, f64::from(SIDE) / crop.side(source.size));
    encode(
        &crop.of(&source.decode(detail)?, orientation),
        SIDE,
        orientation,
    )
}

/// A page's drawing: the same, but whole and larger. One that is made already stays as it is.
pub fn drawing(file: &[u8]) -> Result<Vec<u8>, Refusal> {
    if file.len() > MAX_DRAWING_BYTES {
        return Err(Refusal::PictureTooHeavy {
            max_bytes: MAX_DRAWING_BYTES,
        });
    }
    let source = Source::open(file)?;
    match is_bare_jpeg(file) && longest(source.size) <= DRAWING_SIDE {
        true => as_it_is(source, file),
        false => whole(source, DRAWING_SIDE),
    }
}

/// As [`prepare`], but a picture that is prepared already stays as it is: travelling wears nothing.
pub fn adopt(file: &[u8]) -> Result<Vec<u8>, Refusal> {
    let source = Source::open(file)?;
    let (width, height) = source.size;
    match is_bare_jpeg(file) && width == height && width <= SIDE {
        true => as_it_is(source, file),
        false => prepare(file, Crop::default()),
    }
}

/// One of our own JPEGs, made smaller if it weighs more than `max_bytes`.
pub fn within(mut jpeg: Vec<u8>, max_bytes: usize) -> Vec<u8> {
    while let Some(smaller) = nearer_to(max_bytes, &jpeg) {
        jpeg = smaller;
    }
    jpeg
}

fn nearer_to(max_bytes: usize, jpeg: &[u8]) -> Option<Vec<u8>> {
    /// What is left to save below this is the file's own tables.
    const LEAST_SIDE: u32 = 64;
    let source = (jpeg.len() > max_bytes).then(|| Source::open(jpeg))?.ok()?;
    let shrink = 0.9 * (max_bytes as f64 / jpeg.len() as f64).sqrt();
    let side = (f64::from(longest(source.size)) * shrink) as u32;
    (side >= LEAST_SIDE).then(|| whole(source, side))?.ok()
}

/// Once it is known to be readable.
fn as_it_is(source: Source<'_>, file: &[u8]) -> Result<Vec<u8>, Refusal> {
    source.decode(0.0).map(|_| file.to_vec())
}

fn whole(source: Source<'_>, most: u32) -> Result<Vec<u8>, Refusal> {
    let detail = f64::from(most) / f64::from(longest(source.size));
    let orientation = source.orientation;
    encode(&Cutting::whole(&source.decode(detail)?), most, orientation)
}

fn longest((width, height): (u32, u32)) -> u32 {
    width.max(height)
}

fn encode(cutting: &Cutting<'_>, most: u32, orientation: Orientation) -> Result<Vec<u8>, Refusal> {
    let (width, height) = cutting.dimensions();
    let longest = u64::from(width.max(height).max(most));
    let fit = |side| (u64::from(side) * u64::from(most) / longest).max(1) as u32;
    let mut small = DynamicImage::from(imageops::thumbnail(cutting, fit(width), fit(height)));
    small.apply_orientation(orientation);
    let mut jpeg = Vec::new();
    small.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY))?;
    Ok(jpeg)
}
