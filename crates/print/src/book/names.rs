//! A book's own words, with names in them as the client's `locale.svelte.ts` writes them.

use language::{Lang, fold};

use crate::theme::say;

pub(super) fn told_by(tellers: &[String], lang: Lang) -> String {
    let mut line = say(lang, "Raconté par", "Told by").to_owned();
    for (number, name) in (1..).zip(tellers) {
        line += match number {
            1 => " ",
            _ if number == tellers.len() => say(lang, " et ", " and "),
            _ => ", ",
        };
        line += say(lang, &in_french(name), name);
    }
    line
}

pub(super) fn interrupted_by(name: &str, lang: Lang) -> String {
    match lang {
        Lang::Fr => format!("Interruption {}", de(name)),
        Lang::En => format!("Interrupted by {name}"),
    }
}

pub(super) fn story_of(name: &str, lang: Lang) -> String {
    match lang {
        Lang::Fr => format!("L’histoire {}", de(name)),
        Lang::En => format!("{name}’s story"),
    }
}

pub(super) fn the_end(lang: Lang) -> &'static str {
    say(lang, "Fin", "The End")
}

pub(super) fn favourite(lang: Lang) -> &'static str {
    say(lang, "Notre coup de cœur", "Our favourite")
}

/// The pictures' licence asks for this line.
pub(super) fn credit(lang: Lang) -> String {
    let pictures = say(lang, "Images", "Pictures");
    format!("Veillée · {pictures} game-icons.net (CC BY 3.0), Fluent Emoji (MIT)")
}

/// `Léa`, but `les Renards` and `l’équipe rouge`.
fn in_french(name: &str) -> String {
    let Some((first, rest)) = name.split_once([' ', '’', '\'']) else {
        return name.into();
    };
    let start = match fold(&name[..name.len() - rest.len()]).as_str() {
        "equipe" => "l’équipe ".into(),
        "groupe" => "le groupe ".into(),
        "table" => "la table ".into(),
        "le" | "la" | "les" => format!("{} ", first.to_lowercase()),
        "l'" => "l’".into(),
        _ => return name.into(),
    };
    start + rest
}

/// An H is left alone: nothing tells whether a name's is mute.
fn de(name: &str) -> String {
    const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];
    let (words, folded) = (in_french(name), fold(name));
    let starts_with_a_vowel = match folded.strip_prefix('y') {
        Some(rest) => !rest.starts_with(VOWELS),
        None => folded.starts_with(VOWELS),
    };
    match words.split_once(' ') {
        Some(("le", team)) => format!("du {team}"),
        Some(("les", team)) => format!("des {team}"),
        _ if starts_with_a_vowel && words == name => format!("d’{words}"),
        _ => format!("de {words}"),
    }
}

#[test]
fn a_byline_lists_people_and_teams() {
    let tellers = ["Leslie Anne", "Les Renards", "Équipe 2"].map(String::from);
    assert_eq!(
        told_by(&tellers, Lang::Fr),
        "Raconté par Leslie Anne, les Renards et l’équipe 2"
    );
    assert_eq!(told_by(&tellers[..1], Lang::En), "Told by Leslie Anne");
}

#[test]
fn de_is_elided_and_contracted() {
    for (name, expected) in [
        ("Léa", "de Léa"),
        ("Éloïse", "d’Éloïse"),
        ("Yves", "d’Yves"),
        ("Yanis", "de Yanis"),
        ("Hugo", "de Hugo"),
        ("Les Tigres", "des Tigres"),
        ("Groupe B", "du groupe B"),
        ("Équipe rouge", "de l’équipe rouge"),
        ("L'Escadron", "de l’Escadron"),
    ] {
        assert_eq!(de(name), expected);
    }
}
