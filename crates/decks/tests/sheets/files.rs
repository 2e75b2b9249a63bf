//! Makes the files that the tests read, and sums up what came of them.

use decks::{Cause, import};
use std::io::{Cursor, Write};

/// "Kind:label" for each card, with "!" after an interrupt card.
pub fn cards(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let imported = import(bytes.as_ref(), None).unwrap();
    let line = |card: &decks::Card| {
        let mark = if card.interrupt { "!" } else { "" };
        format!("{:?}:{}{mark}", card.kind, card.label.fr)
    };
    imported.deck.cards.iter().map(line).collect()
}

/// "row:code" for each fault.
pub fn faults(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let line = |fault: &decks::Fault| {
        let json = serde_json::to_value(fault).unwrap();
        format!(
            "{}:{}",
            fault.row.unwrap_or(0),
            json["cause"]["code"].as_str().unwrap()
        )
    };
    import(bytes.as_ref(), None)
        .unwrap_err()
        .iter()
        .map(line)
        .collect()
}

pub fn refusal(bytes: impl AsRef<[u8]>) -> Cause {
    let mut faults = import(bytes.as_ref(), None).unwrap_err();
    assert_eq!(faults.len(), 1, "{faults:?}");
    faults.remove(0).cause
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of these sheets' `<row>` elements, then any `<mergeCells>`. Style 1 is a date.
pub fn xlsx(sheets: &[&str], shared: &str) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |line: &dyn Fn(usize) -> String| (1..=sheets.len()).map(line).collect::<String>();
    let listed = each(&|n| format!(r#"<sheet name="Feuil{n}" sheetId="{n}" r:id="s{n}"/>"#));
    let links = each(&|n| {
        format!(
            r#"<Relationship Id="s{n}" Type="{OFFICE}/worksheet" Target="worksheets/sheet{n}.xml"/>"#
        )
    });
    let mut parts = vec![
        ("[Content_Types].xml".to_owned(), "<Types/>".to_owned()),
        (
            "_rels/.rels".into(),
            format!(
                r#"<Relationships><Relationship Id="w" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "xl/sharedStrings.xml".into(),
            format!("<sst>{shared}</sst>"),
        ),
        (
            "xl/styles.xml".into(),
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#
                .into(),
        ),
    ];
    for (rows, n) in sheets.iter().zip(1..) {
        let (rows, merged) = rows.split_at(rows.find("<mergeCells>").unwrap_or(rows.len()));
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData>{merged}</worksheet>");
        parts.push((format!("xl/worksheets/sheet{n}.xml"), sheet));
    }
    let parts: Vec<_> = parts
        .iter()
        .map(|(name, xml)| (name.as_str(), xml.as_bytes()))
        .collect();
    zip(&parts)
}

/// A row of text cells from column A. A cell that starts with `<c ` is taken as it is.
pub fn xlsx_row(number: u32, cells: &[&str]) -> String {
    let cell = |(text, column): (&&str, char)| match text.starts_with("<c ") {
        true => (*text).to_owned(),
        false => format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let cells: String = cells.iter().zip('A'..).map(cell).collect();
    format!(r#"<row r="{number}">{cells}</row>"#)
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="Feuille1">{rows}</table:table></office:document-content>"#
    );
    zip(&[("content.xml", content.as_bytes())])
}

pub fn ods_row(cells: &[&str]) -> String {
    let cell = |text: &&str| match text.starts_with("<table:") {
        true => (*text).to_owned(),
        false => format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"),
    };
    format!(
        "<table:table-row>{}</table:table-row>",
        cells.iter().map(cell).collect::<String>()
    )
}
