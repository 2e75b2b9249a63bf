//! Between Rust's bytes and JavaScript's UTF-16 units.

pub(super) fn units(text: &str) -> u32 {
    // By bytes, which is many times quicker: one for each that starts a character, two if it has four.
    let of = |byte: u8| u32::from(byte & 0xc0 != 0x80) + u32::from(byte >= 0xf0);
    text.bytes().map(of).sum()
}

/// The byte at which `offset` units have gone by. One inside a character moves to its end.
pub(super) fn byte_at(text: &str, offset: u32) -> usize {
    let mut gone = 0;
    for (byte, c) in text.char_indices() {
        if gone >= offset {
            return byte;
        }
        gone += c.len_utf16() as u32;
    }
    text.len()
}
