//! A sheet's filled cells. Empty ones take no memory, however far apart the others are.

use crate::{Cause, Fault, limits};

#[derive(Default)]
pub struct Grid {
    pub name: String,
    pub rows: Vec<Row>,
    pub faults: Vec<Fault>,
}

pub struct Row {
    /// From 1, as a spreadsheet shows it.
    pub number: u32,
    pub cells: Vec<Cell>,
    /// In a text file, how many fields the row has, empty ones included.
    pub fields: Option<u32>,
}

pub struct Cell {
    pub column: u32,
    pub text: String,
    /// The spreadsheet holds a date or an error here, and what was typed is lost.
    pub spoilt: bool,
    /// Where it ends, if it is merged with others.
    pub last_row: u32,
    pub last_column: u32,
}

/// Counts what a whole file has put in its grids, since a few bytes can fill a million cells.
#[derive(Default)]
pub struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub const SPENT: Cause = Cause::TooManyCells { max: limits::CELLS };

    fn spend(&mut self, text: &str) -> Result<(), Cause> {
        self.cells += 1;
        self.bytes += text.len();
        if self.bytes > limits::SHEET_BYTES {
            return Err(Cause::too_large(limits::SHEET_BYTES));
        }
        if self.cells > limits::CELLS {
            return Err(Self::SPENT);
        }
        Ok(())
    }
}

impl Grid {
    /// Cells come in reading order.
    pub fn put(
        &mut self,
        (number, column): (u32, u32),
        text: &str,
        spoilt: bool,
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        if text.is_empty() {
            return Ok(());
        }
        budget.spend(text)?;
        if language::tidy_line(text).is_empty() {
            return Ok(());
        }
        let cell = Cell {
            column,
            text: text.trim().to_owned(),
            spoilt,
            last_row: number,
            last_column: column,
        };
        match self.rows.last_mut().filter(|row| row.number == number) {
            Some(row) => row.cells.push(cell),
            None => self.rows.push(Row {
                number,
                cells: vec![cell],
                fields: None,
            }),
        }
        Ok(())
    }

    /// Stretches the first of these cells, if it is filled, as far as the last.
    pub fn merge(&mut self, (number, column): (u32, u32), last: (u32, u32)) {
        let Ok(index) = self.rows.binary_search_by_key(&number, |row| row.number) else {
            return;
        };
        let cells = &mut self.rows[index].cells;
        if let Ok(index) = cells.binary_search_by_key(&column, |cell| cell.column) {
            (cells[index].last_row, cells[index].last_column) = last;
        }
    }
}

impl Row {
    pub fn cell(&self, column: u32) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.column == column)
    }

    /// A line of dashes between two groups of cards, or the fence of a list pasted from a chat.
    pub fn is_rule(&self) -> bool {
        let is_rule = |text: &str| text.len() > 2 && text.chars().all(|c| "-_=*`–— ".contains(c));
        self.cells.iter().all(|cell| is_rule(&cell.text))
    }

    /// The fault of a row that has more fields than its header.
    pub fn overflow(&self, header: &Row) -> Option<Fault> {
        let width = header.fields?;
        let stray = self.cells.iter().find(|cell| cell.column >= width)?;
        let value = crate::fault::excerpt(&stray.text);
        Some(Cause::StrayCell { value }.at(self.number))
    }
}
