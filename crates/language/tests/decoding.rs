use encoding_rs::WINDOWS_1252;
use language::decode;

const CLEAN: &str = "L’épée\nà côté\n";

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 5] = [
        "\u{feff}L’épée\r\nà côté\r\n".into(),
        wide("\u{feff}L’épée\r\nà côté\r\n", u16::to_le_bytes),
        wide("\u{feff}L’épée\nà côté\n", u16::to_be_bytes),
        b"L\x92\xe9p\xe9e\r\n\xe0 c\xf4t\xe9\r\n".into(),
        "L’épée\rà côté\r".into(),
    ];
    for file in files {
        assert_eq!(decode(&file).as_deref(), Some(CLEAN), "{file:x?}");
    }
}

#[test]
fn a_picture_is_not_text() {
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), None);
}

/// Each has so few accents that a wrong guess has its best chance.
#[rustfmt::skip]
const TEXTS: [&str; 28] = [
    "Une fée",
    "Un château",
    "Une île",
    "Une forêt",
    "Un garçon",
    "Noël",
    "Le maïs",
    "Une sœur",
    "Un œuf",
    "Œuf",
    "Île",
    "Écureuil",
    "SORCIÈRE",
    "ÉTÉ\u{a0}!",
    "Boîte à musique",
    "à",
    "L’or",
    "Et puis…",
    "«\u{a0}café\u{a0}»",
    "Une flûte",
    "Maëlle",
    "Loïc",
    "Anaïs",
    "Inès;Zoé",
    "João",
    "Chloë\tÉloïse",
    "Un fantôme",
    "A “magic” hat – wow",
];

#[test]
fn windows_text_is_known_by_a_single_accent() {
    let read = TEXTS.map(|text| decode(&WINDOWS_1252.encode(text).0).unwrap());
    assert_eq!(read, TEXTS);
}

#[test]
fn a_long_file_is_read_wherever_its_accents_are() {
    let late = "plain ".repeat(20_000) + CLEAN;
    // One of these two has a letter cut in half by the end of the detector's sample.
    let many = ["é", "é "].map(|start| start.to_owned() + &"é".repeat(40_000));
    assert_eq!(decode(&WINDOWS_1252.encode(&late).0), Some(late.clone()));
    for text in many.into_iter().chain([late]) {
        assert!(decode(text.as_bytes()) == Some(text));
    }
}
