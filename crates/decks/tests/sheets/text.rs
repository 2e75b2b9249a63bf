use crate::files::cards;
use decks::{GameKind, import};

const CLEAN: &str = "kind,label,interrupt\ncharacter,Une sœur aînée,\nitem,L’épée,yes\nevent,1789,\nending,\"Et voilà, c’est fini.\",\n";
const FRENCH: &str = "Famille;Carte;Interruption\r\nPersonnage;Une sœur aînée;\r\nObjet;L’épée;oui\r\nÉvénement;1789;\r\nDénouement;Et voilà, c’est fini.;\r\n";
const CARDS: [&str; 4] = [
    "Character:Une sœur aînée",
    "Item:L’épée!",
    "Event:1789",
    "Ending:Et voilà, c’est fini.",
];

#[test]
fn a_french_spreadsheets_csv_reads_as_the_clean_file_in_every_encoding() {
    assert_eq!(cards(CLEAN), CARDS);
    let marked = format!("\u{feff}{FRENCH}");
    let utf16: Vec<u8> = marked
        .replace(';', "\t")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let windows = encoding_rs::WINDOWS_1252.encode(FRENCH).0.into_owned();
    let mac = FRENCH.replace('\n', "").into_bytes();
    for bytes in [FRENCH.into(), marked.into_bytes(), utf16, windows, mac] {
        assert_eq!(import(&bytes, None), import(CLEAN.as_bytes(), None));
    }
}

#[test]
fn what_surrounds_the_cards_changes_nothing() {
    for sheet in [
        format!("sep=;\n{FRENCH}"),
        format!("Mes cartes, classe de CE1, 2025\nPersonnages\n;;\n\n{FRENCH};;\n\n"),
        FRENCH
            .lines()
            .map(|line| format!(";{line};;\n;;;\n"))
            .collect(),
        FRENCH.replace(';', " ;\u{a0} "),
        FRENCH.replace("\r\n", ";Notes\n"),
        FRENCH.replace(
            "Objet",
            "---;---;---\n# à revoir\nfamille;carte;interruption\nObjet",
        ),
        FRENCH.trim_end().to_owned(),
        format!("```csv\n{FRENCH}```\n"),
        CLEAN.replace(",\"", ", \""),
    ] {
        assert_eq!(cards(&sheet), CARDS, "{sheet}");
    }
}

#[test]
fn headers_and_kinds_are_read_in_any_case_number_order_and_language() {
    let sheet = "Nom;TEXTE;Interrupt ?;CATEGORIES\nLéa;Une sœur aînée;FAUX;PERSONNAGES\nLéa;L’e\u{301}pée;X;objects\nTom;1789;non;evènements\nTom;Et voilà, c’est fini.;0;Fin";
    assert_eq!(cards(sheet), CARDS);
}

#[test]
fn quotes_are_a_labels_own_unless_they_wrap_it() {
    let sheet = "kind;label\ncharacter;\"Bob\" le chat\nitem;\"Un \"\"truc\"\"; rond\"\nplace;\"Un\nchâteau\"";
    assert_eq!(
        cards(sheet),
        [
            "Character:\"Bob\" le chat",
            "Item:Un \"truc\"; rond",
            "Place:Un château"
        ]
    );
}

#[test]
fn a_teachers_sheet_has_a_column_for_each_category() {
    let sheet = "Nos histoires;;;\nN°;1. Quand ?;Les lieux;Problème(s)\n1;Hier;La mer;Perdu\n2;;L’école;\n3;La nuit;;Un problème\n";
    let expected = [
        "Time:Hier",
        "Time:La nuit",
        "Place:La mer",
        "Place:L’école",
        "Problem:Perdu",
        "Problem:Un problème",
    ];
    assert_eq!(cards(sheet), expected);
    let imported = import(sheet.as_bytes(), None).unwrap();
    assert_eq!(imported.deck.game, GameKind::Builder);
    assert_eq!(
        imported.warnings[0].cause,
        decks::Cause::IgnoredColumn { name: "N°".into() }
    );
}

#[test]
fn a_single_column_may_hold_several_lists_and_commas() {
    let sheet = "Personnages\nUn roi, très vieux\nUne carte\nLieux\nLa mer\n";
    assert_eq!(
        cards(sheet),
        [
            "Character:Un roi, très vieux",
            "Character:Une carte",
            "Place:La mer"
        ]
    );
}

#[test]
fn the_game_is_the_one_asked_for_when_the_kinds_suit_both() {
    let game = |game| import(b"kind,label\nplace,Paris", game).unwrap().deck.game;
    assert_eq!(game(None), GameKind::Tale);
    assert_eq!(game(Some(GameKind::Builder)), GameKind::Builder);
}

#[test]
fn pictures_and_other_words_are_read_and_an_unknown_picture_is_only_a_warning() {
    let sheet = "famille,carte,image,synonymes\nlieu,A,Old Woman,\"fort; donjon, tour\"\nlieu,B,🐱,\nlieu,C,chat.jpg,";
    let imported = import(sheet.as_bytes(), None).unwrap();
    let pictures: Vec<_> = imported
        .deck
        .cards
        .iter()
        .map(|card| card.picture.as_deref())
        .collect();
    assert_eq!(pictures, [Some("old-woman"), Some("🐱"), None]);
    assert_eq!(imported.deck.cards[0].words.fr, ["fort", "donjon", "tour"]);
    assert_eq!(
        imported
            .warnings
            .iter()
            .map(|warning| warning.row)
            .collect::<Vec<_>>(),
        [Some(4)]
    );
}
