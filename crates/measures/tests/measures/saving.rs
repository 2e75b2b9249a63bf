//! However a text was saved or wrapped, it measures the same.

use encoding_rs::WINDOWS_1252;
use language::{Lang, decode};
use measures::Transcript;
use unicode_normalization::UnicodeNormalization;

use crate::{CAT, FOX, OGRE, french, size};

const NAMES: &str = "Le voyage\n\nUn matin, Léa et son arrière-grand-père Paul sont partis de Lyon avec Tom, Inès et \
    Noé pour voir Mme Rose à Saint-Malo. Paul a dit à Léa :\n— Regarde, Léa ! C’est Max ! Il a 1 000 ans.\n\
    Et Max a crié « Bonjour, Paul ! » à Paul, puis à Tom — le frère de Noé — et à Inès.";

fn wrapped(text: &str, width: usize, at_hyphens: bool) -> String {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive(|c| c == ' ' || (at_hyphens && c == '-')) {
            if line.chars().count() + word.trim_end().chars().count() > width {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line += word;
        }
        lines.push(line);
    }
    lines.join("\n")
}

#[test]
fn wrapping_changes_nothing() {
    assert_eq!(size(&french(NAMES))[0], 7);
    for (text, lang) in [
        (OGRE, Lang::Fr),
        (CAT, Lang::Fr),
        (NAMES, Lang::Fr),
        (FOX, Lang::En),
    ] {
        let clean = Transcript::from_text(text, lang).measures(&[]);
        for (width, at_hyphens) in (36..=130).flat_map(|width| [(width, false), (width, true)]) {
            let text = wrapped(text, width, at_hyphens);
            assert_eq!(
                Transcript::from_text(&text, lang).measures(&[]),
                clean,
                "{text}"
            );
        }
    }
}

#[test]
fn windows_and_old_macs_change_nothing() {
    for text in [OGRE, CAT, NAMES] {
        let narrow = wrapped(text, 70, false);
        let windows = narrow.replace('\n', "\r\n");
        let files: [Vec<u8>; 5] = [
            WINDOWS_1252.encode(&windows).0.into(),
            narrow.replace('\n', "\r").into(),
            format!("\u{feff}{windows}").into(),
            format!("\u{feff}{windows}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            narrow.nfd().collect::<String>().into(),
        ];
        for file in files {
            assert_eq!(
                french(&decode(&file).unwrap()).measures(&[]),
                french(text).measures(&[])
            );
        }
    }
}

#[test]
fn without_punctuation_each_line_is_an_utterance() {
    assert_eq!(
        size(&french("le loup arrive\nil a faim\nil mange")),
        [3, 8, 7]
    );
    let stream = "un matin le loup arrive chez Léa mais elle dort dans son petit lit alors il repart dans la grande forêt \
        et il rencontre un chasseur qui a perdu son chapeau et puis ils cherchent partout sous les feuilles mortes \
        et à la fin ils le trouvent sur la tête du hibou";
    assert_eq!(french(stream).utterances.len(), 6);
    for width in 40..=100 {
        assert_eq!(
            french(&wrapped(stream, width, false)),
            french(stream),
            "{width}"
        );
    }
}

#[test]
fn a_short_title_is_not_joined_to_the_story() {
    assert_eq!(
        size(&french(&format!(
            "Le petit ogre\n{}",
            wrapped(OGRE, 70, false)
        )))[0],
        7
    );
}
