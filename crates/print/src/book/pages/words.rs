//! Cuts words into pages that hold them in large type, even on a phone.

use language::{Lang, length, sentences};
use unicode_segmentation::UnicodeSegmentation;

use super::Size;

/// In letters: what fits at each size, beside a picture and on a page with none.
const BESIDE_A_PICTURE: [usize; 3] = [70, 150, 230];
const ALONE: [usize; 3] = [150, 290, 440];
/// What the unfilled end of a paragraph's last line costs.
const A_BREAK: usize = 18;
/// In the largest type, a longer word would be broken.
const LONGEST_LARGE_WORD: usize = 12;
/// A sentence longer than this may be cut between its words.
const LONGEST_PIECE: usize = BESIDE_A_PICTURE[2] - A_BREAK;

fn weight<'a>(paragraphs: impl Iterator<Item = &'a str>) -> usize {
    let weights = paragraphs.map(|paragraph| length(paragraph) + A_BREAK);
    weights.sum::<usize>().saturating_sub(A_BREAK)
}

pub fn size<'a>(paragraphs: impl Iterator<Item = &'a str>, has_picture: bool) -> Size {
    let [short, medium, _] = if has_picture { BESIDE_A_PICTURE } else { ALONE };
    let paragraphs = Vec::from_iter(paragraphs);
    let mut words = paragraphs.iter().flat_map(|text| text.split([' ', '-']));
    let fits_a_line = words.all(|word| length(word) <= LONGEST_LARGE_WORD);
    match weight(paragraphs.into_iter()) {
        weight if weight <= short && fits_a_line => Size::Short,
        weight if weight <= medium => Size::Medium,
        _ => Size::Long,
    }
}

/// The paragraphs of each page. Only the first page has a picture.
pub fn cut(paragraphs: &[String], lang: Lang) -> Vec<Vec<String>> {
    let total = weight(paragraphs.iter().map(String::as_str));
    let (first, later) = (BESIDE_A_PICTURE[2], ALONE[2]);
    // Pages are filled evenly, so that the last is not left with a few words.
    let full = first + total.saturating_sub(first).div_ceil(later) * later;
    let share = |room: usize| (room * total / full + room / 8).min(room);
    let (mut pages, mut room) = (vec![Vec::<String>::new()], share(first));
    let mut used = 0;
    for paragraph in paragraphs {
        let mut opens = true;
        for piece in pieces(paragraph, lang) {
            let cost = length(piece) + if opens && used > 0 { A_BREAK } else { 0 };
            if used > 0 && used + cost > room && total > first {
                pages.push(Vec::new());
                (used, room, opens) = (0, share(later), true);
            }
            let page = pages.last_mut().expect("there is a first page");
            match page.last_mut().filter(|_| !opens) {
                Some(open) => open.push_str(piece),
                None => page.push(piece.into()),
            }
            (used, opens) = (used + cost, false);
        }
    }
    pages
}

/// Laid end to end, they are the paragraph.
fn pieces(paragraph: &str, lang: Lang) -> Vec<&str> {
    let starts = sentences(paragraph, lang).ranges.into_iter().skip(1);
    let whole = split_at(paragraph, starts.map(|range| range.start));
    let words = whole.into_iter().flat_map(|sentence| {
        let starts = sentence.match_indices(' ').map(|(at, _)| at + 1);
        shortened(
            sentence,
            starts.filter(|&at| may_start_a_page(sentence, at)),
        )
    });
    let letters = words.flat_map(|word| {
        let starts = word.grapheme_indices(true).map(|(at, _)| at);
        shortened(word, starts.skip(1))
    });
    letters.collect()
}

fn may_start_a_page(text: &str, at: usize) -> bool {
    !(text[at..].starts_with(['!', '?', ':', ';', '»']) || text[..at].ends_with("« "))
}

fn shortened(text: &str, starts: impl Iterator<Item = usize>) -> Vec<&str> {
    match length(text) > LONGEST_PIECE {
        true => split_at(text, starts),
        false => vec![text],
    }
}

fn split_at(text: &str, starts: impl Iterator<Item = usize>) -> Vec<&str> {
    let mut start = 0;
    let piece = |end| &text[std::mem::replace(&mut start, end)..end];
    starts.chain([text.len()]).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_word_takes_smaller_type_rather_than_be_broken() {
        let of = |label| size([label].into_iter(), true);
        assert!(matches!(of("Une arrière-grand-mère"), Size::Short));
        assert!(matches!(of("Un extraterrestre"), Size::Medium));
    }
}
