use super::formula::disarm;
use crate::{Deck, GameKind};
use csv::{Terminator, WriterBuilder};
use language::Lang;

/// The deck as a CSV file.
pub fn write(deck: &Deck, lang: Lang) -> Vec<u8> {
    let (yes, mut header) = match lang {
        Lang::Fr => (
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
    let rows = [header.map(str::to_owned)].into_iter().chain(rows);
    csv(rows.map(Vec::from), lang)
}

/// A CSV file that Excel opens with a double click: UTF-8 with a byte-order mark, and the
/// separator that it expects in that language. A `sep=` line would make it ignore the mark.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>, lang: Lang) -> Vec<u8> {
    let (separator, other) = match lang {
        Lang::Fr => (b';', b','),
        Lang::En => (b',', b';'),
    };
    let mut format = WriterBuilder::new();
    format.delimiter(separator).terminator(Terminator::CRLF);
    // The writer quotes a field that holds its comment sign. Unquoted, the other separator would let
    // a spreadsheet of the other language split a label and run its second half.
    format.comment(Some(other));
    ["\u{feff}".as_bytes(), &records(&mut format, rows)].concat()
}

pub(super) fn records(
    format: &mut WriterBuilder,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Vec<u8> {
    let mut writer = format.flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("it is written to memory");
    }
    writer.into_inner().expect("it is written to memory")
}

/// A user's words for [`csv`], on one line, which no spreadsheet takes for a formula, a number or a
/// date, even one that cuts the line at the other separator.
pub fn text_cell(text: &str) -> String {
    let mut line = String::new();
    for c in language::tidy_line(text).chars() {
        if matches!(c, '=' | '+' | '-' | '@' | '"') && line.ends_with([',', ';']) {
            line.push(' ');
        }
        line.push(c);
    }
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    if line.starts_with(|c: char| c.is_ascii_digit()) && letters <= 1 {
        format!("'{line}")
    } else {
        disarm(&line)
    }
}
