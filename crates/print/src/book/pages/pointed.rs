//! The pages of a line of pictures that a child laid.

use decks::Card;

use super::episode::MOST_PICTURES;

/// How the pictures of « et puis », « mais » and their like are named.
const OPENER: &str = "word-opener-";

/// A page to a sentence, where the child has shown that one begins. A long one is cut evenly.
pub fn cut(line: &[Card]) -> impl Iterator<Item = &[Card]> {
    let opens =
        |card: &Card| (card.picture.as_deref()).is_some_and(|name| name.starts_with(OPENER));
    let sentences = line.chunk_by(move |before, next| opens(before) || !opens(next));
    sentences.flat_map(|sentence| {
        let pages = sentence.len().div_ceil(MOST_PICTURES);
        sentence.chunks(sentence.len().div_ceil(pages))
    })
}
