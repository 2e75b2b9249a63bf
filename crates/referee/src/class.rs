//! The kinds of grammatical word that the referee tells apart. `grammar.txt` lists their members.

pub(crate) type Classes = u32;

pub(crate) const DETERMINER: Classes = 1;
/// A determiner that may also be a pronoun: "la", "her".
pub(crate) const ARTICLE: Classes = 1 << 1;
pub(crate) const INDEFINITE: Classes = 1 << 2;
/// Only a verb can follow.
pub(crate) const SUBJECT: Classes = 1 << 3;
/// A verb often follows.
pub(crate) const PRONOUN: Classes = 1 << 4;
pub(crate) const PREPOSITION: Classes = 1 << 5;
pub(crate) const OF: Classes = 1 << 6;
pub(crate) const CONJUNCTION: Classes = 1 << 7;
pub(crate) const ADVERB: Classes = 1 << 8;
/// An adjective that stands before its noun.
pub(crate) const EPITHET: Classes = 1 << 9;
pub(crate) const AUXILIARY: Classes = 1 << 10;
pub(crate) const MODAL: Classes = 1 << 11;
pub(crate) const WISH: Classes = 1 << 12;
pub(crate) const NE: Classes = 1 << 13;
pub(crate) const NOT: Classes = 1 << 14;
/// Denies only together with "ne": "plus", "personne".
pub(crate) const NOT_WITH_NE: Classes = 1 << 15;
pub(crate) const WITHOUT: Classes = 1 << 16;
pub(crate) const LIKE: Classes = 1 << 17;
pub(crate) const THAN: Classes = 1 << 18;
pub(crate) const DEGREE: Classes = 1 << 19;
/// A first name, when it has a capital.
pub(crate) const NAME: Classes = 1 << 20;
/// Says nothing in a label: "quelqu’un".
pub(crate) const FILLER: Classes = 1 << 21;
pub(crate) const OR: Classes = 1 << 22;
/// Pronouns that may stand for a man, a woman or an animal. « Lui » is in the first two.
pub(crate) const HE: Classes = 1 << 23;
pub(crate) const SHE: Classes = 1 << 24;
pub(crate) const IT: Classes = 1 << 25;
/// Such a pronoun as an object, "him", or as a possessive, "his".
pub(crate) const OBJECT: Classes = 1 << 26;
pub(crate) const OWNER: Classes = 1 << 27;
pub(crate) const WEDDING: Classes = 1 << 28;
/// Says nothing in a label, before "of": "a piece of furniture".
pub(crate) const PORTION: Classes = 1 << 29;

pub(crate) const ANY_DETERMINER: Classes = DETERMINER | ARTICLE;
pub(crate) const ANY_NOT: Classes = NOT | NOT_WITH_NE;
pub(crate) const NEGATIVE: Classes = NE | NOT | WITHOUT;
/// Words that carry no meaning of their own.
pub(crate) const EMPTY: Classes =
    ANY_DETERMINER | SUBJECT | PRONOUN | PREPOSITION | CONJUNCTION | NEGATIVE | THAN;

pub(crate) fn named(name: &str) -> Option<Classes> {
    Some(match name {
        "determiner" => DETERMINER,
        "article" => ARTICLE,
        "indefinite" => INDEFINITE,
        "subject" => SUBJECT,
        "pronoun" => PRONOUN,
        "preposition" => PREPOSITION,
        "of" => OF,
        "conjunction" => CONJUNCTION,
        "adverb" => ADVERB,
        "epithet" => EPITHET,
        "auxiliary" => AUXILIARY,
        "modal" => MODAL,
        "wish" => WISH,
        "ne" => NE,
        "not" => NOT,
        "not-with-ne" => NOT_WITH_NE,
        "without" => WITHOUT,
        "like" => LIKE,
        "than" => THAN,
        "degree" => DEGREE,
        "name" => NAME,
        "filler" => FILLER,
        "or" => OR,
        "he" => HE,
        "she" => SHE,
        "it" => IT,
        "object" => OBJECT,
        "owner" => OWNER,
        "wedding" => WEDDING,
        "portion" => PORTION,
        "common" => 0,
        _ => return None,
    })
}
