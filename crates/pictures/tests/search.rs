use decks::GameKind::{Builder, Tale};
use decks::{GameKind, Kind, art};
use language::Lang::{self, En, Fr};
use pictures::{search, suggest};

fn found(game: GameKind, query: &str, lang: Lang) -> Vec<&'static str> {
    let found = search(game, Kind::Character, query, lang);
    found.iter().map(|found| found.picture).collect()
}

#[test]
fn a_word_finds_its_picture_however_it_is_typed() {
    for (query, lang) in [
        ("zèbre", Fr),
        ("ZEBRE", Fr),
        ("des ze\u{300}bres", Fr),
        ("zèb", Fr),
        ("zebra", En),
        ("zebra", Fr),
        ("🦓", Fr),
    ] {
        assert_eq!(found(Builder, query, lang)[0], "emoji:zebra", "{query}");
    }
}

#[test]
fn each_game_is_offered_its_own_style_first() {
    assert_eq!(found(Tale, "roi", Fr)[0], "king");
    assert_eq!(found(Tale, "tortue", Fr)[0], "game:turtle");
    assert_eq!(found(Builder, "banane", Fr)[0], "emoji:banana");
}

#[test]
fn the_users_language_wins_over_a_false_friend() {
    assert_eq!(found(Builder, "pain", Fr)[0], "emoji:bread");
}

#[test]
fn whatever_is_found_can_be_drawn() {
    for game in [Tale, Builder] {
        for query in ["", "a b", "ch", "dragon rouge"] {
            let found = found(game, query, Fr);
            assert!(!found.is_empty(), "{query}");
            assert!(found.iter().all(|name| art::has_picture(game, name)));
        }
    }
}

#[test]
fn a_label_gets_the_picture_of_its_noun_or_none() {
    let picture = |label, lang| suggest(Builder, Kind::Character, label, lang);
    assert_eq!(picture("Un zèbre orange", Fr), Some("emoji:zebra"));
    assert_eq!(picture("An orange zebra", En), Some("emoji:zebra"));
    assert_eq!(picture("Gwenaëlle", Fr), None);
    assert_eq!(picture("…", Fr), None);
}

#[test]
fn a_word_that_names_no_thing_does_not_choose_the_picture() {
    let picture = |label, lang| suggest(Builder, Kind::Problem, label, lang);
    assert_eq!(picture("Plus de bananes", Fr), Some("emoji:banana"));
    assert_eq!(picture("Lots of zebras", En), Some("emoji:zebra"));
}

#[test]
fn the_head_word_is_found_among_the_others() {
    for (label, lang, expected) in [
        ("Le gros zèbre perd sa banane", Fr, "zebra"),
        ("La banane de Mamie", Fr, "banana"),
        ("Sous l’échelle du zèbre", Fr, "ladder"),
        ("UNE POMME DE TERRE GÉANTE", Fr, "potato"),
        ("A little zebra with a banana", En, "zebra"),
        ("The banana is lost", En, "banana"),
    ] {
        let picture = suggest(Builder, Kind::Problem, label, lang);
        assert_eq!(picture, Some(&*format!("emoji:{expected}")), "{label}");
    }
}

#[test]
fn a_doubt_gives_no_picture() {
    for (doubt, label, lang) in [
        ("two senses", "La glace brille", Fr),
        ("two senses", "Un avocat pressé", Fr),
        ("two senses", "A wooden bat", En),
        ("only a keyword", "Un sifflet", Fr),
        ("only a keyword", "Un anniversaire", Fr),
        ("not the head", "La niche du chien", Fr),
        ("not the head", "A zebra crossing", En),
        ("a compound", "Une pomme de pin", Fr),
        ("a compound", "Un porte-bonheur", Fr),
        ("a compound", "Un poisson clown", Fr),
        ("a compound", "Un téléphone sans fil", Fr),
        ("a compound", "Le feu vert", Fr),
        ("a compound", "Un cochon d’Inde", Fr),
        ("a verb", "Montre le chemin", Fr),
        ("a verb", "The alarm rings", En),
        ("a sign of the zodiac", "Les gémeaux", Fr),
        ("a first name", "Pierre", Fr),
    ] {
        for game in [Builder, Tale] {
            assert_eq!(
                suggest(game, Kind::Character, label, lang),
                None,
                "{label}: {doubt}"
            );
        }
    }
}

#[test]
fn every_word_of_home_and_school_has_a_picture_that_can_be_drawn() {
    for line in include_str!("../everyday.txt").lines().skip(1) {
        let fields: Vec<_> = line.split(" | ").collect();
        assert!(
            art::has_picture(Builder, &format!("emoji:{}", fields[0])),
            "{line}"
        );
        for (words, lang) in [(fields[1], Fr), (fields[2], En)] {
            for word in words.split(", ") {
                assert!(
                    suggest(Builder, Kind::Character, word, lang).is_some(),
                    "{word}"
                );
            }
        }
    }
    let picture = |label| suggest(Builder, Kind::Character, label, Fr);
    assert_eq!(picture("Un cœur"), Some("emoji:red-heart"));
    assert_eq!(picture("Ma sœur"), Some("emoji:girl"));
    assert_eq!(picture("La maîtresse"), Some("emoji:woman-teacher"));
}
