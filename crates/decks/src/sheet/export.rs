use super::formula::disarm;
use crate::{Deck, GameKind};
use language::Lang;

/// The deck as a CSV file that Excel opens with a double click: UTF-8 with a byte-order mark, and
/// the separator that it expects in that language. A `sep=` line would make it ignore the mark.
pub fn write(deck: &Deck, lang: Lang) -> Vec<u8> {
    let (separator, yes, mut header) = match lang {
        Lang::Fr => (
            ";",
            "oui",
            [
                "famille",
                "carte",
                "interruption",
                "image",
                "synonymes",
                "vierge",
            ],
        ),
        Lang::En => (
            ",",
            "yes",
            ["kind", "label", "interrupt", "picture", "words", "blank"],
        ),
    };
    // This word tells the game of a deck that has only characters and places.
    if deck.game == GameKind::Builder {
        header[0] = if lang == Lang::Fr {
            "catégorie"
        } else {
            "category"
        };
    }
    let flag = |set: bool| if set { yes } else { "" }.to_owned();
    let rows = deck.cards.iter().map(|card| {
        [
            card.kind.name(lang).to_lowercase(),
            disarm(card.label.get(lang)),
            flag(card.interrupt),
            disarm(card.picture.as_deref().unwrap_or_default()),
            disarm(&card.words.get(lang).join(", ")),
            flag(card.blank),
        ]
    });
    let mut sheet = "\u{feff}".to_owned();
    for row in [header.map(str::to_owned)].into_iter().chain(rows) {
        sheet += &row.map(quote).join(separator);
        sheet += "\r\n";
    }
    sheet.into_bytes()
}

/// Both separators are quoted, or a spreadsheet of the other language could split a label and run
/// its second half.
fn quote(field: String) -> String {
    if field.contains([';', ',', '"', '\t', '\n', '\r']) {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field
    }
}
