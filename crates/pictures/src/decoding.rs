//! A picture's file, and the memory that its pixels will take. Every limit is checked on the header.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use crate::Refusal;
use crate::format::recognise;

pub const MAX_BYTES: usize = 20_000_000;
const MAX_MEGAPIXELS: u64 = 50;
/// A few rare formats reach this before they have the most pixels.
const MAX_MEMORY: u64 = 350_000_000;
/// Past this, a JPEG is read at a smaller scale, whatever detail is asked for.
const USUAL_MEMORY: u64 = 330_000_000;
/// With their eighths, the largest first. A larger reduced scale takes more memory than the whole picture.
const SCALES: [(JpegScale, u64); 4] = [
    (JpegScale::Half, 4),
    (JpegScale::ThreeEighths, 3),
    (JpegScale::Quarter, 2),
    (JpegScale::Eighth, 1),
];

pub(crate) struct Source<'a> {
    decoder: Decoder<'a>,
    /// As it is stored.
    pub size: (u32, u32),
    pub orientation: Orientation,
    /// What the decoder takes for 64 pixels, whatever their scale.
    held: u64,
}

enum Decoder<'a> {
    Jpeg(Box<JpegDecoder<ZCursor<&'a [u8]>>>),
    Other(Box<dyn ImageDecoder + 'a>),
}

/// The most that making anything of this file will take. One that will be refused takes only itself.
pub fn memory_for(file: &[u8]) -> u64 {
    let decoding = Source::open(file).map(|source| source.memory(source.scale_for(1.0)));
    file.len() as u64 + decoding.unwrap_or_default()
}

impl<'a> Source<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, Refusal> {
        if file.len() > MAX_BYTES {
            return Err(Refusal::PictureTooHeavy {
                max_bytes: MAX_BYTES,
            });
        }
        let source = match recognise(file)? {
            ImageFormat::Jpeg => Self::jpeg(file).ok_or(Refusal::PictureDamaged)?,
            format => Self::other(file, format)?,
        };
        let max = MAX_MEGAPIXELS.min(MAX_MEMORY * 64 / source.held.max(1) / 1_000_000);
        match source.pixels() {
            0 => Err(Refusal::PictureDamaged),
            pixels if pixels > max * 1_000_000 => Err(Refusal::PictureTooLarge {
                max_megapixels: max as u32,
            }),
            _ => Ok(source),
        }
    }

    fn jpeg(file: &'a [u8]) -> Option<Self> {
        let options = (DecoderOptions::default().set_strict_mode(false))
            .set_max_width(usize::MAX)
            .set_max_height(usize::MAX)
            .jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = Box::new(JpegDecoder::new_with_options(ZCursor::new(file), options));
        decoder.decode_headers().ok()?;
        let (info, exif) = (decoder.info()?, decoder.exif());
        // A progressive file's samples are all held, at two bytes each, until its last scan.
        let samples = match info.components {
            3 => 64 + 2 * 64 / info.sample_ratio.sample().max(1) as u64,
            components => 64 * u64::from(components),
        };
        Some(Self {
            size: (info.width.into(), info.height.into()),
            orientation: (exif.and_then(|exif| Orientation::from_exif_chunk(exif)))
                .unwrap_or(Orientation::NoTransforms),
            held: 2 * samples * u64::from(decoder.buffers_all_coefficients()?),
            decoder: Decoder::Jpeg(decoder),
        })
    }

    fn other(file: &'a [u8], format: ImageFormat) -> Result<Self, Refusal> {
        let mut reader = ImageReader::with_format(Cursor::new(file), format);
        let mut limits = Limits::no_limits();
        limits.max_alloc = Some(MAX_MEMORY);
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        let colour = decoder.color_type();
        // WebP's decoder has whole copies of its own.
        let copies = match (format, colour.has_alpha()) {
            (ImageFormat::WebP, true) => 7,
            (ImageFormat::WebP, false) => 4,
            _ => 0,
        };
        Ok(Self {
            size: decoder.dimensions(),
            orientation: decoder.orientation().unwrap_or(Orientation::NoTransforms),
            held: 64 * (u64::from(colour.bytes_per_pixel()) + copies),
            decoder: Decoder::Other(Box::new(decoder)),
        })
    }

    /// It may be smaller than it is stored, but by no more than `detail`, from 0 to 1, if memory allows.
    pub fn decode(self, detail: f64) -> Result<DynamicImage, Refusal> {
        let (scale, (width, height)) = (self.scale_for(detail), self.size);
        let mut decoder = match self.decoder {
            Decoder::Other(decoder) => return Ok(DynamicImage::from_decoder(decoder)?),
            Decoder::Jpeg(decoder) => decoder,
        };
        let side = |side: u32| (side * scale.map_or(8, |(_, eighths)| eighths as u32)).div_ceil(8);
        let mut picture = RgbImage::new(side(width), side(height));
        let decoded = match scale {
            Some((scale, _)) => decoder.decode_scaled_into(scale, &mut picture),
            None => decoder.decode_into(&mut picture),
        };
        decoded.map_err(|_| Refusal::PictureDamaged)?;
        Ok(picture.into())
    }

    /// `None` is the whole picture.
    fn scale_for(&self, detail: f64) -> Option<(JpegScale, u64)> {
        let is_jpeg = matches!(self.decoder, Decoder::Jpeg(_));
        let mut chosen = None;
        for scale in SCALES.into_iter().filter(|_| is_jpeg) {
            if scale.1 as f64 / 8.0 >= detail || self.memory(chosen) > USUAL_MEMORY {
                chosen = Some(scale);
            }
        }
        chosen
    }

    fn memory(&self, scale: Option<(JpegScale, u64)>) -> u64 {
        let shown = match (&self.decoder, scale) {
            (Decoder::Other(_), _) => 0,
            (Decoder::Jpeg(_), None) => 64 * 3,
            // Up to four planes of two bytes, and then the pixels.
            (Decoder::Jpeg(_), Some((_, eighths))) => eighths * eighths * 11,
        };
        self.pixels() * (self.held + shown) / 64
    }

    fn pixels(&self) -> u64 {
        u64::from(self.size.0) * u64::from(self.size.1)
    }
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
