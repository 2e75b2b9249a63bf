//! Players' own cards, children's spelling, and the sentence before. Model-written and model-labelled.

mod common;

use common::{check, opinion, span};
use language::Family::*;
use language::Lang::{En, Fr};
use referee::{Element, Reading};

#[test]
fn a_sort_of_thing_is_a_mention_and_its_neighbour_is_not() {
    check(
        Fr,
        "Un fruit",
        Item,
        &[
            "+ Elle croqua dans une mangue.",
            "- Il pela une pomme de terre.",
            "- Il mit sa veste orange.",
            "- Il n’avait pas de mangue.",
        ],
    );
    check(
        Fr,
        "Un instrument de musique",
        Item,
        &["+ Il sortit sa clarinette.", "- Il sortit sa casquette."],
    );
    check(
        Fr,
        "Une sorte de légume",
        Item,
        &["+ Il pela des pommes de terre."],
    );
    check(
        Fr,
        "Un félin endormi",
        Character,
        &["+ Le guépard dormait.", "- Le guépard courait."],
    );
    check(
        Fr,
        "Un guépard",
        Character,
        &["- Un félin rôdait.", "- Un tigre rôdait."],
    );
    check(
        En,
        "A reptile",
        Character,
        &["+ An iguana blinked.", "- A toad blinked."],
    );
    check(
        En,
        "A kind of cheese",
        Item,
        &["+ He nibbled some cheddar."],
    );
    check(
        En,
        "A fruit",
        Item,
        &[
            "+ She bit a mango.",
            "+ She ate an orange.",
            "- She wore an orange hat.",
        ],
    );
}

#[test]
fn a_familiar_word_is_a_mention_unless_it_usually_means_something_else() {
    check(
        Fr,
        "Une voiture",
        Item,
        &["+ La bagnole ne démarrait plus.", "- Il tire la corde."],
    );
    check(Fr, "Un trésor", Item, &["+ Ils ont trouvé un sacré magot."]);
    check(Fr, "Un pantalon", Item, &["+ Il a déchiré son falzar."]);
    check(Fr, "Une dispute", Event, &["+ Ils se chamaillaient."]);
    check(En, "An umbrella", Item, &["+ She lost her brolly."]);
    check(En, "Hungry", Aspect, &["+ The bear felt peckish."]);
}

#[test]
fn a_word_is_heard_through_its_spelling_but_never_for_sure() {
    check(
        Fr,
        "Un château",
        Place,
        &["+ elle abite dans un chatau", "- elle a un chapo"],
    );
    check(Fr, "Une forêt", Place, &["+ il cour dans la foré"]);
    check(
        Fr,
        "Un cheval",
        Character,
        &["+ Il monta sur son chevla.", "- Elle se coupa un cheveu."],
    );
    check(Fr, "Un ours", Character, &["+ il a vu un nours"]);
    check(
        Fr,
        "Une jirafe",
        Character,
        &["+ La girafe riait.", "+ La jirafe riait."],
    );
    check(Fr, "Un chemin", Place, &["- Le roi la voit."]);
    check(En, "An animal", Character, &["+ we saw a jiraf"]);
    check(
        En,
        "Zorblatt",
        Character,
        &["+ Then Zorbaltt came.", "- Then Zelda came."],
    );
    assert!(!opinion(Fr, "Un château", Place, "un chatau").sure);
    assert_eq!(
        span(Fr, "Un château", Place, "là, un chatô !"),
        Some("chatô")
    );
}

#[test]
fn no_no_is_sure_beside_an_unknown_word() {
    for (lang, card, text, sure) in [
        (Fr, "Un loup", "Hugo vit une table.", true),
        (Fr, "Un loup", "Hugo vit un schplouk.", false),
        (Fr, "Un loup", "Hugo vit une tabel.", false),
        (Fr, "Un loup", "Hugo vit Brimborax.", false),
        (Fr, "Un loup", "Hugo vit un escogriffe.", false),
        (Fr, "Une porte", "Il porte un schplouk.", false),
        (En, "A wolf", "She didn’t see the king’s table.", true),
        (En, "A wolf", "She saw a snarfle.", false),
    ] {
        let found = opinion(lang, card, Character, text);
        assert_eq!((found.mentioned, found.sure), (false, sure), "{text}");
    }
}

#[test]
fn t13_a_kings_newborn_heir_is_both_a_prince_and_a_child() {
    for card in ["Un prince", "Un enfant"] {
        check(
            Fr,
            card,
            Character,
            &[
                "+ Le roi se maria, et elle lui donna un héritier.",
                "+ Le roi prit femme. Bientôt, elle lui donna un héritier.",
                "+ Le roi se maria. Elle eut un fils.",
                "+ La reine attendait depuis dix ans. Enfin elle mit au monde un garçon.",
                "- Le roi se maria. Elle lui donna un chapeau.",
            ],
        );
    }
    for card in ["A prince", "A child"] {
        check(
            En,
            card,
            Character,
            &["+ The king married. She gave him an heir."],
        );
    }
    let miller = "Le meunier se maria, et sa femme lui donna bientôt un héritier.";
    assert!(opinion(Fr, "Un enfant", Character, miller).mentioned);
    assert!(!opinion(Fr, "Un prince", Character, miller).mentioned);
}

#[test]
fn a_pronoun_is_the_nearest_subject_that_agrees_with_it() {
    check(
        Fr,
        "Un dragon endormi",
        Character,
        &[
            "+ Le dragon suivit la fée. Il s’endormit.",
            "+ Le dragon bâilla. Il se coucha. Il s’endormit.",
            "- Le dragon suivit la fée. Elle s’endormit.",
            "- Le dragon bâilla. Hugo entra. Il s’endormit.",
        ],
    );
    check(
        En,
        "A prince",
        Character,
        &[
            "+ The queen met a miller. She showed her son the mill.",
            "- The queen met a miller. He showed his son the mill.",
        ],
    );
}

#[test]
fn what_came_earlier_gives_context_and_mentions_nothing() {
    let reading = Reading::after("Le roi rentra. ", "Il appela son fils.", Fr);
    let judge = |card| reading.judge(&Element::new(card, Character, &[], Fr));
    assert_eq!(judge("Un prince").span.map(|span| span.end), Some(18));
    assert_eq!(
        (judge("Un roi").mentioned, judge("Un roi").sure),
        (false, false)
    );
}
