//! From what the model wrote to what a page shows.

use language::{Lang, fold, tidy_line};

/// Whisper learnt from subtitles, and may answer a noise with their credits.
const SUBTITLE_CREDITS: [&str; 6] = [
    "sous-titrage",
    "sous-titres realises",
    "sous-titres par",
    "merci d'avoir regarde cette video",
    "subtitles by",
    "thanks for watching",
];
/// In words. A line that is longer holds something that was said.
const LONGEST_CREDIT: usize = 8;

/// One line in the language's typography, or nothing if it holds no word that was said.
pub fn polish(written: &str, lang: Lang) -> String {
    let line = tidy_line(written);
    let folded = fold(&line);
    let is_credit = SUBTITLE_CREDITS
        .iter()
        .any(|credit| folded.starts_with(&fold(credit)))
        && line.split(' ').count() <= LONGEST_CREDIT;
    if is_credit || !line.chars().any(char::is_alphanumeric) {
        return String::new();
    }
    let line = line.trim_start_matches(['-', '–', '—', '.', '…', ',', ' ']);
    let mut text = String::with_capacity(line.len());
    for letter in line.replace("...", "…").replace('\'', "’").chars() {
        if lang == Lang::Fr && matches!(letter, '!' | '?' | ';') && !text.ends_with(['!', '?']) {
            text.truncate(text.trim_end().len());
            text.push('\u{a0}');
        }
        text.push(letter);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{Lang, polish};

    #[test]
    fn the_text_takes_its_languages_typography() {
        assert_eq!(
            polish(" - C'est toi ?! Oui... entre!", Lang::Fr),
            "C’est toi\u{a0}?! Oui… entre\u{a0}!"
        );
        assert_eq!(polish(" Who's there?", Lang::En), "Who’s there?");
    }

    #[test]
    fn credits_and_bare_marks_are_no_words() {
        for written in [" ...", "", " Sous-titres réalisés par une équipe"] {
            assert_eq!(polish(written, Lang::Fr), "");
        }
        let said = "Le roi déteste le sous-titrage.";
        assert_eq!(polish(said, Lang::Fr), said);
    }
}
