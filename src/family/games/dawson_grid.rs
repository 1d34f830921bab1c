//! Dawson's chess on a grid: take a cell, with the four that share a side with it.

use rand::{Rng, RngExt};

use crate::family::grid::Cells;
use crate::family::limits::within;
use crate::family::part::Moves;
use crate::family::{Grid, Impartial, Layout, Part, PartMove, Ruleset, Unfit};
use crate::nim::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DawsonGrid {
    grid: Grid,
}

impl DawsonGrid {
    /// Holes count towards it.
    pub const MOST_CELLS: u16 = 25;

    pub fn new(grid: Grid) -> Result<Self, Unfit> {
        within(grid.area() <= Self::MOST_CELLS, Unfit::Grid).map(|()| Self { grid })
    }

    pub fn deal(rng: &mut impl Rng) -> Result<Layout, Unfit> {
        Ok(Layout::Grid(Grid::full(4, 5)?.with_holes(rng.random_range(2..=4), rng)))
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    /// Whether every cell has an opposite, half a turn round, that a move at it leaves alone. Then each move can be
    /// answered at its opposite, so the position is cold.
    pub fn is_mirrored(self) -> bool {
        let grid = self.grid.trimmed();
        grid.moves().all(|mv| grid.without(grid.around(1 << mv.place())).has(grid.area() - 1 - mv.place()))
    }
}

impl Impartial for DawsonGrid {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        Some((Ruleset::DawsonGrid, Layout::Grid(self.grid)))
    }

    fn moves(&self) -> Moves<'_> {
        self.grid.moves()
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        self.grid.check(mv)
    }

    fn apply(&mut self, mv: PartMove) {
        self.grid = self.grid.without(self.grid.around(1 << mv.place()));
    }

    // A piece is all the cells that are joined to one another by their sides.
    fn pieces(&self) -> Vec<Part> {
        let (mut rest, mut pieces) = (self.grid, Vec::new());
        while rest.size() > 0 {
            let mut joined: Cells = 1 << rest.cells().trailing_zeros();
            while rest.around(joined) != joined {
                joined = rest.around(joined);
            }
            pieces.push(Part::DawsonGrid(Self { grid: rest.without(!joined) }));
            rest = rest.without(joined);
        }
        pieces
    }

    fn size(&self) -> usize {
        self.grid.size()
    }

    fn mirror_move(&self) -> Option<PartMove> {
        self.moves().find(|mv| {
            let grid = self.grid.without(self.grid.around(1 << mv.place()));
            grid.size() > 0 && Self { grid }.is_mirrored()
        })
    }

    fn unmirrored(&self) -> Option<Layout> {
        self.grid.images().min_by_key(|grid| (grid.rows(), grid.cells())).map(Layout::Grid)
    }
}
