//! Where utterances end, and whose they are.

use language::Lang;
use measures::Transcript;

use crate::{assert_found, assert_read, french, shown};

#[test]
fn a_typed_line_break_ends_an_utterance_whatever_its_capitals_and_stops() {
    let french = [
        "la fée arrive | tu viens ? | elle rit | le roi aussi",
        "la fée arrive. | où tu vas ? | au château ! | elle rit… | fini.",
        "Le pirate monte sur son bateau, | Il hisse la voile | et part | très loin.",
        "le petit dragon se promène dans la forêt avec sa maman et son papa | il voit un écureuil | il lui dit bonjour | content",
        "il dort et il ronfle | elle entre et elle le réveille",
    ];
    let english = [
        "the cat ran off | who is there? | a mouse | it hid",
        "The witch had a hat. | she lost it! | then she cried | The end",
    ];
    for (lang, cases) in [(Lang::Fr, &french[..]), (Lang::En, &english[..])] {
        for joint in ["\n", "\r\n", " \n\n"] {
            assert_read(
                lang,
                cases
                    .iter()
                    .map(|&shown| (shown.replace(" | ", joint), shown)),
            );
        }
    }
}

#[test]
fn numbers_of_lines_and_a_hurried_typist_s_stops_change_nothing() {
    assert_read(
        Lang::Fr,
        [
            (
                "1. la fée arrive\n2) elle a 3 ans\n3. elle rit",
                "la fée arrive | elle a 3 ans | elle rit",
            ),
            (
                "00:05 la fée arrive\n01:12 elle rit",
                "la fée arrive | elle rit",
            ),
            (
                "la fée arrive.elle rit ! où tu vas ? dit le roi.",
                "la fée arrive. | elle rit ! | où tu vas ? dit le roi.",
            ),
        ],
    );
}

#[test]
fn a_break_that_may_be_a_program_s_is_marked_as_a_guess() {
    assert_read(
        Lang::Fr,
        [
            (
                "le petit dragon se promène dans la forêt avec sa maman et son papa\nil voit un écureuil",
                "le petit dragon se promène dans la forêt avec sa maman et son papa ¦ il voit un écureuil",
            ),
            (
                "Il était une fois un ogre qui vivait dans\nla forêt.",
                "Il était une fois un ogre qui vivait dans la forêt.",
            ),
        ],
    );
}

#[test]
fn with_no_punctuation_cuts_are_guessed_before_each_main_clause() {
    assert_found(
        Lang::Fr,
        &[
            "elle a pris son vélo ¦ et après elle est tombée ¦ et puis elle a pleuré ¦ alors sa maman est venue",
            "le chat il a faim ¦ ‹euh› et le chien il dort ¦ du coup il mange tout",
            "il était une fois une sorcière qui avait un balai ¦ elle volait la nuit parce qu’elle avait peur du soleil",
            "quand il est rentré il a vu un ours ¦ et quand l’ours a crié il est parti",
            "le renard a vu la poule ¦ la poule a eu peur ¦ Léa est arrivée",
            "il a dit je vais te manger ¦ mais moi je veux pas",
            "‹il› ‹a› il a vu un chat et un chien ¦ il joue avec elle ¦ c’est rigolo tu vois",
            "j ai vu un lion ¦ apres il s est cache ¦ y avait un arbre",
            "le dragon crache du feu ¦ il brûle la maison ¦ et tout le monde court",
            "elle voit un crabe ¦ le crabe il pince ¦ et après la sirène ricane ¦ et la vague arrive",
            "elle chante ¦ alors ‹le› le roi est venu",
            "on dort ¦ le hibou nous regarde ¦ et pis y part",
            "la princesse ouvre la porte et regarde dehors",
            "le garçon il cherche sa grenouille ¦ il regarde dans la botte ¦ elle est pas là ¦ alors il va dehors",
        ],
    );
    assert_found(
        Lang::En,
        &[
            "the boy had a frog ¦ and then it jumped out ¦ and he looked everywhere ¦ but the frog was gone",
            "when she woke up she saw a bear ¦ ‹um› so she ran because it was big",
            "they go out ¦ and the bees chase the dog",
            "he said I am hungry ¦ the pig didn't open the door ¦ he's scared",
            "there was a dog called Rex who liked bones ¦ one day he found a big one and ate it",
        ],
    );
}

