use encoding_rs::{MACINTOSH, WINDOWS_1252};
use language::decode;

const CLEAN: &str = "L’épée\nà côté\n";

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 7] = [
        "\u{feff}L’épée\r\nà côté\r\n".into(),
        wide("\u{feff}L’épée\r\nà côté\r\n", u16::to_le_bytes),
        wide("\u{feff}L’épée\nà côté\n", u16::to_be_bytes),
        wide(CLEAN, u16::to_le_bytes),
        b"L\x92\xe9p\xe9e\r\n\xe0 c\xf4t\xe9\r\n".into(),
        b"L\xd5\x8ep\x8ee\r\x88 c\x99t\x8e\r".into(),
        ["L’épée\n".as_bytes(), b"\xe0 c\xf4t\xe9\n"].concat(),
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
const TEXTS: [&str; 22] = [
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
    "Un fantôme",
    "A “magic” hat – wow",
];

#[test]
fn windows_and_mac_text_are_told_apart_by_a_single_accent() {
    for text in TEXTS {
        for encoding in [WINDOWS_1252, MACINTOSH] {
            let (bytes, _, lossy) = encoding.encode(text);
            assert!(!lossy);
            assert_eq!(decode(&bytes).as_deref(), Some(text), "{encoding:?}");
        }
    }
}

#[test]
fn dos_text_is_read() {
    assert_eq!(
        decode(b"Une f\x82e, un ch\x83teau").unwrap(),
        "Une fée, un château"
    );
}
