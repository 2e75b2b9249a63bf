//! The words that people write for columns, kinds, yes and no.

use crate::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Kind,
    Label,
    Interrupt,
    Picture,
    Words,
    Blank,
}

/// Each column's own names, then looser ones that count only when no column has one of the first.
#[rustfmt::skip]
const COLUMNS: [(Column, &[&str], &[&str]); 6] = [
    (Column::Kind, &["kind", "famille", "categorie"], &["family", "families", "category", "categories", "type", "type de carte", "card type"]),
    (Column::Label, &["label", "carte", "texte"], &["card", "text", "nom", "name", "mot", "word", "libelle", "intitule", "etiquette", "nom de la carte", "texte de la carte", "card name", "card text"]),
    (Column::Interrupt, &["interrupt", "interruption"], &["carte interruption", "interrupt card"]),
    (Column::Picture, &["picture", "image"], &["emoji", "illustration", "icone", "icon"]),
    (Column::Words, &["words", "synonyme"], &["synonym", "autres mots", "other words"]),
    (Column::Blank, &["blank", "vierge"], &[]),
];

const KINDS: [(Kind, &[&str]); 10] = [
    (Kind::Character, &["character", "personnage", "qui", "who"]),
    (Kind::Item, &["item", "objet", "object"]),
    (Kind::Place, &["place", "lieu", "endroit", "ou", "where"]),
    (Kind::Aspect, &["aspect"]),
    (Kind::Event, &["event", "evenement"]),
    (Kind::Ending, &["ending", "denouement", "fin"]),
    (Kind::Time, &["time", "temps", "moment", "quand", "when"]),
    (Kind::Problem, &["problem", "probleme"]),
    (Kind::Solution, &["solution"]),
    (Kind::Feeling, &["feeling", "emotion", "sentiment"]),
];

/// A name without its case, accents, article, numbering, punctuation or remark in brackets.
fn key(text: &str) -> String {
    const LONGEST: usize = 200;
    if text.len() > LONGEST {
        return String::new();
    }
    let folded = language::fold(text);
    let name = folded
        .split('(')
        .find(|part| !part.is_empty())
        .unwrap_or_default();
    let words = name
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let is_article = |word: &&str| matches!(*word, "le" | "la" | "les" | "l" | "the");
    words.skip_while(is_article).collect::<Vec<_>>().join(" ")
}

fn is_among(key: &str, names: &[&str]) -> bool {
    names.contains(&key)
        || key
            .strip_suffix(['s', 'x'])
            .is_some_and(|one| names.contains(&one))
}

/// The column of this name, and whether the name is one of its own.
pub fn column(text: &str) -> Option<(Column, bool)> {
    let key = key(text);
    let own = COLUMNS.iter().find(|(_, own, _)| is_among(&key, own));
    let loose = || COLUMNS.iter().find(|(_, _, loose)| is_among(&key, loose));
    own.or_else(loose)
        .map(|(column, ..)| (*column, own.is_some()))
}

pub fn kind(text: &str) -> Option<Kind> {
    let key = key(text);
    let found = KINDS.iter().find(|(_, names)| is_among(&key, names));
    found.map(|(kind, _)| *kind)
}

/// Whether this is one slip of the keyboard away from a kind.
pub fn is_misspelt_kind(text: &str) -> bool {
    let key = key(text);
    let singular = key.strip_suffix(['s', 'x']).unwrap_or(&key);
    let mut names = KINDS
        .iter()
        .flat_map(|(_, names)| &names[..names.len().min(2)]);
    names.any(|name| strsim::osa_distance(singular, name) == 1)
}

/// La Fabrique has categories where Le Conte has families.
pub fn is_category(text: &str) -> bool {
    key(text).starts_with("categor")
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match language::fold(text).trim_end_matches(['.', '!']) {
        "yes" | "y" | "oui" | "o" | "x" | "1" | "1.0" | "1,0" | "true" | "vrai" | "✓" | "✔"
        | "✅" => Some(true),
        "no" | "n" | "non" | "-" | "0" | "0.0" | "0,0" | "false" | "faux" => Some(false),
        _ => None,
    }
}
