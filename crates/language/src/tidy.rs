//! What is done to text before it is kept or shown.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// The longest emoji. Anything longer is a pile of accents, which must not slip under a limit.
const MOST_CODE_POINTS_IN_A_CHARACTER: usize = 10;

/// A name or a label: composed (NFC), without control or direction-override characters, on one
/// line, trimmed. No-break spaces and emoji joiners stay. Empty if nothing visible is left.
pub fn tidy_line(text: &str) -> String {
    let line = tidy(text, false);
    if line.chars().any(is_visible) {
        line.trim().to_owned()
    } else {
        String::new()
    }
}

/// Running text, tidied as by [`tidy_line`], but with its line breaks (as `\n`, two in a row at
/// most) and with a space at either end if it had any.
pub fn tidy_prose(text: &str) -> String {
    tidy(text, true)
}

/// The number of characters, as people count them: "é" and "👩‍👩‍👧" are one each.
pub fn length(text: &str) -> usize {
    text.graphemes(true)
        .map(|character| character.chars().count())
        .map(|points| points.div_ceil(MOST_CODE_POINTS_IN_A_CHARACTER))
        .sum()
}

fn tidy(text: &str, keep_lines: bool) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut previous = '\0';
    for c in text.chars().filter(|&c| !is_unwanted(c)).nfc() {
        if keep_lines && is_line_break(c) {
            if (previous, c) != ('\r', '\n') && !tidied.ends_with("\n\n") {
                tidied.push('\n');
            }
        } else if is_no_break_space(c) {
            if tidied.ends_with(' ') {
                tidied.pop();
            }
            if !tidied.ends_with(is_no_break_space) {
                tidied.push(c);
            }
        } else if c.is_whitespace() {
            if !tidied.ends_with(|last| last == ' ' || is_no_break_space(last)) {
                tidied.push(' ');
            }
        } else {
            tidied.push(c);
        }
        previous = c;
    }
    tidied
}

pub(crate) fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_no_break_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{202f}')
}

fn is_unwanted(c: char) -> bool {
    let direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}');
    let zero_width = matches!(
        c,
        '\u{ad}' | '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{feff}'
    );
    let not_text = matches!(c, '\u{fff9}'..='\u{fffc}' | '\u{fffe}' | '\u{ffff}');
    (c.is_control() && !c.is_whitespace()) || direction || zero_width || not_text
}

/// Whether `c` draws nothing: it is dropped, or only shapes its neighbours.
pub(crate) fn is_invisible(c: char) -> bool {
    let shaping = matches!(
        c,
        '\u{61c}' | '\u{200c}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}'
    );
    let filler = matches!(
        c,
        '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
    );
    is_unwanted(c) || shaping || filler
}

fn is_visible(c: char) -> bool {
    !(c.is_whitespace() || is_invisible(c) || is_combining_mark(c))
}
