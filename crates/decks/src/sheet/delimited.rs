//! CSV and TSV. The csv crate is not used for reading, as it accepts any input: one stray quote
//! would swallow the cards below it without a word.

use super::grid::{Budget, Grid};
use super::{Header, by_row};
use crate::Cause;
use std::borrow::Cow;

/// The least likely in a label come first, to win when a sheet has one column.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub fn grids(bytes: &[u8]) -> Result<Vec<Grid>, Cause> {
    let text = language::decode(bytes).ok_or(Cause::Unreadable)?;
    if let Some(separator) = declared_separator(&text) {
        return Ok(vec![split(&text, separator)?]);
    }
    let mut best: Option<(u32, Grid)> = None;
    let mut refusal = None;
    for separator in SEPARATORS {
        match split(&text, separator).map(|grid| (merit(&grid), grid)) {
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
fn declared_separator(text: &str) -> Option<char> {
    let line = text.lines().next()?.trim_start_matches('"');
    let (_, rest) = line
        .split_at_checked(4)
        .filter(|(start, _)| start.eq_ignore_ascii_case("sep="))?;
    rest.chars().next().filter(|&c| c != '"')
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

fn split(text: &str, separator: char) -> Result<Grid, Cause> {
    let (mut grid, mut budget) = (Grid::default(), Budget::default());
    let (mut rest, mut number, mut column) = (text, 1, 0);
    loop {
        let (value, after) = match quoted(rest, separator) {
            Ok(Some(field)) => field,
            plain => {
                let fault = plain.err().map(|cause| cause.at(number));
                grid.faults.extend(fault);
                let (value, after) =
                    rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
                (Cow::Borrowed(value), after)
            }
        };
        grid.put((number, column), &value, false, &mut budget)?;
        column += 1;
        if let Some(row) = grid.rows.last_mut().filter(|row| row.number == number) {
            row.fields = Some(column);
        }
        let mut after = after.chars();
        match after.next() {
            None => return Ok(grid),
            Some('\n') => (number, column) = (number + 1, 0),
            Some(_) => {}
        }
        rest = after.as_str();
    }
}

/// A quoted field and what follows it. `None` if any quotes are the text's own, as in `"Bob" le chat`.
fn quoted(text: &str, separator: char) -> Result<Option<(Cow<'_, str>, &str)>, Cause> {
    let is_padding = |c: char| c.is_whitespace() && c != separator && c != '\n';
    let Some(inside) = text.trim_start_matches(is_padding).strip_prefix('"') else {
        return Ok(None);
    };
    let mut end = 0;
    loop {
        end += inside[end..].find('"').ok_or(Cause::UnclosedQuote)?;
        if !inside[end + 1..].starts_with('"') {
            break;
        }
        end += 2;
    }
    let (value, after) = (
        &inside[..end],
        inside[end + 1..].trim_start_matches(is_padding),
    );
    if after.is_empty() || after.starts_with([separator, '\n']) {
        Ok(Some((Cow::Owned(value.replace("\"\"", "\"")), after)))
    } else if value.contains('\n') {
        Err(Cause::UnclosedQuote)
    } else {
        Ok(None)
    }
}
