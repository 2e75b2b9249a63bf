//! Text from a file.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it reads this many bytes from the first that is not ASCII.
const SAMPLE: usize = 64 * 1024;
/// It takes a country as its hint of which encodings are likely.
const COUNTRY: &[u8] = b"fr";

/// The text of a file in UTF-8, UTF-16 with its mark or Windows-1252, without byte-order marks and
/// with `\n` for every line ending. `None` if it is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let encoding = detector.guess(Some(COUNTRY), Utf8Detection::Allow);
    let (text, ..) = encoding.decode(bytes);
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}
