//! CSV and TSV, cut by the csv crate's parser. It accepts any input, so it is asked for one field at
//! a time, and each is checked: one stray quote would swallow the cards below it without a word.

use super::grid::{Budget, Grid};
use super::{Header, by_row};
use crate::Cause;
use csv_core::{ReadFieldResult, ReaderBuilder};

/// The least likely in a label come first, to win when a sheet has one column.
const SEPARATORS: [u8; 4] = *b"\t;,|";

pub fn grids(text: &str) -> Result<Vec<Grid>, Cause> {
    if let Some(separator) = declared_separator(text) {
        return Ok(vec![split(text, separator)?]);
    }
    let mut best: Option<(u32, Grid)> = None;
    let mut refusal = None;
    for separator in SEPARATORS {
        match split(text, separator).map(|grid| (merit(&grid), grid)) {
            Ok(found) if best.as_ref().is_none_or(|best| found.0 > best.0) => best = Some(found),
            Ok(_) => {}
            Err(cause) => refusal = Some(cause),
        }
    }
    match (best, refusal) {
        (Some((0, _)) | None, Some(cause)) => Err(cause),
        (best, _) => Ok(best.into_iter().map(|(_, grid)| grid).collect()),
    }
}

/// Excel's `sep=;` line, which stays in the grid as a title would.
fn declared_separator(text: &str) -> Option<u8> {
    let line = text.lines().next()?.trim_start_matches('"');
    let (_, rest) = line
        .split_at_checked(4)
        .filter(|(start, _)| start.eq_ignore_ascii_case("sep="))?;
    (rest.bytes().next()).filter(|&byte| byte.is_ascii() && byte != b'"')
}

/// The right separator is the one that reveals the fullest header. A wrong one leaves a single
/// column, so even half a header is better.
fn merit(grid: &Grid) -> u32 {
    let fields = |index: usize| grid.rows[index].fields.unwrap_or(0);
    match Header::find(&grid.rows) {
        Ok(Header::ByRow(index)) => 4 + fields(index),
        Ok(Header::ByColumn(index)) if fields(index) > 1 => 2 + fields(index),
        Ok(Header::ByColumn(_)) => 1,
        Err(_) if by_row::half_header(&grid.rows).is_some() => 2,
        Err(_) => 0,
    }
}

fn split(text: &str, separator: u8) -> Result<Grid, Cause> {
    let mut parser = ReaderBuilder::new().delimiter(separator).build();
    let separator = char::from(separator);
    let is_padding = |c: char| c.is_whitespace() && c != separator && c != '\n';
    let text = format!("{text}\n");
    let mut unquoted = vec![0; text.len()];
    let (mut grid, mut budget) = (Grid::default(), Budget::default());
    let (mut rest, mut number, mut column) = (text.as_str(), 1, 0);
    while !rest.is_empty() {
        rest = rest.trim_start_matches(is_padding);
        // The parser would skip an empty line, which is a row to a spreadsheet.
        if let Some(after) = rest.strip_prefix('\n').filter(|_| column == 0) {
            (rest, number) = (after, number + 1);
            continue;
        }
        let (outcome, read, written) = parser.read_field(rest.as_bytes(), &mut unquoted);
        // Without the separator or line break that ends it.
        let typed = &rest[..read - 1];
        let mut swallowed_rows = 0;
        let value = if is_well_quoted(typed) {
            str::from_utf8(&unquoted[..written]).map_err(|_| Cause::Unreadable)?
        } else if outcome == ReadFieldResult::InputEmpty || typed.contains([separator, '\n']) {
            grid.faults.push(Cause::UnclosedQuote.at(number));
            swallowed_rows = typed.matches('\n').count() as u32;
            typed.split([separator, '\n']).next().unwrap_or_default()
        } else {
            // Any quotes are the text's own, as in `"Bob" le chat`.
            typed
        };
        grid.put((number, column), value, false, &mut budget)?;
        column += 1;
        if let Some(row) = grid.rows.last_mut().filter(|row| row.number == number) {
            row.fields = Some(column);
        }
        number += swallowed_rows;
        if outcome == (ReadFieldResult::Field { record_end: true }) {
            (number, column) = (number + 1, 0);
        }
        rest = &rest[read..];
    }
    Ok(grid)
}

/// Whether quotes wrap the whole field, and any inside it are doubled.
fn is_well_quoted(field: &str) -> bool {
    let opened = field.trim_end().strip_prefix('"');
    let inside = opened.and_then(|rest| rest.strip_suffix('"'));
    inside.is_some_and(|inside| inside.split("\"\"").all(|part| !part.contains('"')))
}
