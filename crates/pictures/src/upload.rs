//! A photo or a drawing, made fit for a card or a page.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageReader, Limits, imageops,
};

use crate::crop::Cutting;
use crate::format::{is_bare_jpeg, recognise};
use crate::{Crop, Refusal};

pub const MAX_BYTES: usize = 20_000_000;
const MAX_MEGAPIXELS: u64 = 50;
/// The most pixels at four bytes each. Sixteen bits a channel reach it sooner.
const MAX_DECODED_BYTES: u64 = MAX_MEGAPIXELS * 4_000_000;
/// A printed card's picture is 57 mm wide, so this is more than 300 dots an inch.
pub const SIDE: u32 = 768;
pub const MAX_DRAWING_BYTES: usize = 2_000_000;
/// A drawing fills a book's page, or a television.
const DRAWING_SIDE: u32 = 1600;
const QUALITY: u8 = 85;

/// An upright, square JPEG of [`SIDE`] pixels at most, with none of the file's metadata.
pub fn prepare(file: &[u8], crop: Crop) -> Result<Vec<u8>, Refusal> {
    let (picture, orientation) = decode(file)?;
    encode(&crop.of(&picture, orientation), SIDE, orientation)
}

/// A page's drawing: the same, but whole and larger. One that is made already stays as it is.
pub fn drawing(file: &[u8]) -> Result<Vec<u8>, Refusal> {
    if file.len() > MAX_DRAWING_BYTES {
        return Err(Refusal::PictureTooHeavy {
            max_bytes: MAX_DRAWING_BYTES,
        });
    }
    let (picture, orientation) = decode(file)?;
    if is_bare_jpeg(file) && picture.width().max(picture.height()) <= DRAWING_SIDE {
        return Ok(file.to_vec());
    }
    encode(&Cutting::whole(&picture), DRAWING_SIDE, orientation)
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

/// As [`prepare`], but a picture that is prepared already stays as it is: travelling wears nothing.
pub fn adopt(file: &[u8]) -> Result<Vec<u8>, Refusal> {
    if is_bare_jpeg(file) {
        let (picture, _) = decode(file)?;
        if picture.width() == picture.height() && picture.width() <= SIDE {
            return Ok(file.to_vec());
        }
    }
    prepare(file, Crop::default())
}

/// Every limit is checked on the header, before any pixel is decoded.
fn decode(file: &[u8]) -> Result<(DynamicImage, Orientation), Refusal> {
    if file.len() > MAX_BYTES {
        return Err(Refusal::PictureTooHeavy {
            max_bytes: MAX_BYTES,
        });
    }
    let mut reader = ImageReader::with_format(Cursor::new(file), recognise(file)?);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        return Err(Refusal::PictureDamaged);
    }
    let fitting = MAX_DECODED_BYTES / u64::from(decoder.color_type().bytes_per_pixel());
    let max = MAX_MEGAPIXELS.min(fitting / 1_000_000);
    if pixels > max * 1_000_000 {
        return Err(Refusal::PictureTooLarge {
            max_megapixels: max as u32,
        });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder)?, orientation))
}

impl From<ImageError> for Refusal {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::PictureTooLarge {
                max_megapixels: MAX_MEGAPIXELS as u32,
            },
            _ => Self::PictureDamaged,
        }
    }
}
