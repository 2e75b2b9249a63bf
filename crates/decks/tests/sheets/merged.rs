use crate::files::{cards, faults, ods, ods_row, xlsx, xlsx_row};
use decks::{Cause, import};

const CARDS: [&str; 4] = [
    "Item:Un seau",
    "Item:Une pelle",
    "Place:La plage",
    "Item:Un râteau",
];

fn workbook(rows: &[&[&str]], merged: &[&str]) -> Vec<u8> {
    let rows: String = (rows.iter().zip(1..))
        .map(|(cells, number)| xlsx_row(number, cells))
        .collect();
    let area = |area| format!(r#"<mergeCell ref="{area}"/>"#);
    let merged: String = merged.iter().map(area).collect();
    xlsx(&[&format!("{rows}<mergeCells>{merged}</mergeCells>")], "")
}

#[test]
fn a_merged_kind_is_that_of_each_row_it_covers_and_of_no_other() {
    let rows: [&[&str]; 6] = [
        &["Famille", "Carte"],
        &["objet", "Un seau"],
        &["", ""],
        &["", "Une pelle"],
        &["lieu", "La plage"],
        &["objet", "Un râteau"],
    ];
    assert_eq!(
        cards(workbook(&rows, &["A2:A4", "B2:B3", "A6:A1048576"])),
        CARDS
    );
    assert_eq!(faults(workbook(&rows, &["A2:A3"])), ["4:no_kind"]);
}

#[test]
fn what_a_merged_cell_hides_in_libreoffice_is_not_read() {
    let merged = r#"<table:table-cell table:number-rows-spanned="2"><text:p>objet</text:p></table:table-cell>"#;
    let covered = "<table:covered-table-cell><text:p>lieu</text:p></table:covered-table-cell>";
    let rows = [
        ["famille", "carte"],
        [merged, "Un seau"],
        [covered, "Une pelle"],
        ["lieu", "La plage"],
        ["objet", "Un râteau"],
    ];
    assert_eq!(cards(ods(&rows.map(|row| ods_row(&row)).concat())), CARDS);
}

#[test]
fn a_heading_or_a_mark_may_be_merged_too() {
    let by_column: [&[&str]; 2] = [
        &["Objets", "", "Lieux"],
        &["Un seau", "Une pelle", "La plage"],
    ];
    assert_eq!(cards(workbook(&by_column, &["A1:B1"])), CARDS[..3]);
    let by_row: [&[&str]; 3] = [
        &["kind", "label", "interrupt"],
        &["item", "A", "x"],
        &["item", "B"],
    ];
    assert_eq!(cards(workbook(&by_row, &["C2:C3"])), ["Item:A!", "Item:B!"]);
}

#[test]
fn a_csv_that_names_each_kind_once_is_filled_down_with_a_warning() {
    let sheet = "famille;carte\nobjet;Un seau\n;Une pelle\nlieu;La plage\n";
    assert_eq!(cards(sheet), CARDS[..3]);
    let warning = import(sheet.as_bytes(), None).unwrap().warnings.remove(0);
    assert_eq!(
        (warning.row, warning.cause),
        (Some(3), Cause::KindFromAbove)
    );
    assert_eq!(faults(format!("{sheet}lieu;Le port")), ["3:no_kind"]);
    assert_eq!(
        faults("famille;carte\n;Un seau\nlieu;La plage"),
        ["2:no_kind"]
    );
}
