//! Cells in rows and columns. They are numbered row by row, and keep their numbers when others go.

use std::fmt;
use std::str::FromStr;

use itertools::{Itertools, iproduct};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::limits::within;
use super::part::Moves;
use super::{PartMove, Unfit};
use crate::nim::IllegalMove;

/// A set of cells has a bit for each.
pub type Cells = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u16,
    columns: u16,
    cells: Cells,
}

/// The first `count` cells.
fn first(count: u16) -> Cells {
    Cells::MAX.unbounded_shr(Cells::BITS - u32::from(count))
}

impl Grid {
    /// Holes count towards it.
    pub const MOST_CELLS: u16 = 64;

    pub fn full(rows: u16, columns: u16) -> Result<Self, Unfit> {
        within(rows.min(columns) >= 2 && rows.saturating_mul(columns) <= Self::MOST_CELLS, Unfit::Grid)?;
        Ok(Self { rows, columns, cells: first(rows * columns) })
    }

    /// The same with some holes, none of which is the first cell.
    pub fn with_holes(self, holes: usize, rng: &mut impl Rng) -> Self {
        self.without((1..self.area()).sample(rng, holes).into_iter().map(|cell| 1 << cell).sum())
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn cells(self) -> Cells {
        self.cells
    }

    pub fn area(self) -> u16 {
        self.rows * self.columns
    }

    pub fn size(self) -> usize {
        self.cells.count_ones() as usize
    }

    pub fn has(self, cell: u16) -> bool {
        self.cells.unbounded_shr(cell.into()) & 1 == 1
    }

    /// The cell in a row and a column, each counted from zero.
    pub fn cell_at(self, row: u16, column: u16) -> u16 {
        row * self.columns + column
    }

    /// The row and the column of a cell.
    pub fn place_of(self, cell: u16) -> [u16; 2] {
        [cell / self.columns, cell % self.columns]
    }

    pub fn without(self, cells: Cells) -> Self {
        Self { cells: self.cells & !cells, ..self }
    }

    /// The cells in this column and those to its right, from this row down.
    pub fn corner(self, row: u16, column: u16) -> Cells {
        let in_a_row = first(self.columns) & !first(column);
        let first_column = first(self.area()) / first(self.columns);
        (in_a_row * first_column) & !first(self.cell_at(row, 0))
    }

    /// These cells, and all that share a side with one of them.
    pub fn around(self, cells: Cells) -> Cells {
        let not_leftmost = self.corner(0, 1);
        let beside = (cells << 1 & not_leftmost) | (cells & not_leftmost) >> 1;
        (cells | beside | cells << self.columns | cells >> self.columns) & self.cells
    }

    /// A move at each cell.
    pub fn moves(self) -> Moves<'static> {
        Box::new((0..self.area()).filter(move |&cell| self.has(cell)).map(|cell| PartMove::new(cell, 1)))
    }

    pub fn check(self, mv: PartMove) -> Result<(), IllegalMove> {
        (self.has(mv.place()) && mv == PartMove::new(mv.place(), 1)).then_some(()).ok_or(IllegalMove::NoSuchPile)
    }

    /// With rows and columns exchanged.
    pub fn transposed(self) -> Self {
        let order = iproduct!(0..self.columns, 0..self.rows).map(|(column, row)| self.cell_at(row, column));
        Self { rows: self.columns, columns: self.rows, cells: self.reordered(order) }
    }

    fn upside_down(self) -> Self {
        let order = iproduct!((0..self.rows).rev(), 0..self.columns).map(|(row, column)| self.cell_at(row, column));
        Self { cells: self.reordered(order), ..self }
    }

    /// The eight ways to turn it and to turn it over, beginning with itself.
    pub fn images(self) -> impl Iterator<Item = Self> {
        let turns = std::iter::successors(Some(self), |grid| Some(grid.transposed().upside_down())).take(4);
        turns.flat_map(|grid| [grid, grid.transposed()])
    }

    /// The same cells, in the smallest grid that holds them.
    pub fn trimmed(self) -> Self {
        let span = |axis: usize| {
            let places = self.moves().map(|mv| self.place_of(mv.place())[axis]);
            places.minmax().into_option().map_or(0..0, |(first, last)| first..last + 1)
        };
        let (rows, columns) = (span(0), span(1));
        let order = iproduct!(rows.clone(), columns.clone()).map(|(row, column)| self.cell_at(row, column));
        Self { rows: rows.end - rows.start, columns: columns.end - columns.start, cells: self.reordered(order) }
    }

    fn reordered(self, order: impl Iterator<Item = u16>) -> Cells {
        order.enumerate().map(|(index, cell)| Cells::from(self.has(cell)) << index).sum()
    }
}

/// `4x7` if it is full, and else its rows from the top, with 1 for a cell and 0 for a hole: `1101/1111`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cells == first(self.area()) {
            return write!(f, "{}x{}", self.rows, self.columns);
        }
        let row = |row| (0..self.columns).map(move |column| u8::from(self.has(self.cell_at(row, column)))).format("");
        (0..self.rows).map(row).format("/").fmt(f)
    }
}

impl FromStr for Grid {
    type Err = Unfit;

    fn from_str(text: &str) -> Result<Self, Unfit> {
        if let Some((rows, columns)) = text.split_once('x') {
            return Self::full(rows.parse().or(Err(Unfit::Grid))?, columns.parse().or(Err(Unfit::Grid))?);
        }
        let (rows, digits) = (text.split('/').map(str::len), text.bytes().filter(|&digit| digit != b'/'));
        within(digits.clone().all(|digit| matches!(digit, b'0' | b'1')), Unfit::Grid)?;
        let [rows, columns] = [rows.clone().count(), rows.clone().all_equal_value().unwrap_or(0)];
        let full = Self::full(rows.try_into().unwrap_or(0), columns.try_into().unwrap_or(0))?;
        Ok(full.without(digits.positions(|digit| digit == b'0').map(|cell| 1 << cell).sum()))
    }
}
