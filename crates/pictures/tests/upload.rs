use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};
use pictures::{Crop, MAX_BYTES, Refusal, SIDE, adopt, memory_for, prepare, within};

const SECRET: &[u8] = b"48.8584 N, 2.2945 E";

/// Four quarters: red and green above, blue and black below.
fn quarters(width: u32, height: u32) -> DynamicImage {
    let colours = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]];
    let quarter = |x, y| Rgb(colours[(2 * x / width + 2 * (2 * y / height)) as usize]);
    RgbImage::from_fn(width, height, quarter).into()
}

fn saved(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn exif(orientation: u8) -> Vec<u8> {
    let entry = [0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
    [b"II*\0\x08\0\0\0\x01\0", &entry[..], &[0; 4], SECRET].concat()
}

/// As a camera saves it.
fn photo(picture: &DynamicImage, orientation: u8) -> Vec<u8> {
    let (jpeg, exif) = (saved(picture, ImageFormat::Jpeg), exif(orientation));
    let header = [0xff, 0xe1, 0, exif.len() as u8 + 8];
    [&jpeg[..2], &header, b"Exif\0\0", &exif, &jpeg[2..]].concat()
}

/// The colour in the middle of each quarter, rounded past JPEG's noise.
fn colours(picture: &DynamicImage) -> [[bool; 3]; 4] {
    let picture = picture.to_rgb8();
    let at = |(x, y)| picture[(x * picture.width() / 4, y * picture.height() / 4)];
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(|place| at(place).0.map(|value| value > 127))
}

fn prepared(file: &[u8], crop: Crop) -> DynamicImage {
    image::load_from_memory(&prepare(file, crop).unwrap()).unwrap()
}

fn holds_secret(file: &[u8]) -> bool {
    file.windows(SECRET.len()).any(|bytes| bytes == SECRET)
}

#[test]
fn each_format_gives_the_same_small_square() {
    let picture = quarters(1000, 800);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let card = prepared(&saved(&picture, format), Crop::default());
        assert_eq!((card.width(), card.height()), (SIDE, SIDE));
        assert_eq!(colours(&card), colours(&picture), "{format:?}");
    }
}

#[test]
fn a_photo_is_turned_upright_and_cropped_as_it_is_seen() {
    for code in 1..=8 {
        let mut seen = quarters(96, 64);
        let file = photo(&seen, code);
        seen.apply_orientation(Orientation::from_exif(code).unwrap());
        assert_eq!(colours(&prepared(&file, Crop::default())), colours(&seen));
        let (x, y, zoom) = (0.9, 0.1, 3.0);
        let corner = prepared(&file, Crop { x, y, zoom });
        assert_eq!(colours(&corner), [colours(&seen)[1]; 4], "{code}");
    }
}

#[test]
fn a_large_photo_keeps_all_the_detail_that_its_card_can_show() {
    let picture = quarters(2400, 1800);
    for file in [photo(&picture, 1), photo(&picture.grayscale(), 1)] {
        let seen = colours(&image::load_from_memory(&file).unwrap());
        for zoom in [1.0, 2.0] {
            let card = prepared(
                &file,
                Crop {
                    zoom,
                    ..Crop::default()
                },
            );
            assert_eq!((card.width(), colours(&card)), (SIDE, seen));
        }
    }
}

#[test]
fn a_progressive_photo_is_known_to_take_more_memory() {
    let mut file = saved(&quarters(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|m| m == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[7064u16.to_be_bytes(); 2].concat());
    let progressive = testkit::progressive_jpeg(7064, 7064);
    let megabytes = [file, progressive].map(|file| memory_for(&file) / 1_000_000);
    assert_eq!(megabytes, [149, 308]);
}

#[test]
fn a_picture_is_shrunk_to_its_share_only_if_it_must_be() {
    let noise = |x: u32, y: u32| Rgb([x * y, x * x + y, x + 7 * y * y].map(|value| value as u8));
    let jpeg = saved(
        &RgbImage::from_fn(300, 200, noise).into(),
        ImageFormat::Jpeg,
    );
    assert_eq!(within(jpeg.clone(), jpeg.len()), jpeg);
    let smaller = within(jpeg.clone(), jpeg.len() / 3);
    assert!(smaller.len() <= jpeg.len() / 3);
    let smaller = image::load_from_memory(&smaller).unwrap();
    assert!((smaller.width() * 2).abs_diff(smaller.height() * 3) <= 3);
}

#[test]
fn margins_and_transparency_are_white() {
    let whole = Crop {
        zoom: 0.5,
        ..Crop::default()
    };
    let card = prepared(&saved(&quarters(128, 64), ImageFormat::Png), whole).to_rgb8();
    assert_eq!((card.width(), card[(20, 8)]), (128, Rgb([255; 3])));
    let clear = saved(&RgbaImage::new(8, 8).into(), ImageFormat::Png);
    assert_eq!(colours(&prepared(&clear, Crop::default())), [[true; 3]; 4]);
}

#[test]
fn no_crop_is_too_odd() {
    let file = saved(&quarters(300, 2), ImageFormat::Png);
    for odd in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0, -1.0, 1e300] {
        let (x, y, zoom) = (odd, odd, odd);
        assert!(prepared(&file, Crop { x, y, zoom }).width() <= 4);
    }
}

#[test]
fn metadata_is_stripped_and_a_prepared_picture_travels_unchanged() {
    let picture = quarters(64, 64);
    let mut png = Vec::new();
    let mut encoder = PngEncoder::new(&mut png);
    encoder.set_exif_metadata(exif(1)).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    let trailing = [&saved(&picture, ImageFormat::Jpeg), SECRET].concat();
    for file in [photo(&picture, 1), png, trailing] {
        let card = adopt(&file).unwrap();
        assert!(holds_secret(&file) && !holds_secret(&card));
        assert_eq!(adopt(&card).unwrap(), card);
    }
}

#[test]
fn limits_are_checked_on_the_header() {
    let mut file = saved(&quarters(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|m| m == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[7072u16.to_be_bytes(); 2].concat());
    let max_megapixels = 50;
    assert_eq!(
        adopt(&file),
        Err(Refusal::PictureTooLarge { max_megapixels })
    );
    file.resize(MAX_BYTES + 1, 0);
    let max_bytes = MAX_BYTES;
    assert_eq!(adopt(&file), Err(Refusal::PictureTooHeavy { max_bytes }));
}

#[test]
fn what_cannot_be_read_is_named() {
    let named = |format| Refusal::PictureFormat { format };
    let png = saved(&quarters(64, 64), ImageFormat::Png);
    for (file, refusal) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], named("HEIC")),
        (b"<?xml version=\"1.0\"?>\n<svg width=\"1\"/>", named("SVG")),
        (b"GIF89a\x01\0\x01\0", named("GIF")),
        (b"%PDF-1.7", named("PDF")),
        (b"bonjour", Refusal::NotAPicture),
        (b"", Refusal::NotAPicture),
        (&png[..png.len() / 2], Refusal::PictureDamaged),
    ] {
        assert_eq!(prepare(file, Crop::default()), Err(refusal));
    }
}
