//! A sheet that holds something other than cards, as the text that copying its cells would give.

use super::file::{self, Contents};
use super::grid::{Budget, Grid, Row};
use super::ods::Dates;
use crate::fault::excerpt;
use crate::{Fault, limits};
use serde::Serialize;
use std::collections::BTreeSet;
use ts_rs::TS;

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct SheetText {
    /// Empty for a text file.
    pub name: String,
    /// A workbook's cells are between tabs, with their dates as `2019-03-04`.
    pub text: String,
}

/// Each filled sheet of an XLSX or ODS file, or the whole of a text file.
pub fn as_text(bytes: &[u8]) -> Result<Vec<SheetText>, Vec<Fault>> {
    let mut grids = match file::open(bytes, Dates::Iso)? {
        Contents::Workbook(grids) => grids,
        Contents::Text(text) => {
            let name = String::new();
            return Ok(vec![SheetText { name, text }]);
        }
    };
    grids.retain(|grid| !grid.rows.is_empty());
    // Here an empty cell takes room too.
    let area = |grid: &Grid| filled_columns(grid).len().saturating_mul(grid.rows.len());
    if grids.iter().map(area).fold(0, usize::saturating_add) > limits::CELLS {
        return Err(Budget::SPENT.into());
    }
    let sheet = |grid: &Grid| SheetText {
        name: excerpt(&grid.name),
        text: tabbed(grid),
    };
    Ok(grids.iter().map(sheet).collect())
}

fn filled_columns(grid: &Grid) -> BTreeSet<u32> {
    let cells = grid.rows.iter().flat_map(|row| &row.cells);
    cells.map(|cell| cell.column).collect()
}

fn tabbed(grid: &Grid) -> String {
    let columns = filled_columns(grid);
    let fields = |row: &Row| {
        let text = |&column: &u32| row.cell(column).map(|cell| cell.text.clone());
        (columns.iter().map(text).map(Option::unwrap_or_default)).collect()
    };
    let mut format = csv::WriterBuilder::new();
    let bytes = super::export::records(format.delimiter(b'\t'), grid.rows.iter().map(fields));
    String::from_utf8(bytes).expect("the cells are text")
}
