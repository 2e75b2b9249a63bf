use language::Lang;
use measures::{Day, Speaker, Teller, Transcript, chat, salt};

use crate::french;

const ZOE: Teller = Teller {
    name: Some("Zoé | B."),
    age_in_months: Some(76),
};

fn day(day: u8) -> Option<Day> {
    Some(Day {
        year: 2026,
        month: 3,
        day,
    })
}

fn lesson() -> Transcript {
    let mut story = french(
        "Euh, le le loup a 21 ans. Et après, qu’a-t-il fait ? Il il va… Léa crie « Stop » très fort !",
    );
    story.utterances[0].hesitations = vec![0, 1];
    story.utterances[1].speaker = Speaker::Adult;
    story.utterances[2].hesitations = vec![2];
    story
}

fn main_tiers(text: &str, lang: Lang) -> String {
    let file = chat(
        Teller::default(),
        &[(None, &Transcript::from_text(text, lang))],
    );
    let tiers = file.lines().filter_map(|line| line.strip_prefix("*CHI:\t"));
    tiers.collect::<Vec<_>>().join("\n")
}

#[test]
fn chat_has_its_headers_speakers_and_codes() {
    let file = chat(ZOE, &[(day(5), &lesson()), (day(12), &french("Il dort"))]);
    let expected = "@UTF8\n@Begin\n@Languages:\tfra\n\
        @Participants:\tCHI Zoé_B Target_Child, INV Investigator\n\
        @ID:\tfra|veillee|CHI|6;04.||||Target_Child|||\n@ID:\tfra|veillee|INV|||||Investigator|||\n\
        @Date:\t05-MAR-2026\n\
        *CHI:\t&-euh le [/] le loup a vingt-et-un ans .\n\
        *INV:\tet après , qu' a t-il fait ?\n\
        *CHI:\til il va [e] +...\n\
        *CHI:\tLéa crie Stop très fort !\n\
        @New Episode\n@Date:\t12-MAR-2026\n*CHI:\til dort .\n@End\n";
    assert_eq!(file, expected);
}

#[test]
fn salt_has_its_headers_speakers_and_mazes() {
    let file = salt(ZOE, &[(day(5), &lesson()), (day(12), &french("Il dort"))]);
    let expected = "$ Child, Examiner\n+ Language: French\n+ Name: Zoé_B\n+ CA: 6;4\n+ DOE: 3/5/2026\n\
        C (euh le) le loup a vingt-et-un ans.\nE et après, qu' a t-il fait?\nC il il (va)>\n\
        C Léa crie Stop très fort!\n= 2026-03-12\nC il dort.\n";
    assert_eq!(file, expected);
}

#[test]
fn each_saying_of_a_repeated_start_is_retraced() {
    assert_eq!(
        main_tiers("Un un un rat il a il a fui.", Lang::Fr),
        "un [/] un [/] un rat <il a> [/] il a fui ."
    );
}

#[test]
fn digits_are_spelled_out_as_one_word() {
    assert_eq!(
        main_tiers(
            "0 17 71 80 99 ou 200 1984 80 000 ou 2000000 1er 5e 21ème 3,5 007 R2D2",
            Lang::Fr
        ),
        "zéro dix-sept soixante-et-onze quatre-vingts quatre-vingt-dix-neuf ou deux-cents \
         mille-neuf-cent-quatre-vingt-quatre quatre-vingt-mille ou deux-millions premier cinquième \
         vingt-et-unième trois-virgule-cinq zéro-zéro-sept R-deux-D-deux ."
    );
    assert_eq!(
        main_tiers("I saw 13 40 101 1,000 2.5 12th 20th 23rd", Lang::En),
        "I saw thirteen forty one-hundred-one one-thousand two-point-five twelfth twentieth twenty-third ."
    );
}
