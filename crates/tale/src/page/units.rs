//! Between Rust's bytes and JavaScript's UTF-16 units.

pub(super) fn units(text: &str) -> u32 {
    text.chars().map(|c| c.len_utf16() as u32).sum()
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
