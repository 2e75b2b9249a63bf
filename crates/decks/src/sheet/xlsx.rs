//! Excel's workbooks, read cell by cell.

use super::grid::{Budget, Grid};
use crate::zipped::{self, Zipped};
use crate::{Cause, limits};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;
use std::borrow::Cow;
use std::io::Cursor;

/// calamine keeps all of a workbook's strings and styles in memory, at many times their size.
const MOST_SHARED_TAGS: usize = 4 * limits::CELLS;
/// It unzips a sheet again for each name that points to it.
const MOST_SHEETS: usize = 50;

pub fn grids(archive: Zipped, bytes: &[u8]) -> Result<Vec<Grid>, Cause> {
    weigh(archive)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Cause::Unreadable)?;
    let names: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    if names.len() > MOST_SHEETS {
        return Err(Budget::SPENT);
    }
    let mut budget = Budget::default();
    let mut grids = Vec::new();
    for name in names {
        let mut cells = workbook
            .worksheet_cells_reader(&name)
            .map_err(|_| Cause::Unreadable)?;
        let mut grid = Grid {
            name,
            ..Grid::default()
        };
        while let Some(cell) = cells.next_cell().map_err(|_| Cause::Unreadable)? {
            let (row, column) = cell.get_position();
            let (text, spoilt) = text(cell.get_value());
            grid.put((row.saturating_add(1), column), &text, spoilt, &mut budget)?;
        }
        drop(cells);
        let merged = workbook.merge_cells_by_sheet_name(&grid.name);
        for area in merged.map_err(|_| Cause::Unreadable)? {
            let place = |(row, column): (u32, u32)| (row.saturating_add(1), column);
            grid.merge(place(area.start), place(area.end));
        }
        grids.push(grid);
    }
    Ok(grids)
}

/// Unzips everything once, as calamine sets no limit of its own.
fn weigh(mut archive: Zipped) -> Result<(), Cause> {
    for name in archive.names() {
        let part = zipped::entry(&mut archive, &name, limits::UNZIPPED_SHEET_BYTES)?;
        let file = name
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        if file.ends_with("styles.xml") && expanded_styles(&part) > limits::UNZIPPED_SHEET_BYTES {
            return Err(Cause::TooLargeUnzipped {
                max_megabytes: limits::UNZIPPED_SHEET_BYTES / limits::MEGABYTE,
            });
        }
        let is_streamed = file.replace(char::is_numeric, "") == "sheet.xml";
        if !is_streamed && memchr::memchr_iter(b'<', &part).count() > MOST_SHARED_TAGS {
            return Err(Budget::SPENT);
        }
    }
    Ok(())
}

/// At most how many bytes the styles take once each has its own copy of a font's or a format's name.
fn expanded_styles(part: &[u8]) -> usize {
    let text = String::from_utf8_lossy(part);
    let mut xml = quick_xml::Reader::from_str(&text);
    xml.config_mut().check_end_names = false;
    let (mut styles, mut longest) = (0_usize, 0);
    loop {
        match xml.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                "xf" => styles += 1,
                "styleSheet" => {}
                _ => longest = longest.max(tag.len()),
            },
            Ok(Event::Eof) | Err(_) => return styles.saturating_mul(longest),
            Ok(_) => {}
        }
    }
}

fn text<'a>(value: &'a DataRef) -> (Cow<'a, str>, bool) {
    match value {
        DataRef::Empty => ("".into(), false),
        DataRef::String(text) => (text.into(), false),
        DataRef::SharedString(text) => ((*text).into(), false),
        DataRef::Int(number) => (number.to_string().into(), false),
        DataRef::Float(number) => (number.to_string().into(), false),
        DataRef::Bool(truth) => (truth.to_string().into(), false),
        DataRef::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            let shown = match date.as_f64() < 1.0 {
                true => format!("{hour:02}:{minute:02}"),
                false => format!("{year}-{month:02}-{day:02}"),
            };
            (shown.into(), true)
        }
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text.into(), true),
        DataRef::Error(error) => (error.to_string().into(), true),
    }
}