#[test]
fn figures_say_how_many_cuts_were_guessed_until_they_are_confirmed() {
    let mut story = french("elle saute et puis elle tombe et puis elle rit");
    let counts = story.measures(&[]).counts;
    assert_eq!((counts.utterances, counts.guessed_cuts), (3, 2));
    story.utterances[1].guessed = false;
    let saved = Transcript::corrected(&story.utterances, Lang::Fr);
    assert_eq!(
        shown(&saved),
        "elle saute | et puis elle tombe ¦ et puis elle rit"
    );
    assert_eq!(french("Elle saute et puis elle tombe.").utterances.len(), 1);
}

#[test]
fn speakers_labels_are_understood() {
    let dialogue = "{Qui vient ?} | Un ours. | Il a faim.";
    let typed = [
        "Maîtresse : Qui vient ?\nÉlève : Un ours.\nIl a faim.",
        "ORTHO: Qui vient ?\nENFANT:Un ours. Il a faim.",
        "A : Qui vient ?\nE : Un ours.\nE : Il a faim.",
        "Mme Roy\u{a0}: Qui vient ?\nInès\u{a0}: Un ours. Il a faim.",
        "Sophie : Qui vient ?\nTom (5 ans) : Un ours.\nTom : Il a faim.",
        "L’adulte : Qui vient ?\nUn ours.\nIl a faim.",
        "Adulte : Qui vient ? Enfant : Un ours. Il a faim.",
        "Adulte\tQui vient ?\nEnfant\tUn ours. Il a faim.",
        "- Adulte - Qui vient ?\n[Enfant] Un ours. Il a faim.",
    ];
    assert_read(Lang::Fr, typed.map(|text| (text, dialogue)));
    let typed = [
        "Teacher: Who came?\nChild: A bear.",
        "E: Who came?\nC: A bear.",
        "Mum: Who came?\nSam: A bear.",
    ];
    assert_read(Lang::En, typed.map(|text| (text, "{Who came?} | A bear.")));
}

#[test]
fn a_colon_in_the_story_is_no_label() {
    assert_read(
        Lang::Fr,
        [
            ("Maman dit : viens ici.", "Maman dit : viens ici."),
            (
                "Le roi crie : stop.\nSoudain : un bruit.",
                "Le roi crie : stop. | Soudain : un bruit.",
            ),
            (
                "Il pleut.\nMoralité : prends un parapluie.",
                "Il pleut. | Moralité : prends un parapluie.",
            ),
        ],
    );
}

#[test]
fn turns_that_run_on_are_cut_too() {
    let typed = "Enfant : il part et il voit un ours et il court\nAdulte : et après il fait quoi\nEnfant : il rentre il mange il dort";
    assert_eq!(
        shown(&french(typed)),
        "il part ¦ et il voit un ours ¦ et il court | {et après il fait quoi} | il rentre ¦ il mange ¦ il dort"
    );
}

#[test]
fn a_child_who_says_less_than_the_adult_is_known_by_name() {
    let text = "Anne : Ici, la poule traverse la cour.\nNoé : Poule partie.";
    for name in ["Noé", "noe", "Noé B."] {
        let story = Transcript::told_by(Some(name), text, Lang::Fr);
        assert_eq!(
            shown(&story),
            "{Ici, la poule traverse la cour.} | Poule partie."
        );
        assert_eq!(
            measures::Reading::of(text, Lang::Fr, Some(name)).guessed_child,
            None
        );
    }
    let guessed = |text| measures::Reading::of(text, Lang::Fr, None).guessed_child;
    assert_eq!(guessed(text).as_deref(), Some("anne"));
    assert_eq!(guessed("Anne : Et puis ?\nNoé : Poule partie."), None);
}
