use crate::files::{cards, ods, refusal, xlsx, xlsx_row, zip};
use decks::{Cause, limits};

#[test]
fn a_deck_has_two_thousand_cards_at_most() {
    let sheet = |count| "kind;label\n".to_owned() + &"lieu;Ici\n".repeat(count);
    assert_eq!(cards(sheet(2_000)).len(), 2_000);
    assert_eq!(refusal(sheet(2_001)), Cause::TooManyCards { max: 2_000 });
}

#[test]
fn labels_and_endings_may_reach_their_limits() {
    let (label, ending) = ("🧙‍♀️".repeat(60), "é".repeat(240));
    assert_eq!(
        cards(format!("kind;label\nlieu;{label}\nfin;{ending}")).len(),
        2
    );
    assert_eq!(
        refusal(format!("kind;label\nfin;{ending}!")),
        Cause::TooLong {
            length: 241,
            max: 240
        }
    );
}

#[test]
fn a_sheet_over_five_megabytes_is_refused() {
    assert_eq!(
        refusal(vec![b'a'; limits::SHEET_BYTES + 1]),
        Cause::TooLarge { max_megabytes: 5 }
    );
}

#[test]
fn a_zip_that_declares_too_much_is_refused_before_it_is_unzipped() {
    for name in ["content.xml", "[Content_Types].xml"] {
        let mut file = zip(&[(name, b"<a/>")]);
        let directory = file
            .windows(4)
            .position(|start| start == b"PK\x01\x02")
            .unwrap();
        file[directory + 24..][..4].copy_from_slice(&60_000_000_u32.to_le_bytes());
        assert_eq!(refusal(file), Cause::TooLargeUnzipped { max_megabytes: 50 });
    }
}

#[test]
fn cells_far_apart_cost_nothing() {
    let rows = xlsx_row(1, &["kind", "label"])
        + &xlsx_row(
            1_048_576,
            &["lieu", "Loin", r#"<c r="XFD1048576"><v>1</v></c>"#],
        );
    assert_eq!(cards(xlsx(&[&rows], "")), ["Place:Loin"]);
}

#[test]
fn a_cell_repeated_billions_of_times_is_refused() {
    let rows = r#"<table:table-row table:number-rows-repeated="1048576"><table:table-cell table:number-columns-repeated="16384"><text:p>a</text:p></table:table-cell></table:table-row>"#;
    assert_eq!(refusal(ods(rows)), Cause::TooManyCells { max: 200_000 });
}

#[test]
fn one_long_string_shared_by_many_cells_is_refused() {
    let shared = format!("<si><t>{}</t></si>", "a".repeat(30_000));
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(200);
    assert_eq!(
        refusal(xlsx(&[&rows], &shared)),
        Cause::TooLarge { max_megabytes: 5 }
    );
}

#[test]
fn one_long_font_name_shared_by_many_styles_is_refused() {
    let (name, styles) = ("C".repeat(60_000), r#"<xf fontId="0"/>"#.repeat(1_000));
    let styles = format!(r#"<styleSheet><name val="{name}"/>{styles}</styleSheet>"#);
    let file = zip(&[
        ("[Content_Types].xml", b""),
        ("xl/styles.xml", styles.as_bytes()),
    ]);
    assert_eq!(refusal(file), Cause::TooLargeUnzipped { max_megabytes: 50 });
}
