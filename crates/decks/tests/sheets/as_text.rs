use crate::files::{ods, ods_row, xlsx, xlsx_row};
use decks::Cause;
use decks::sheet::as_text;

fn texts(file: &[u8]) -> Vec<String> {
    as_text(file)
        .unwrap()
        .into_iter()
        .map(|sheet| sheet.text)
        .collect()
}

#[test]
fn a_workbook_gives_what_copying_its_cells_would_with_dates_year_first() {
    let expected =
        ["Prénom\tNaissance\tAdresse\nNaël\t2019-02-03\t\"2 quai Sud\nÉtage 1\"\nLou\t\tIci\n"];
    let (headings, address) = (
        ["", "Prénom", "Naissance", "Adresse"],
        "2 quai Sud\nÉtage 1",
    );
    let excel = xlsx_row(2, &headings)
        + &xlsx_row(
            3,
            &["", "Naël", r#"<c r="C3" s="1"><v>43499</v></c>"#, address],
        )
        + &xlsx_row(9, &["", "Lou", "", "Ici"]);
    assert_eq!(texts(&xlsx(&["", &excel], "")), expected);
    let date = r#"<table:table-cell office:date-value="2019-02-03"><text:p>02/03/19</text:p></table:table-cell>"#;
    let rows = [
        headings,
        ["", "Naël", date, address],
        ["", "Lou", "", "Ici"],
    ];
    assert_eq!(
        texts(&ods(&rows.map(|row| ods_row(&row)).concat())),
        expected
    );
}

#[test]
fn a_text_file_is_only_decoded() {
    assert_eq!(
        texts(b"Pr\xe9nom;Nom\r\nNa\xebl;Roy"),
        ["Prénom;Nom\nNaël;Roy"]
    );
}

#[test]
fn a_diagonal_of_cells_does_not_become_a_square_of_tabs() {
    let row = |gap| {
        let gap = format!(r#"<table:table-cell table:number-columns-repeated="{gap}"/>"#);
        ods_row(&[&gap, "a"])
    };
    let refusal = as_text(&ods(&(1..500).map(row).collect::<String>())).unwrap_err();
    assert_eq!(refusal[0].cause, Cause::TooManyCells { max: 200_000 });
}
