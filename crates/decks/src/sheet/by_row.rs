//! The layout with one card to a row, under named columns.

use super::draft::{Draft, Drafts};
use super::grid::{Cell, Row};
use super::names::{self, Column};
use crate::fault::excerpt;
use crate::{Cause, Fault, GameKind};
use std::collections::HashSet;

/// How many filled rows may stand above a header.
pub const MOST_TITLE_ROWS: usize = 50;

fn has(row: &Row, wanted: Column) -> bool {
    let mut columns = row
        .cells
        .iter()
        .filter_map(|cell| names::column(&cell.text));
    columns.any(|(column, _)| column == wanted)
}

fn is_header(row: &Row) -> bool {
    has(row, Column::Kind) && has(row, Column::Label)
}

pub fn header(rows: &[Row]) -> Option<usize> {
    rows.iter().take(MOST_TITLE_ROWS).position(is_header)
}

/// The fault of a header that has only one of the two columns. A lone word is a title or a card.
pub fn half_header(rows: &[Row]) -> Option<Fault> {
    let candidates = rows.iter().take(MOST_TITLE_ROWS).enumerate();
    candidates
        .filter(|(index, row)| *index == 0 || row.cells.len() > 1)
        .take_while(|(_, row)| {
            row.cells.len() == 1
                || row
                    .cells
                    .iter()
                    .all(|cell| names::kind(&cell.text).is_none())
        })
        .find_map(
            |(_, row)| match (has(row, Column::Kind), has(row, Column::Label)) {
                (true, _) => Some(Cause::NoLabelColumn.at(row.number)),
                (_, true) => Some(Cause::NoKindColumn.at(row.number)),
                _ => None,
            },
        )
}

/// The columns that are read.
struct Columns<'a> {
    headings: Vec<(Column, &'a Cell)>,
    /// Cells of the rows so far that are merged down as far as the row in hand.
    merged: Vec<&'a Cell>,
}

impl<'a> Columns<'a> {
    fn new(header: &'a Row, drafts: &mut Drafts) -> Result<Self, Vec<Fault>> {
        let mut named: Vec<_> = header
            .cells
            .iter()
            .map(|cell| (names::column(&cell.text), cell))
            .collect();
        named.sort_by_key(|(name, _)| !matches!(name, Some((_, true))));
        let mut columns = Self {
            headings: Vec::new(),
            merged: Vec::new(),
        };
        for (name, cell) in named {
            match name.map(|(column, _)| (column, columns.heading(column))) {
                Some((column, None)) => columns.headings.push((column, cell)),
                Some((_, Some(first))) if names::column(&first.text) == name => {
                    let (first, second) = (excerpt(&first.text), excerpt(&cell.text));
                    return Err(vec![Cause::TwoColumns { first, second }.at(header.number)]);
                }
                _ => drafts.ignore_column(&cell.text, header.number),
            }
        }
        Ok(columns)
    }

    fn heading(&self, wanted: Column) -> Option<&'a Cell> {
        let found = self.headings.iter().find(|(column, _)| *column == wanted);
        found.map(|(_, cell)| *cell)
    }

    fn own_cell(&self, row: &'a Row, column: Column) -> Option<&'a Cell> {
        row.cell(self.heading(column)?.column)
    }

    /// The row's own, or one that is merged down over it.
    fn cell(&self, row: &'a Row, column: Column) -> Option<&'a Cell> {
        let index = self.heading(column)?.column;
        let mut merged = self.merged.iter().copied();
        merged.find(|cell| cell.column == index).or(row.cell(index))
    }

    fn move_to(&mut self, row: &'a Row) {
        self.merged.retain(|cell| cell.last_row >= row.number);
        for (_, heading) in &self.headings {
            let is_free = self.merged.iter().all(|cell| cell.column != heading.column);
            let cell = row.cell(heading.column).filter(|_| is_free);
            self.merged
                .extend(cell.filter(|cell| cell.last_row > row.number));
        }
    }

    /// Whether each kind is written only once, above its cards: what is left of merged cells in a CSV.
    fn names_each_kind_once(&self, rows: &'a [Row]) -> bool {
        let cells = rows
            .iter()
            .filter_map(|row| self.own_cell(row, Column::Kind));
        let (mut kinds, mut seen) = (
            cells.filter_map(|cell| names::kind(&cell.text)),
            HashSet::new(),
        );
        kinds.all(|kind| seen.insert(kind))
    }

    fn flag(&self, row: &'a Row, column: Column, faults: &mut Vec<Fault>) -> bool {
        let Some((heading, cell)) = self.heading(column).zip(self.cell(row, column)) else {
            return false;
        };
        names::yes_or_no(&cell.text).unwrap_or_else(|| {
            let (column, value) = (excerpt(&heading.text), excerpt(&cell.text));
            faults.push(Cause::NotYesOrNo { column, value }.at(row.number));
            false
        })
    }
}

/// `rows` starts at the header.
pub fn read<'a>(rows: &'a [Row], drafts: &mut Drafts<'a>) -> Result<(), Vec<Fault>> {
    let header = &rows[0];
    let mut columns = Columns::new(header, drafts)?;
    if columns
        .heading(Column::Kind)
        .is_some_and(|cell| names::is_category(&cell.text))
    {
        drafts.hint = Some(GameKind::Builder);
    }
    let (fills_down, mut above, mut first_filled) =
        (columns.names_each_kind_once(rows), None, None);
    for row in &rows[1..] {
        columns.move_to(row);
        let [kind, label] =
            [Column::Kind, Column::Label].map(|column| columns.own_cell(row, column));
        let is_comment = row.cells.len() == 1 && row.cells[0].text.starts_with("# ");
        let is_card = kind.is_some_and(|cell| names::kind(&cell.text).is_some())
            || !(row.is_rule() || is_comment || is_header(row));
        if kind.or(label).is_none() || !is_card {
            continue;
        }
        let mut kind = columns.cell(row, Column::Kind);
        if kind.is_none() && fills_down {
            kind = above;
            first_filled.get_or_insert(row.number);
        }
        let known_kind = kind.and_then(|cell| names::kind(&cell.text));
        above = kind.filter(|_| known_kind.is_some());
        let faults = &mut drafts.faults;
        faults.extend(row.overflow(header));
        if known_kind.is_none() {
            let unknown = |cell: &Cell| Cause::UnknownKind {
                value: excerpt(&cell.text),
            };
            faults.push(kind.map_or(Cause::NoKind, unknown).at(row.number));
        }
        let draft = Draft {
            row: row.number,
            kind: known_kind,
            label,
            interrupt: columns.flag(row, Column::Interrupt, faults),
            blank: columns.flag(row, Column::Blank, faults),
            picture: columns.cell(row, Column::Picture),
            words: columns.cell(row, Column::Words),
        };
        drafts.add(draft)?;
    }
    let warning = first_filled.map(|row| Cause::KindFromAbove.at(row));
    drafts.warnings.extend(warning);
    Ok(())
}
