use std::collections::HashSet;

use language::Lang;
use measures::{Found, Sample, Transcript};

use crate::{CAT, FOX, OGRE, french, size};

fn listed(found: &[Found]) -> String {
    let each = found
        .iter()
        .map(|found| format!("{} {}", found.word, found.count));
    each.collect::<Vec<_>>().join(", ")
}

/// Time, cause, feelings and thoughts.
fn lists(story: &Transcript) -> [String; 4] {
    let found = story.measures(&[]);
    [found.time, found.cause, found.feelings, found.thoughts].map(|list| listed(&list))
}

#[test]
fn a_french_story_with_elisions_and_compounds() {
    let story = french(OGRE);
    // 7 + 11 + 7 + 5 + 7 + 7 words.
    assert_eq!(size(&story), [6, 44, 33]);
    let expected = [
        "un jour 1, alors 1",
        "parce que 1",
        "peur 1, pleurer 1, heureux 1",
        "idée 1",
    ];
    assert_eq!(lists(&story), expected);
    let counts = story.measures(&[]).counts;
    assert_eq!((counts.mean_length, counts.mattr), (44.0 / 6.0, None));
    let totals = [
        counts.time_links,
        counts.cause_links,
        counts.feeling_words,
        counts.thought_words,
    ];
    assert_eq!(totals, [2, 1, 3, 1]);
}

#[test]
fn a_french_story_with_dialogue_fillers_and_words_that_differ_by_an_accent() {
    let story = french(CAT);
    // 5 + 11 + 7 + 6 + 7 words. "Sœur" is "soeur", but "à" is not "a", nor "où" "ou".
    assert_eq!(size(&story), [5, 36, 28]);
    assert_eq!(lists(&story), ["", "du coup 1", "content 1", "penser 1"]);
}

#[test]
fn an_english_story() {
    let story = Transcript::from_text(FOX, Lang::En);
    // 9 + 10 + 7 + 4 + 7 + 13 words.
    assert_eq!(size(&story), [6, 50, 39]);
    let expected = [
        "one day 1, then 1, until 1",
        "so 1, because 1",
        "scared 1, cry 1, smile 1, love 1",
        "want 1, know 1",
    ];
    assert_eq!(lists(&story), expected);
    assert_eq!(story.measures(&[]).counts.mattr, Some(0.78));
}

#[test]
fn pooled_stories_are_measured_as_one_text() {
    let mut sample = Sample::default();
    sample.add(&french(OGRE), &["fée".into(), "chat".into()]);
    sample.add(&french(CAT), &["Fée".into(), "école".into()]);
    let pooled = sample.measures();
    let counts = pooled.counts;
    // The two stories share "il", "l’", "a" and "du".
    assert_eq!(
        [counts.utterances, counts.words, counts.different_words],
        [11, 80, 57]
    );
    assert_eq!(listed(&pooled.targets), "fée 1, chat 0, école 1");
    assert_eq!((counts.targets_used, counts.targets_set), (2, 3));

    let words: Vec<&str> = "il était une fois un petit ogre l' ogre avait peur du noir parce qu' il était \
        seul un jour il a rencontré une fée pourquoi pleures tu demanda elle alors l' ogre a eu une idée \
        aujourd'hui ils sont heureux sous l' arc-en-ciel le chat a 3 ans il va à l' école et il pense à sa \
        soeur où est ma soeur dit le chat ici ou là répond m loup du coup le chat est très content"
        .split(' ')
        .collect();
    let different = |window: &[&str]| window.iter().collect::<HashSet<_>>().len();
    let sum: usize = words.windows(50).map(different).sum();
    assert_eq!(counts.mattr, Some(sum as f64 / (31.0 * 50.0)));
}

#[test]
fn diversity_does_not_fall_with_length() {
    let mattr = |times| {
        french(&"Le loup mange une pomme. ".repeat(times))
            .measures(&[])
            .counts
            .mattr
    };
    assert_eq!(
        [mattr(9), mattr(10), mattr(400)],
        [None, Some(0.1), Some(0.1)]
    );
}

#[test]
fn a_sample_is_small_under_fifty_utterances() {
    let is_small = |times| {
        french(&"Il dort. ".repeat(times))
            .measures(&[])
            .counts
            .small_sample
    };
    assert_eq!(
        [is_small(0), is_small(49), is_small(50)],
        [true, true, false]
    );
}

#[test]
fn punctuation_and_pictures_are_no_words_and_a_number_is_one() {
    assert_eq!(size(&french("… « » — 🐉 Ⓜ️ 1️⃣ !")), [0, 0, 0]);
    assert_eq!(
        size(&french(
            "Il a 10\u{202f}000 sous, 1 000 000 d’amis et 3,5 kilos."
        )),
        [1, 10, 10]
    );
    assert_eq!(size(&french("Euuuh, hum… xxx. Voilà.")), [1, 1, 1]);
}

