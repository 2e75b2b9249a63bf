//! What the lexicon says of a word.

use language::Lang::{self, En, Fr};
use lexicon::Gender::{Feminine, Masculine};
use lexicon::Number::{Plural, Singular};
use lexicon::{Kind, Noun, Sort, VerbForm};

fn noun(word: &str, lang: Lang) -> Noun {
    lexicon::noun(word, lang).unwrap_or_else(|| panic!("{word} is no noun"))
}

#[test]
fn a_noun_has_its_lemma_gender_and_number() {
    for (typed, lang, lemma, gender, number) in [
        ("Sorcières", Fr, "sorcière", Some(Feminine), Some(Plural)),
        ("chevaux", Fr, "cheval", Some(Masculine), Some(Plural)),
        ("theiere", Fr, "théière", Some(Feminine), Some(Singular)),
        ("foret", Fr, "forêt", Some(Feminine), Some(Singular)),
        ("soeurs", Fr, "sœur", Some(Feminine), Some(Plural)),
        (
            "grands-pères",
            Fr,
            "grand-père",
            Some(Masculine),
            Some(Plural),
        ),
        (
            "pommes de terre",
            Fr,
            "pomme de terre",
            Some(Feminine),
            Some(Plural),
        ),
        ("enfant", Fr, "enfant", None, Some(Singular)),
        ("souris", Fr, "souris", Some(Feminine), None),
        ("wolves", En, "wolf", None, Some(Plural)),
        ("children", En, "child", None, Some(Plural)),
        ("queen", En, "queen", Some(Feminine), Some(Singular)),
        ("uncles", En, "uncle", Some(Masculine), Some(Plural)),
        ("sheep", En, "sheep", None, None),
    ] {
        let noun = noun(typed, lang);
        assert_eq!(
            (&*noun.lemma, noun.gender, noun.number),
            (lemma, gender, number)
        );
    }
}

#[test]
fn a_noun_is_a_being_a_thing_or_a_place() {
    for (lang, sort, words) in [
        (
            Fr,
            Sort::Being,
            "licorne robot pirates boulangère mamie ornithologue tanneuse",
        ),
        (
            Fr,
            Sort::Thing,
            "gâteau théière épée bagnole clarinette métronome",
        ),
        (Fr, Sort::Place, "village grenier volcan école piscine"),
        (Fr, Sort::Other, "idée matin tristesse genou"),
        (
            En,
            Sort::Being,
            "unicorn robot pirates granny plumber ghost ostrich",
        ),
        (En, Sort::Thing, "cake teapot sword skateboard mango"),
        (En, Sort::Place, "village attic volcano school forest woods"),
        (En, Sort::Other, "idea morning sadness knee"),
    ] {
        for word in words.split(' ') {
            assert_eq!(noun(word, lang).sort, sort, "{word}");
        }
    }
    assert!(noun("mangue", Fr).is(Kind::Food) && noun("canoe", En).is(Kind::Vehicle));
    assert!(!noun("lapin", Fr).is(Kind::Person));
}

#[test]
fn a_noun_of_two_genders_has_a_sort_for_each() {
    let both = lexicon::nouns("tour", Fr);
    let both: Vec<_> = both.iter().map(|noun| (noun.gender, noun.sort)).collect();
    assert_eq!(
        both,
        [
            (Some(Feminine), Sort::Place),
            (Some(Masculine), Sort::Other)
        ]
    );
}

#[test]
fn a_mute_h_elides_and_another_does_not() {
    let elides = |word| noun(word, Fr).elides;
    assert!(elides("ogre") && elides("hirondelle") && !elides("hibou") && !elides("chat"));
}

#[test]
fn a_form_leads_to_its_verb() {
    for (typed, lang, infinitive, form) in [
        ("mourut", Fr, "mourir", VerbForm::Past),
        ("transformée", Fr, "transformer", VerbForm::Participle),
        ("va", Fr, "aller", VerbForm::Present),
        ("fut", Fr, "être", VerbForm::Past),
        ("stole", En, "steal", VerbForm::Past),
        ("swimming", En, "swim", VerbForm::Gerund),
    ] {
        let verb = &lexicon::verbs(typed, lang)[0];
        assert_eq!((&*verb.infinitive, verb.form), (infinitive, form));
    }
}

#[test]
fn a_first_name_has_a_gender_and_is_no_word() {
    let gender = |name| lexicon::first_name(name).map(|name| name.gender);
    assert_eq!(gender("Léa"), Some(Some(Feminine)));
    assert_eq!(gender("hugo"), Some(Some(Masculine)));
    assert_eq!(gender("table"), None);
    assert!(!lexicon::is_known("Hugo", Fr));
}

#[test]
fn a_word_is_found_by_its_sound_or_past_a_slip() {
    for (lang, pairs) in [
        (
            Fr,
            "chatau château, sorsière sorcière, éléfan éléphant, wazo oiseau, jirafe girafe",
        ),
        (
            Fr,
            "chevla cheval, dragn dragon, princessse princesse, montagbe montagne",
        ),
        (
            En,
            "casel castle, elefant elephant, jiant giant, frend friend, dragun dragon",
        ),
        (En, "hrose horse, mountian mountain, wizrd wizard"),
    ] {
        for (typed, meant) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            assert!(!lexicon::is_known(typed, lang), "{typed}");
            let found = lexicon::respell(typed, lang);
            assert_eq!(found.first().map(String::as_str), Some(meant), "{found:?}");
        }
    }
}

#[test]
fn what_is_no_word_gives_nothing() {
    let long = "a".repeat(10_000);
    for typed in ["", " ", "\t", "\n", "🦄", "日本語", "xqzwkx", "12", &long] {
        for lang in Lang::ALL {
            assert_eq!(lexicon::lookup(typed, lang), [], "{typed}");
            assert_eq!(lexicon::respell(typed, lang), [""; 0], "{typed}");
        }
    }
}
