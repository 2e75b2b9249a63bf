//! The layout with a kind at the top of each column, and its cards below.

use super::by_row::MOST_TITLE_ROWS;
use super::draft::{Draft, Drafts};
use super::grid::{Cell, Row};
use super::names;
use crate::fault::excerpt;
use crate::{Cause, Fault, Kind};
use std::collections::BTreeMap;

fn kinds(row: &Row) -> impl Iterator<Item = (u32, Kind)> {
    (row.cells.iter()).filter_map(|cell| Some((cell.column, names::kind(&cell.text)?)))
}

/// The first row that names two kinds or, in a sheet of one column, the first that names one.
pub fn header(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(MOST_TITLE_ROWS)];
    let of_one_column = || {
        let index = top.iter().position(|row| kinds(row).next().is_some())?;
        rows[index..]
            .iter()
            .all(|row| row.cells.len() == 1)
            .then_some(index)
    };
    // Two kinds in a row may also be a card, "Événement; Le problème", in a sheet with no header.
    let is_card = |index: usize| {
        let starts_with_kind = |row: &&Row| names::kind(&row.cells[0].text).is_some();
        let others = top.iter().filter(|row| row.number != top[index].number);
        others.filter(starts_with_kind).count() * 2 > top.len()
    };
    let several = top.iter().position(|row| kinds(row).nth(1).is_some());
    several
        .filter(|&index| !is_card(index))
        .or_else(of_one_column)
}

/// `rows` starts at the header. Further blocks may follow, each under its own header.
pub fn read<'a>(rows: &'a [Row], drafts: &mut Drafts<'a>) -> Result<(), Vec<Fault>> {
    let mut start = 0;
    for index in 1..rows.len() {
        let row = &rows[index];
        let after_gap = row.number > rows[index - 1].number.saturating_add(1);
        let stands_out = after_gap || row.cells.len() > 1 || rows[start].cells.len() == 1;
        if stands_out && kinds(row).count() == row.cells.len() {
            read_block(&rows[start..index], drafts)?;
            start = index;
        }
    }
    read_block(&rows[start..], drafts)
}

fn read_block<'a>(rows: &'a [Row], drafts: &mut Drafts<'a>) -> Result<(), Vec<Fault>> {
    let header = &rows[0];
    let mut columns = BTreeMap::<u32, Vec<_>>::new();
    for row in rows[1..].iter().filter(|row| !row.is_rule()) {
        drafts.faults.extend(row.overflow(header));
        for cell in &row.cells {
            columns
                .entry(cell.column)
                .or_default()
                .push((row.number, cell));
        }
    }
    let headings: BTreeMap<u32, &Cell> = (header.cells.iter())
        .map(|cell| (cell.column, cell))
        .collect();
    for (column, cells) in columns {
        // A heading may be merged over several columns. A column with none is known by its first cell.
        let nearest = headings.range(..=column).next_back().map(|(_, cell)| cell);
        let heading = nearest.filter(|cell| cell.last_column >= column);
        let heading = heading.map(|cell| cell.text.as_str());
        match (heading.and_then(names::kind), heading) {
            (Some(kind), _) => {
                for (row, cell) in cells {
                    drafts.add(Draft {
                        row,
                        kind: Some(kind),
                        label: Some(cell),
                        ..Draft::default()
                    })?;
                }
            }
            (None, Some(heading)) if names::is_misspelt_kind(heading) => {
                let value = excerpt(heading);
                drafts
                    .faults
                    .push(Cause::UnknownKind { value }.at(header.number));
            }
            (None, Some(heading)) => drafts.ignore_column(heading, header.number),
            (None, None) => drafts.ignore_column(&cells[0].1.text, cells[0].0),
        }
    }
    Ok(())
}
