//! A transcriber's notes, in brackets of any kind. They stay in the text, and are no words.

use std::borrow::Cow;
use std::ops::Range;

use language::fold;

/// In bytes. A bracket that is closed further on than this was left open by mistake.
const LONGEST_NOTE: usize = 400;
/// As in "p(e)tit" and "(par)ce que".
const MOST_UNSAID_LETTERS: usize = 3;
const NOT_UNDERSTOOD: [&str; 9] = [
    "inaudible",
    "incomprehensible",
    "inintelligible",
    "unintelligible",
    "unclear",
    "indistinct",
    "xx",
    "?",
    "pas compris",
];

/// With their brackets, in order.
pub(crate) fn notes(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(offset) = text[from..].find(['[', '(', '{', '<']) {
        let start = from + offset;
        from = start + 1;
        if let Some(length) = note_length(&text.as_bytes()[start..]) {
            from = start + length;
            found.push(start..from);
        }
    }
    found
}

fn note_length(text: &[u8]) -> Option<usize> {
    let closing = match text[0] {
        b'[' => b']',
        b'(' => b')',
        b'{' => b'}',
        _ => b'>',
    };
    // One that is still open when a line ends with a stop was left so, and ":)" is a smile.
    let inside = text.windows(2).take(LONGEST_NOTE);
    let length = inside
        .take_while(|pair| pair[1] != text[0] && !matches!(pair, [b'.' | b'!', b'\n']))
        .position(|pair| pair[1] == closing && !matches!(pair, [b':' | b';', b')']))?;
    Some(length + 2)
}

/// `text` with spaces in place of its notes, so that every word keeps its position.
pub(crate) fn blanked(text: &str) -> Cow<'_, str> {
    let mut blanked = Cow::Borrowed(text);
    for note in notes(text) {
        let spaces = " ".repeat(note.len());
        blanked.to_mut().replace_range(note, &spaces);
    }
    blanked
}

/// Takes out the brackets that hold no note: "[inaudible]" is "xxx", and "p(e)tit" is "petit".
pub(crate) fn resolved(text: &str) -> String {
    let (mut resolved, mut end) = (String::with_capacity(text.len()), 0);
    for note in notes(text) {
        resolved += &text[end..note.start];
        end = note.end;
        let inside = &text[note.start + 1..end - 1];
        let touches = [
            resolved.ends_with(char::is_alphabetic),
            text[end..].starts_with(char::is_alphabetic),
        ];
        let is_unsaid = text[note.start..].starts_with('(')
            && touches.contains(&true)
            && inside.chars().all(char::is_alphabetic)
            && inside.chars().count() <= MOST_UNSAID_LETTERS;
        let folded = fold(inside);
        if NOT_UNDERSTOOD.iter().any(|word| folded.starts_with(word)) {
            let [before, after] = touches.map(|touches| if touches { " " } else { "" });
            resolved.extend([before, "xxx", after]);
        } else {
            resolved += if is_unsaid { inside } else { &text[note] };
        }
    }
    resolved + &text[end..]
}
