//! Decks as spreadsheets. [`import`](crate::import) reads them, and [`write`] writes one.
//!
//! Each format becomes a grid of filled cells, a layout turns the grid into drafts, and drafts
//! become cards.

mod as_text;
mod by_column;
mod by_row;
mod delimited;
mod draft;
mod export;
mod file;
mod formula;
mod grid;
mod names;
mod ods;
mod xlsx;

pub use as_text::{SheetText, as_text};
pub use export::{csv, text_cell, write};
pub(crate) use file::require_workbook;

use crate::fault::excerpt;
use crate::{Cause, Fault, GameKind, Imported};
use draft::Drafts;
use file::Contents;
use grid::{Grid, Row};

/// Where the header is among a grid's rows, and which layout it announces.
#[derive(Clone, Copy)]
enum Header {
    /// A card on each row.
    ByRow(usize),
    /// A kind over each column.
    ByColumn(usize),
}

impl Header {
    fn find(rows: &[Row]) -> Result<Self, Fault> {
        if let Some(index) = by_row::header(rows) {
            return Ok(Self::ByRow(index));
        }
        match (by_column::header(rows), by_row::half_header(rows)) {
            // One kind alone may be the title above a faulty header.
            (Some(index), Some(fault)) if rows[index].cells.len() == 1 => Err(fault),
            (Some(index), _) => Ok(Self::ByColumn(index)),
            (None, Some(fault)) => Err(fault),
            (None, None) => Err(match rows.first() {
                Some(row) => Cause::NoHeader.at(row.number),
                None => Fault {
                    row: None,
                    cause: Cause::NoCards,
                },
            }),
        }
    }
}

/// Reads the one grid that holds cards. The others may be notes.
pub(crate) fn read(bytes: &[u8], game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
    let mut grids = match file::open(bytes, ods::Dates::AsShown)? {
        Contents::Text(text) => delimited::grids(&text)?,
        Contents::Workbook(grids) => grids,
    };
    grids.retain(|grid| !grid.rows.is_empty());
    let headed: Vec<(&Grid, Header)> = (grids.iter())
        .filter_map(|grid| Some((grid, Header::find(&grid.rows).ok()?)))
        .collect();
    let (grid, header) = match headed[..] {
        [only] => only,
        // A stray quote may have swallowed the header.
        [] if grids.iter().any(|grid| !grid.faults.is_empty()) => {
            return Err(grids.iter().flat_map(|grid| grid.faults.clone()).collect());
        }
        [] => {
            let rows = grids.first().map_or(&[][..], |grid| &grid.rows);
            return Err(Header::find(rows).err().into_iter().collect());
        }
        _ => {
            let names = headed.iter().map(|(grid, _)| excerpt(&grid.name)).collect();
            return Err(Cause::SeveralSheets { names }.into());
        }
    };
    let mut drafts = Drafts::default();
    drafts.faults.clone_from(&grid.faults);
    match header {
        Header::ByRow(index) => by_row::read(&grid.rows[index..], &mut drafts)?,
        Header::ByColumn(index) => by_column::read(&grid.rows[index..], &mut drafts)?,
    }
    drafts.finish(game)
}
