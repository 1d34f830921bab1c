//! Chomp: eat a cell, and all those below it and to its right. The first cell is poisoned, and is never eaten.

use itertools::Itertools;
use rand::{Rng, RngExt};

use crate::family::limits::within;
use crate::family::part::Moves;
use crate::family::{Grid, Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit};
use crate::nim::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chomp {
    grid: Grid,
}

/// The shapes about which something simple is known. None has a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Only the poison's row and its column.
    Arms,
    TwoRows,
    TwoColumns,
    Square,
    Rectangle,
}

impl Chomp {
    pub const POISON: u16 = 0;

    pub fn new(grid: Grid) -> Result<Self, Unfit> {
        within(grid.has(Self::POISON), Unfit::NoPoison).map(|()| Self { grid })
    }

    pub fn deal(rng: &mut impl Rng) -> Result<Layout, Unfit> {
        Grid::full(rng.random_range(3..=4), rng.random_range(4..=5)).map(Layout::Grid)
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    pub fn shape(self) -> Option<Shape> {
        let grid = self.grid;
        let length = |row| (0..grid.columns()).take_while(|&column| grid.has(grid.cell_at(row, column))).count();
        let lengths = (0..grid.rows()).map(length).take_while(|&length| length > 0).collect_vec();
        if lengths.iter().sum::<usize>() != grid.size() || !lengths.iter().rev().is_sorted() {
            return None;
        }
        match lengths[..] {
            [_] | [_, 1, ..] => Some(Shape::Arms),
            [_, _] => Some(Shape::TwoRows),
            [2, ..] => Some(Shape::TwoColumns),
            [width, .., last] if width == last => {
                Some(if width == lengths.len() { Shape::Square } else { Shape::Rectangle })
            }
            _ => None,
        }
    }
}

impl Impartial for Chomp {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        Some((Ruleset::Chomp, Layout::Grid(self.grid)))
    }

    fn moves(&self) -> Moves<'_> {
        self.grid.without(1 << Self::POISON).moves()
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        self.grid.check(mv)?;
        (mv.place() != Self::POISON).then_some(()).ok_or(IllegalMove::Amount)
    }

    fn apply(&mut self, mv: PartMove) {
        let [row, column] = self.grid.place_of(mv.place());
        self.grid = self.grid.without(self.grid.corner(row, column));
    }

    fn pieces(&self) -> Vec<Part> {
        (self.size() > 1).then_some(Part::Chomp(*self)).into_iter().collect()
    }

    fn size(&self) -> usize {
        self.grid.size()
    }

    fn check_misere(&self) -> Result<(), Unfit> {
        Err(Unfit::MisereChomp)
    }

    fn worth_by_rule(&self, solver: &Solver) -> Option<u16> {
        let grid = self.grid;
        let bite = |cell| {
            let [row, column] = grid.place_of(cell);
            grid.corner(row, column)
        };
        let options = |cells| {
            let left = (Self::POISON + 1..grid.area()).filter(|&cell| cells >> cell & 1 == 1);
            left.map(|cell| cells & !bite(cell)).collect()
        };
        Some(solver.packed_worth((Ruleset::Chomp, grid.columns()), grid.cells(), options))
    }

    fn unmirrored(&self) -> Option<Layout> {
        [self.grid, self.grid.transposed()].into_iter().min_by_key(|grid| (grid.rows(), grid.cells())).map(Layout::Grid)
    }
}
