//! What a file is, by its first bytes. Its name and declared type are often wrong.

use image::ImageFormat;

use crate::Refusal;

pub(crate) fn recognise(bytes: &[u8]) -> Result<ImageFormat, Refusal> {
    let other = |format| Err(Refusal::PictureFormat { format });
    match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => Ok(format),
        Ok(ImageFormat::Gif) => other("GIF"),
        Ok(ImageFormat::Tiff) => other("TIFF"),
        Ok(ImageFormat::Bmp) => other("BMP"),
        Ok(ImageFormat::Avif) => other("AVIF"),
        _ if is_heic(bytes) => other("HEIC"),
        _ if bytes.starts_with(b"%PDF") => other("PDF"),
        _ if is_svg(bytes) => other("SVG"),
        _ => Err(Refusal::NotAPicture),
    }
}

fn is_heic(bytes: &[u8]) -> bool {
    let brands: [&[u8]; 5] = [b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf", b"ftypmia"];
    bytes
        .get(4..11)
        .is_some_and(|brand| brands.contains(&brand))
}

fn is_svg(bytes: &[u8]) -> bool {
    bytes.windows(4).take(2048).any(|tag| tag == b"<svg")
}

/// Whether this JPEG holds its pixels and nothing else: no metadata, comment or trailer.
pub(crate) fn is_bare_jpeg(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else {
        return false;
    };
    while let [0xff, marker, high, low, ..] = *rest {
        let length = usize::from(u16::from_be_bytes([high, low]));
        let Some(after) = rest.get(2 + length..) else {
            return false;
        };
        match marker {
            // The JFIF header with no thumbnail; then the frame, and the Huffman and quantisation tables.
            0xe0 if length == 16 => rest = after,
            0xc0 | 0xc4 | 0xdb => rest = after,
            // In the scan, 0xff is followed by 0 until the next marker, which must end the file.
            0xda => {
                let mut pairs = after.windows(2);
                let next = pairs.position(|pair| pair[0] == 0xff && pair[1] != 0);
                return next.is_some_and(|at| after[at..] == [0xff, 0xd9]);
            }
            _ => return false,
        }
    }
    false
}
