//! Text from a file, however it was saved.

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The upper half of code page 850, which Excel writes as "CSV (MS-DOS)" and encoding_rs lacks.
const DOS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";
/// It is so rare that it must read clearly better than the others.
const DOS_HANDICAP: i64 = 2;

/// The text of a file in UTF-8, UTF-16, Windows-1252, Mac Roman or code page 850, without byte-order
/// marks and with `\n` for every line ending. `None` if it is not text.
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

/// Line by line, since a file that was added to in another editor may be partly UTF-8. Nothing in
/// a file tells the older encodings apart, so the one that reads most like French or English wins.
fn mixed(bytes: &[u8]) -> String {
    let read = |legacy: &dyn Fn(&[u8]) -> String| -> String {
        let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        lines
            .map(|line| str::from_utf8(line).map_or_else(|_| legacy(line), str::to_owned))
            .collect()
    };
    let known = |encoding: &'static Encoding| {
        read(&|line| encoding.decode_without_bom_handling(line).0.into_owned())
    };
    let upper_half: Vec<char> = DOS.chars().collect();
    let dos = |&byte: &u8| match byte.checked_sub(128) {
        Some(index) => upper_half[usize::from(index)],
        None => char::from(byte),
    };
    [
        (known(WINDOWS_1252), 0),
        (known(MACINTOSH), 0),
        (read(&|line| line.iter().map(dos).collect()), DOS_HANDICAP),
    ]
    .into_iter()
    .min_by_key(|(text, handicap)| handicap - plausibility(text))
    .map(|(text, _)| text)
    .unwrap_or_default()
}

fn plausibility(text: &str) -> i64 {
    let before = [' '].into_iter().chain(text.chars());
    let after = text.chars().skip(1).chain([' ']);
    (text.chars().zip(before).zip(after))
        .filter(|((c, _), _)| !c.is_ascii())
        .map(|((c, before), after)| score(before, c, after))
        .sum()
}

fn score(before: char, c: char, after: char) -> i64 {
    let (ends_word, starts_word) = (before.is_alphabetic(), after.is_alphabetic());
    let breaks_case =
        (c.is_uppercase() && before.is_lowercase()) || (c.is_lowercase() && after.is_uppercase());
    match c {
        _ if breaks_case => -3,
        'à' | 'À' => 3,
        _ if c.is_alphabetic() && !ends_word && !starts_word => -1,
        'œ' | 'Œ' if matches!(after, 'u' | 'i' | 'U' | 'I') => 4,
        'ë' | 'ï' | 'ù' | 'û' if !ends_word => 0,
        'é' | 'è' | 'ê' | 'â' | 'ç' | 'ù' | 'û' | 'ô' | 'î' | 'ï' | 'ë' | 'É' => 3,
        'È' | 'Ê' | 'Â' | 'Ç' | 'Ô' | 'Î' => 2,
        '’' if ends_word => 3,
        '…' | '»' | '”' | '°' | '€' if !starts_word => 3,
        '«' | '“' | '‘' if !ends_word => 2,
        '\u{a0}' | '–' | '—' if !(ends_word && starts_word) => 2,
        'ß'..='ÿ' if c.is_alphabetic() => 0,
        _ if c.is_alphabetic() => -1,
        _ => -3,
    }
}
