//! Text from a file, however it was saved.

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file in UTF-8, UTF-16, Windows-1252 or Mac Roman, without byte-order marks and
/// with `\n` for every line ending. `None` if it is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = match (wide_encoding(bytes), str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding
            .decode_without_bom_handling_and_without_replacement(bytes)?
            .into_owned(),
        (None, Ok(text)) => text.to_owned(),
        (None, Err(_)) => mixed(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// UTF-16, by its mark or by the zero that goes with each Latin letter.
fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_mostly_zero = |half: usize| {
        let pairs = bytes.chunks_exact(2);
        pairs.filter(|pair| pair[half] == 0).count() > bytes.len() / 4
    };
    match bytes {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if is_mostly_zero(1) => Some(UTF_16LE),
        _ if is_mostly_zero(0) => Some(UTF_16BE),
        _ => None,
    }
}

/// Line by line, since a file that was added to in another editor may be partly UTF-8.
fn mixed(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let french_letters = |encoding: &&'static Encoding| -> usize {
        let legacy = lines().filter(|line| str::from_utf8(line).is_err());
        let count = |line| {
            let text = encoding.decode_without_bom_handling(line).0;
            text.matches(|c| "àâçéèêëîïôùûœ’«»“”…–—\u{a0}".contains(c))
                .count()
        };
        legacy.map(count).sum()
    };
    // On a tie the last wins.
    let candidates = [MACINTOSH, WINDOWS_1252].into_iter();
    let legacy = candidates
        .max_by_key(french_letters)
        .unwrap_or(WINDOWS_1252);
    lines()
        .map(|line| match str::from_utf8(line) {
            Ok(text) => text.into(),
            Err(_) => legacy.decode_without_bom_handling(line).0,
        })
        .collect()
}