#[test]
fn look_alikes_are_not_linking_words() {
    let story = french(
        "Il prend le car quand même, alors qu’il pleut. Apres, lorsqu’il dort, tout à coup il rêve.",
    );
    assert_eq!(
        lists(&story),
        ["après 1, lorsque 1, tout à coup 1", "", "", "rêver 1"]
    );
}

#[test]
fn target_words_are_found_in_their_other_forms() {
    let story = french(
        "Les dragons couraient, puisqu’ils avaient peur. La fée verte s’est cachée ou dort. Les cars partent.",
    );
    let targets = [
        "Dragon",
        "dragon",
        "courir",
        "puisque",
        "avoir peur",
        "vert",
        "se cacher",
        "où",
        "car",
        "!",
    ];
    let found = story.measures(&targets.map(str::to_owned)).targets;
    assert_eq!(
        listed(&found),
        "Dragon 1, courir 1, puisque 1, avoir peur 1, vert 1, se cacher 1, où 0, car 0, ! 0"
    );
}

#[test]
fn a_target_phrase_may_hold_adverbs_and_a_noun_is_no_use_of_a_verb() {
    for (target, text, uses) in [
        ("avoir peur", "Il a eu très peur.", 1),
        (
            "avoir peur",
            "Elle n’a même pas peur, il avait un peu peur.",
            2,
        ),
        ("avoir peur", "Il a un chat qui fait peur.", 0),
        ("faire mal", "Ça fait trop mal.", 1),
        ("parce que", "Parce si que.", 0),
        ("courir", "Le cours est fini. Il a un cours. Il court.", 1),
        (
            "porter",
            "Il frappe à la porte. Il la porte. Sa porte grince.",
            1,
        ),
        ("manger", "Il vient pour le manger. Le loup le mange.", 2),
        ("sorcier", "Un sorcier voit des sorcières.", 2),
    ] {
        let found = french(text).measures(&[target.to_owned()]).targets;
        assert_eq!(found[0].count, uses, "{target} in {text}");
    }
}

fn assert_uses(lang: Lang, cases: &[(&str, &str, usize)]) {
    let is_wrong = |(target, text, uses): &&(&str, &str, usize)| {
        Transcript::from_text(text, lang)
            .measures(&[(*target).to_owned()])
            .targets[0]
            .count
            != *uses
    };
    assert_eq!(
        Vec::from_iter(cases.iter().filter(is_wrong)),
        Vec::<&(&str, &str, usize)>::new()
    );
}

#[test]
fn a_noun_that_is_spelt_like_a_target_verb_is_no_use_of_it() {
    assert_uses(
        Lang::Fr,
        &[
            (
                "fermer",
                "Il visite la ferme. La vieille ferme brûle. Il y a la ferme.",
                0,
            ),
            (
                "fermer",
                "Le roi la ferme. Léa la ferme. Il ne la ferme pas. Elle ferme.",
                4,
            ),
            (
                "marcher",
                "Le chat escalade la marche. Il rate les deux marches et la marche casse.",
                0,
            ),
            ("lire", "Il va au lit, dans un grand lit. Maman le lit.", 1),
            ("montrer", "Regarde la montre ! Il perd sa belle montre.", 0),
            ("danser", "Le petit dansait. La grande danse est finie.", 1),
        ],
    );
    assert_uses(
        Lang::En,
        &[
            ("see", "He took the saw. She saw it.", 1),
            ("rise", "It was a big rose. The sun rose.", 1),
            ("to watch", "He lost his watch. They watch him.", 1),
            ("watch", "He lost his watch.", 1),
        ],
    );
}

#[test]
fn a_noun_that_is_spelt_like_a_verb_of_feeling_is_no_feeling() {
    let feelings = |text: &str| listed(&french(text).measures(&[]).feelings);
    assert_eq!(
        feelings(
            "Trois souris dansent. Le chat voit la souris, une toute petite souris. Il a une console."
        ),
        ""
    );
    assert_eq!(
        feelings("Souris habite un trou de souris avec maman souris."),
        ""
    );
    assert_eq!(
        feelings("Tu souris. La petite pleure. Il a un beau sourire. Le roi la console."),
        "sourire 2, pleurer 1, consoler 1"
    );
}

#[test]
fn a_target_is_found_whichever_side_lacks_its_accents_or_hyphens() {
    assert_uses(
        Lang::Fr,
        &[
            ("foret", "Il court dans les forêts.", 1),
            ("fée", "La fee dort.", 1),
            ("ane", "Un âne passe.", 1),
            ("etre", "Ils sont là.", 1),
            ("arc en ciel", "Deux arcs-en-ciel.", 1),
            ("grand-mère", "Sa grand mere dort.", 1),
            ("parce que", "Parce qu il pleut.", 1),
            ("à côté", "Il est a cote.", 1),
            ("ciel", "Un arc-en-ciel.", 0),
            ("ou", "Où est-il ?", 0),
            ("marche", "Il va au marché.", 0),
        ],
    );
    assert_uses(
        Lang::En,
        &[
            ("ice-cream", "Two ice creams.", 1),
            ("merry go round", "A merry-go-round.", 1),
        ],
    );
}
