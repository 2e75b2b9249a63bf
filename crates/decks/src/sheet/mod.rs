//! Decks as spreadsheets. [`import`](crate::import) reads them, and [`write`] writes one.
//!
//! Each format becomes a grid of filled cells, a layout turns the grid into drafts, and drafts
//! become cards.

mod by_column;
mod by_row;
pub(crate) mod delimited;
mod draft;
mod export;
mod formula;
mod grid;
mod names;
pub(crate) mod ods;
pub(crate) mod xlsx;

pub use export::{csv, text_cell, write};

use crate::fault::excerpt;
use crate::{Cause, Fault, GameKind, Imported};
use draft::Drafts;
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
pub(crate) fn read(mut grids: Vec<Grid>, game: Option<GameKind>) -> Result<Imported, Vec<Fault>> {
    grids.retain(|grid| !grid.rows.is_empty());
    let headed: Vec<(&Grid, Header)> = (grids.iter())
        .filter_map(|grid| Some((grid, Header::find(&grid.rows).ok()?)))
        .collect();
    let (grid, header) = match headed[..] {
        [only] => only,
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
