//! LibreOffice's spreadsheets. calamine (0.40) is not used here, as it cannot be bounded: it expands
//! repeated cells in memory, from a file of one kilobyte, up to a fixed limit of a hundred million.

use super::grid::{Budget, Grid};
use crate::zipped::{self, Zipped};
use crate::{Cause, limits};
use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

pub const CONTENT: &str = "content.xml";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dates {
    /// As they were typed, for a label.
    #[default]
    AsShown,
    /// Year first, whichever way the sheet shows them.
    Iso,
}

/// A filled cell of the row being read.
struct Filled {
    column: u32,
    repeats: u32,
    /// How many rows and columns it is merged over.
    span: (u32, u32),
    text: String,
}

#[derive(Default)]
struct Tables {
    dates: Dates,
    grids: Vec<Grid>,
    grid: Grid,
    budget: Budget,
    rows_above: u32,
    row_repeats: u32,
    column: u32,
    cells: Vec<Filled>,
    cell_repeats: u32,
    cell_span: (u32, u32),
    /// The cell as it is shown, so a date reads as it was typed.
    shown: String,
    /// For programs that write a value and nothing to show.
    value: Option<String>,
    date: Option<String>,
}

pub fn grids(mut archive: Zipped, dates: Dates) -> Result<Vec<Grid>, Cause> {
    let content = zipped::entry(&mut archive, CONTENT, limits::UNZIPPED_SHEET_BYTES)?;
    // With a password, the zip is plain and its entries are not.
    let mut xml = Reader::from_str(str::from_utf8(&content).map_err(|_| Cause::OldOrLocked)?);
    xml.config_mut().expand_empty_elements = true;
    let mut tables = Tables {
        dates,
        ..Tables::default()
    };
    loop {
        match xml.read_event().map_err(|_| Cause::Unreadable)? {
            Event::Start(tag) if tag.local_name().as_ref() == "annotation" => {
                xml.read_to_end(tag.name()).map_err(|_| Cause::Unreadable)?;
            }
            Event::Start(tag) => tables.open(&tag),
            Event::End(tag) => tables.close(tag.local_name().as_ref())?,
            Event::Text(text) => tables.shown.push_str(&text.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => tables.shown.push(character),
                _ => tables
                    .shown
                    .push_str(resolve_xml_entity(&entity).ok_or(Cause::Unreadable)?),
            },
            Event::Eof if tables.grid.rows.is_empty() => return Ok(tables.grids),
            Event::Eof => return Err(Cause::Unreadable),
            _ => {}
        }
    }
}

impl Tables {
    fn open(&mut self, tag: &BytesStart) {
        let repeats = |name| {
            attribute(tag, name)
                .and_then(|count| count.parse().ok())
                .unwrap_or(1)
                .max(1)
        };
        match tag.local_name().as_ref() {
            "table" => {
                self.grid.name = attribute(tag, "table:name").unwrap_or_default();
                self.rows_above = 0;
            }
            "table-row" => {
                (self.column, self.row_repeats) = (0, repeats("table:number-rows-repeated"))
            }
            "table-cell" | "covered-table-cell" => {
                self.cell_repeats = repeats("table:number-columns-repeated");
                self.cell_span = (
                    repeats("table:number-rows-spanned"),
                    repeats("table:number-columns-spanned"),
                );
                self.date =
                    attribute(tag, "office:date-value").filter(|_| self.dates == Dates::Iso);
                self.shown.clear();
                self.value = [
                    "office:string-value",
                    "office:value",
                    "office:boolean-value",
                ]
                .into_iter()
                .find_map(|name| attribute(tag, name));
            }
            "s" | "tab" => self.shown.push(' '),
            "p" | "line-break" => self.shown.push('\n'),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        match name {
            "table" if !self.grid.rows.is_empty() => {
                self.grids.push(std::mem::take(&mut self.grid))
            }
            // What a merged cell covers is not seen, though it may still hold text.
            "covered-table-cell" => self.column = self.column.saturating_add(self.cell_repeats),
            "table-cell" => {
                let shown = Some(self.shown.trim().to_owned()).filter(|text| !text.is_empty());
                let text = self.date.take().or(shown).or(self.value.take());
                if let Some(text) = text.filter(|text| !text.is_empty()) {
                    self.cells.push(Filled {
                        column: self.column,
                        repeats: self.cell_repeats.max(1),
                        span: self.cell_span,
                        text,
                    });
                }
                self.column = self.column.saturating_add(self.cell_repeats);
                if self.cells.len() > limits::CELLS {
                    return Err(Budget::SPENT);
                }
            }
            "table-row" => self.close_row()?,
            _ => {}
        }
        Ok(())
    }

    fn close_row(&mut self) -> Result<(), Cause> {
        let cells = std::mem::take(&mut self.cells);
        let filled_rows = if cells.is_empty() {
            0
        } else {
            self.row_repeats
        };
        for row in 1..=filled_rows {
            for cell in &cells {
                for column in 0..cell.repeats {
                    let place = (
                        self.rows_above.saturating_add(row),
                        cell.column.saturating_add(column),
                    );
                    self.grid.put(place, &cell.text, false, &mut self.budget)?;
                    let last = |first: u32, span: u32| first.saturating_add(span.saturating_sub(1));
                    self.grid.merge(
                        place,
                        (last(place.0, cell.span.0), last(place.1, cell.span.1)),
                    );
                }
            }
        }
        self.rows_above = self.rows_above.saturating_add(self.row_repeats);
        Ok(())
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(unescape(&attribute.value).ok()?.into_owned())
}
