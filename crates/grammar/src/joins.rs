//! What words do to their neighbours: elision, contraction, "a" and "an", capitals and spaces.

use language::{Lang, fold};

/// Goes before an article that may contract, since the pronoun in "de le voir" must not.
pub const ARTICLE: char = '\u{1}';
pub const CHANGED_BY_NEXT: [&str; 11] = [
    "de", "que", "le", "la", "ne", "se", "lorsque", "puisque", "si", "à", "a",
];
const ASPIRATED: [&str; 35] = [
    "hach", "haie", "hail", "hain", "hall", "halt", "ham", "hanc", "hand", "hang", "hant", "har",
    "hasa", "hat", "hau", "henn", "heris", "heron", "heros", "hetr", "heurt", "hib", "hiss",
    "hobb", "hoc", "homar", "hont", "hoq", "hors", "hot", "hou", "hub", "huit ", "hurl", "hutt",
];

/// Curly apostrophes, and in French the spaces that must not break.
pub fn typeset(text: &str, lang: Lang) -> String {
    let mut text = text.replace('\'', "’");
    if lang == Lang::Fr {
        for mark in [':', ';', '!', '?', '»'] {
            text = text.replace(&format!(" {mark}"), &format!("\u{a0}{mark}"));
        }
        text = text.replace("« ", "«\u{a0}");
    }
    text
}

pub fn starts_with_vowel(word: &str) -> bool {
    if word.starts_with(['h', 'y'])
        && let Some(noun) =
            lexicon::noun(word.split([' ', ',', '.']).next().unwrap_or(word), Lang::Fr)
    {
        return noun.elides;
    }
    let word = fold(word) + " ";
    word.starts_with(['a', 'e', 'i', 'o', 'u']) && !word.starts_with("onz")
        || word.starts_with('h') && !ASPIRATED.iter().any(|start| word.starts_with(start))
}

fn takes_an(word: &str) -> bool {
    let word = fold(word);
    let starts = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    starts(&["a", "e", "i", "o", "u", "hour", "honest", "heir"])
        && !starts(&["uni", "use", "eu", "one", "ufo", "uku"])
}

/// Mends the joins between the pieces of a sentence.
pub fn join(text: &str, lang: Lang) -> String {
    let mut words: Vec<String> = text.split(' ').map(str::to_owned).collect();
    // From the end, so that "de le ogre" has become "de l’ogre" before "de le" could contract.
    for at in (0..words.len().saturating_sub(1)).rev() {
        let (word, next) = (&words[at], &words[at + 1]);
        let joined = match lang {
            Lang::Fr => french(word, next),
            Lang::En => (word.trim_start_matches(ARTICLE).eq_ignore_ascii_case("a")
                && takes_an(next))
            .then(|| format!("{word}n {next}")),
        };
        if let Some(joined) = joined {
            words[at] = joined;
            words.remove(at + 1);
        }
    }
    words.join(" ").replace(ARTICLE, "")
}

fn french(word: &str, next: &str) -> Option<String> {
    let start = word.trim_end_matches(char::is_alphabetic).len();
    let (before, last) = word.split_at(start);
    if before.ends_with('-') {
        return None;
    }
    let article = next.strip_prefix(ARTICLE);
    match (last.to_lowercase().as_str(), article) {
        ("de", Some("le")) => Some(format!("{before}{}u", &last[..1])),
        ("à", Some("le")) => Some(format!("{before}{}u", if last == "À" { 'A' } else { 'a' })),
        ("de", Some("les")) => Some(format!("{before}{}es", &last[..1])),
        ("de", Some("des")) => Some(word.to_owned()),
        ("à", Some("les")) => Some(format!("{before}{}ux", if last == "À" { 'A' } else { 'a' })),
        ("si", _) if ["il", "ils"].contains(&next) => Some(format!("{before}s’{next}")),
        ("de" | "que" | "le" | "la" | "ne" | "se" | "lorsque" | "puisque", _)
            if starts_with_vowel(article.unwrap_or(next)) =>
        {
            Some(format!("{before}{}’{next}", &last[..last.len() - 1]))
        }
        _ => None,
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Whether `text` holds `word`, and not merely as part of a longer one.
pub fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphabetic)
            && !text[at + word.len()..].starts_with(char::is_alphabetic)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn french_words_elide_and_contract() {
        for (pieces, sentence) in [
            ("près de #le loup", "près du loup"),
            ("près de #le ogre", "près de l’ogre"),
            ("jusqu’à #le pont", "jusqu’au pont"),
            ("offrit de le guider", "offrit de le guider"),
            ("que Émile la aida", "qu’Émile l’aida"),
            ("de #un hibou à #le hameau", "d’un hibou au hameau"),
            ("#la horloge de #la harpie", "l’horloge de la harpie"),
            (
                "si il le veut, si elle le veut",
                "s’il le veut, si elle le veut",
            ),
            ("prends-le avec toi", "prends-le avec toi"),
        ] {
            assert_eq!(join(&pieces.replace('#', "\u{1}"), Lang::Fr), sentence);
        }
    }

    #[test]
    fn a_becomes_an_by_sound() {
        let sentence = join("a owl, a unicorn and a hour", Lang::En);
        assert_eq!(sentence, "an owl, a unicorn and an hour");
    }
}
