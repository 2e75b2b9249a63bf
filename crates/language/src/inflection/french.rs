//! French plurals and feminines.

use super::swap;

#[rustfmt::skip]
const PLURALS: [(&str, &str); 12] = [
    ("oeil", "yeux"), ("ciel", "cieux"), ("aïeul", "aïeux"), ("monsieur", "messieurs"),
    ("madame", "mesdames"), ("bonhomme", "bonshommes"), ("gentilhomme", "gentilshommes"),
    ("ail", "aux"), ("al", "aux"), ("au", "aux"), ("eu", "eux"), ("ou", "oux"),
];

#[rustfmt::skip]
const IRREGULAR: [(&str, &[&str]); 22] = [
    ("beau", &["belle", "bel"]), ("nouveau", &["nouvelle", "nouvel"]), ("fou", &["folle", "fol"]),
    ("vieux", &["vieille", "vieil"]), ("mou", &["molle"]), ("doux", &["douce"]),
    ("faux", &["fausse"]), ("roux", &["rousse"]), ("frais", &["fraîche"]), ("sec", &["sèche"]),
    ("blanc", &["blanche"]), ("franc", &["franche"]), ("long", &["longue"]), ("gros", &["grosse"]),
    ("bas", &["basse"]), ("gras", &["grasse"]), ("las", &["lasse"]), ("épais", &["épaisse"]),
    ("gentil", &["gentille"]), ("malin", &["maligne", "maline"]), ("sot", &["sotte"]),
    ("paysan", &["paysanne"]),
];

#[rustfmt::skip]
const FEMININES: [(&str, &str); 17] = [
    ("chanteur", "chanteresse"), ("geur", "geresse"), ("teur", "trice"), ("eau", "elle"),
    ("cret", "crète"), ("quiet", "quiète"), ("plet", "plète"), ("et", "ette"), ("el", "elle"),
    ("eil", "eille"), ("en", "enne"), ("on", "onne"), ("er", "ère"), ("f", "ve"), ("x", "se"),
    ("rieur", "rieure"), ("e", "e"),
];

pub(super) fn noun(word: &str) -> Vec<String> {
    let mut forms = vec![word.to_owned()];
    if !word.ends_with(['s', 'x', 'z']) {
        forms.push(format!("{word}s"));
        // "Bal" and "baux", "mal" and "maux": too short to tell by rule, and only the last is right.
        forms.extend(swap(word, &PLURALS).filter(|_| word != "bal" && word != "ail"));
    }
    forms
}

pub(super) fn adjective(word: &str) -> Vec<String> {
    let mut forms = noun(word);
    forms.extend(feminines(word).iter().flat_map(|feminine| noun(feminine)));
    forms
}

pub fn feminines(word: &str) -> Vec<String> {
    if let Some((_, forms)) = IRREGULAR.iter().find(|(base, _)| *base == word) {
        return forms.iter().map(|&form| form.to_owned()).collect();
    }
    let mut forms: Vec<String> = swap(word, &[("eur", "euse")]).into_iter().collect();
    forms.push(swap(word, &FEMININES).unwrap_or_else(|| format!("{word}e")));
    forms
}
