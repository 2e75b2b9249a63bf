//! Tells the line breaks that a writer meant from those that an editor or a mail program put in.

use crate::fold::is_hyphen;
use crate::tidy_prose;

/// A text with a longer line than this was not wrapped.
const WIDEST_WRAP: usize = 100;
/// A text whose lines are all shorter than this has short lines because its writer wanted them.
const NARROWEST_WRAP: usize = 56;
const STOPS: [char; 4] = ['.', '!', '?', '…'];
const DASHES: [char; 3] = ['—', '–', '-'];

/// The text, tidied, with each wrapped line joined to the next, and a blank line wherever a line
/// break alone ends an utterance.
pub(super) fn reflow(text: &str) -> String {
    let text = tidy_prose(text);
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let widest = lines.iter().map(|line| line.chars().count()).max();
    let width = widest.unwrap_or(0).max(NARROWEST_WRAP);
    let mut flowed = String::with_capacity(text.len());
    for paragraph in lines.split(|line| line.is_empty()) {
        let punctuated = paragraph.iter().any(|line| line.contains(STOPS));
        for pair in paragraph.windows(2) {
            flowed += pair[0];
            flowed += joint(pair[0], pair[1], width, punctuated);
        }
        flowed.extend(paragraph.last().copied());
        flowed += "\n\n";
    }
    // A dash after a colon opens a line of dialogue, whether or not the line was broken there.
    let opened =
        |text: String, dash: &char| text.replace(&format!(": {dash}"), &format!(":\n{dash}"));
    DASHES.iter().fold(flowed, opened)
}

fn joint(line: &str, next: &str, width: usize, punctuated: bool) -> &'static str {
    let next_word = next.split(' ').next().unwrap_or_default();
    let needed = line.chars().count() + 1 + next_word.chars().count();
    // Some programs count bytes, and some even out their lines. Where there is punctuation to end
    // the utterances, a line that is nearly full is taken for full.
    let room = if punctuated { width * 3 / 4 } else { width };
    let is_full = width <= WIDEST_WRAP && needed > room;
    let cut_at_hyphen = line
        .strip_suffix(is_hyphen)
        .is_some_and(|start| start.ends_with(char::is_alphanumeric));
    if is_full && cut_at_hyphen {
        ""
    } else if is_full || line.ends_with('«') || next.starts_with(['!', '?', ':', ';', '»']) {
        " "
    } else if punctuated {
        "\n"
    } else {
        "\n\n"
    }
}
