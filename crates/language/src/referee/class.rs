//! The kinds of grammatical word that the referee tells apart. `grammar.txt` lists their members.

pub(super) type Classes = u32;

pub(super) const DETERMINER: Classes = 1;
/// A determiner that may also be a pronoun: "la", "her".
pub(super) const ARTICLE: Classes = 1 << 1;
pub(super) const INDEFINITE: Classes = 1 << 2;
/// Only a verb can follow.
pub(super) const SUBJECT: Classes = 1 << 3;
/// A verb often follows.
pub(super) const PRONOUN: Classes = 1 << 4;
pub(super) const PREPOSITION: Classes = 1 << 5;
pub(super) const OF: Classes = 1 << 6;
pub(super) const CONJUNCTION: Classes = 1 << 7;
pub(super) const ADVERB: Classes = 1 << 8;
/// An adjective that stands before its noun.
pub(super) const EPITHET: Classes = 1 << 9;
pub(super) const AUXILIARY: Classes = 1 << 10;
pub(super) const MODAL: Classes = 1 << 11;
pub(super) const WISH: Classes = 1 << 12;
pub(super) const NE: Classes = 1 << 13;
pub(super) const NOT: Classes = 1 << 14;
/// Denies only together with "ne": "plus", "personne".
pub(super) const NOT_WITH_NE: Classes = 1 << 15;
pub(super) const WITHOUT: Classes = 1 << 16;
pub(super) const LIKE: Classes = 1 << 17;
pub(super) const THAN: Classes = 1 << 18;
pub(super) const DEGREE: Classes = 1 << 19;
/// A first name, when it has a capital.
pub(super) const NAME: Classes = 1 << 20;
/// Says nothing in a label: "quelqu’un".
pub(super) const FILLER: Classes = 1 << 21;
pub(super) const OR: Classes = 1 << 22;

pub(super) const ANY_DETERMINER: Classes = DETERMINER | ARTICLE;
pub(super) const ANY_NOT: Classes = NOT | NOT_WITH_NE;
pub(super) const NEGATIVE: Classes = NE | NOT | WITHOUT;
/// Words that carry no meaning of their own.
pub(super) const EMPTY: Classes =
    ANY_DETERMINER | SUBJECT | PRONOUN | PREPOSITION | CONJUNCTION | NEGATIVE | THAN;

pub(super) fn named(name: &str) -> Option<Classes> {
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
        "common" => 0,
        _ => return None,
    })
}
