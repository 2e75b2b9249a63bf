use crate::files::{cards, faults, ods, ods_row, xlsx, xlsx_row};

fn header() -> String {
    xlsx_row(2, &["Famille", "Carte", "Interruption"])
}

#[test]
fn excels_shared_strings_numbers_and_booleans_read_as_text() {
    let rows = header()
        + &xlsx_row(
            3,
            &[
                "objet",
                r#"<c r="B3" t="s"><v>0</v></c>"#,
                r#"<c r="C3" t="b"><v>1</v></c>"#,
            ],
        )
        + &xlsx_row(5, &["événement", r#"<c r="B5"><v>1789</v></c>"#]);
    let notes = xlsx_row(1, &["À imprimer pour lundi"]);
    let workbook = xlsx(&[&notes, &rows], "<si><t>Sel &amp; poivre</t></si>");
    assert_eq!(cards(workbook), ["Item:Sel & poivre!", "Event:1789"]);
}

#[test]
fn a_label_that_excel_made_a_date_or_an_error_is_reported() {
    let rows = header()
        + &xlsx_row(3, &["temps", r#"<c r="B3" s="1"><v>45852</v></c>"#])
        + &xlsx_row(7, &["temps", r#"<c r="B7" t="e"><v>#NAME?</v></c>"#]);
    assert_eq!(
        faults(xlsx(&[&rows], "")),
        ["3:spoilt_label", "7:spoilt_label"]
    );
}

#[test]
fn two_sheets_of_cards_are_not_half_imported() {
    let rows = header() + &xlsx_row(3, &["lieu", "La mer"]);
    assert_eq!(faults(xlsx(&[&rows, &rows], "")), ["0:several_sheets"]);
}

#[test]
fn libreoffices_repeats_spaces_and_comments_are_understood() {
    let gap = r#"<table:table-cell table:number-columns-repeated="3"/>"#;
    let empty_rows = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let commented = "<table:table-cell><office:annotation><text:p>à revoir</text:p></office:annotation><text:p>Sel<text:s/>&amp; <text:span>poivre</text:span></text:p></table:table-cell>";
    let rows = ods_row(&["famille", gap, "carte"])
        + &ods_row(&["objet", gap, commented])
        + &ods_row(&["fin", gap, r#"<table:table-cell office:value="7"/>"#])
        + empty_rows;
    assert_eq!(cards(ods(&rows)), ["Item:Sel & poivre", "Ending:7"]);
    assert_eq!(
        faults(ods(&(rows + &ods_row(&["lieu"])))),
        ["1048004:no_label"]
    );
}
