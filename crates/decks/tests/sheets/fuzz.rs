//! Spoilt files. `FUZZ_CASES=N` runs a longer campaign.

use crate::bundles::bundled;
use crate::files::{ods, ods_row, xlsx, xlsx_row, zip};
use decks::{Photos, built_in, check, import};
use language::Lang;
use rand::Rng;
use rand::seq::IndexedRandom;
use std::io::{Cursor, Read};
use testkit::fuzz;

fn valid_files() -> Vec<Vec<u8>> {
    let csv = "\u{feff}famille;carte;interruption;image;synonymes\r\nobjet;\"L’épée; \"\"vive\"\"\";x;🐱;lame, fer\r\nfin;Et voilà.;;;\r\n";
    let shared = r#"<c r="B2" t="s"><v>0</v></c>"#;
    let rows = xlsx_row(1, &["kind", "label"])
        + &xlsx_row(2, &["item", shared])
        + &xlsx_row(3, &["event", r#"<c r="B3" s="0"><v>1789</v></c>"#]);
    let gap = r#"<table:table-cell table:number-columns-repeated="3"/>"#;
    let spaced = r#"Sel<text:s text:c="2"/>&amp; poivre"#;
    let empty =
        r#"<table:table-row table:number-rows-repeated="9"><table:table-cell/></table:table-row>"#;
    let mut deck = built_in("tale-extra").unwrap().clone();
    deck.cards.truncate(2);
    deck.cards[0].picture = Some("upload:abc1".into());
    vec![
        csv.into(),
        "\u{feff}kind\tlabel\ntime\tLa nuit\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        xlsx(&[&rows], "<si><t>Sel &amp; poivre</t></si>"),
        ods(&(ods_row(&["famille", gap, "carte"]) + empty + &ods_row(&["objet", gap, spaced]))),
        bundled(
            "Été",
            &deck,
            &Photos::from([("abc1".into(), b"\xff\xd8\xff\xe0".into())]),
        ),
    ]
}

/// A checksum would stop most damage to an archive at the door, so mostly one entry is spoilt inside it.
fn spoil(file: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    let archive = zip::ZipArchive::new(Cursor::new(file)).ok();
    let Some(mut archive) = archive.filter(|_| rng.random_bool(0.8)) else {
        return fuzz::bytes(file, rng);
    };
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        entries.push((entry.name().unwrap().into_owned(), bytes));
    }
    let chosen = rng
        .random_range(0..entries.len() * 2)
        .min(entries.len() - 1);
    entries[chosen].1 = fuzz::bytes(&entries[chosen].1, rng);
    let entries: Vec<_> = entries
        .iter()
        .map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
        .collect();
    zip(&entries)
}

#[test]
fn a_spoilt_file_gives_a_sound_deck_or_faults_that_can_be_worded() {
    let files = valid_files();
    assert!(files.iter().all(|file| import(file, None).is_ok()));
    fuzz::cases(1500, |rng| {
        match import(&spoil(files.choose(rng).unwrap(), rng), None) {
            Ok(imported) => assert_eq!(check(&imported.deck), []),
            Err(faults) => {
                assert!(!faults.is_empty());
                for lang in Lang::ALL {
                    assert!(
                        faults
                            .iter()
                            .all(|fault| (1..2000).contains(&fault.words(lang).len())),
                        "{faults:?}"
                    );
                }
            }
        }
    });
}
