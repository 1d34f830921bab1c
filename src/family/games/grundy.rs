//! Grundy's game: split a pile into two unequal ones.
//!
//! A move's place is the pile, and its count is the smaller part. That part keeps the pile's number, and the larger one
//! becomes a new last pile.

use std::rc::Rc;

use itertools::Itertools;
use rand::{Rng, RngExt};

use crate::family::limits::{MOST_MISERE_PINS, check_rows, check_start_of_rows, total, within};
use crate::family::part::Moves;
use crate::family::solver::{nim_sum, smallest_missing};
use crate::family::{Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit};
use crate::nim::IllegalMove;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grundy {
    piles: Vec<u16>,
}

/// The smaller parts into which a pile can be split.
fn smaller_parts(stones: u16) -> std::ops::Range<u16> {
    1..stones.div_ceil(2)
}

impl Grundy {
    /// The smallest pile that can be split.
    pub const SMALLEST: u16 = 3;

    pub fn new(piles: Vec<u16>) -> Result<Self, Unfit> {
        check_rows(&piles).map(|()| Self { piles })
    }

    pub fn deal(rng: &mut impl Rng) -> Layout {
        Layout::Sizes(vec![rng.random_range(9..=17)])
    }

    pub fn piles(&self) -> &[u16] {
        &self.piles
    }

    /// The pile that a legal move splits, and its two parts.
    pub fn split(&self, mv: PartMove) -> [u16; 3] {
        let stones = self.piles[usize::from(mv.place())];
        [stones, mv.count(), stones - mv.count()]
    }

    /// The worth of a pile of each size, at least up to the largest here.
    pub fn worths(&self, solver: &Solver) -> Rc<[u16]> {
        solver.table(Ruleset::Grundy, self.piles.iter().copied().max().unwrap_or(0), |stones, known| {
            let worth = |stones: u16| known[usize::from(stones)];
            smallest_missing(smaller_parts(stones).map(|part| worth(part) ^ worth(stones - part)))
        })
    }
}

impl Impartial for Grundy {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        Some((Ruleset::Grundy, Layout::Sizes(self.piles.clone())))
    }

    // A move is named by its sizes, so of several equal piles it always splits the first.
    fn moves(&self) -> Moves<'_> {
        let piles = (0..).zip(self.piles.iter().copied()).unique_by(|&(_, stones)| stones);
        Box::new(piles.flat_map(|(pile, stones)| smaller_parts(stones).map(move |part| PartMove::new(pile, part))))
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        let &stones = self.piles.get(usize::from(mv.place())).ok_or(IllegalMove::NoSuchPile)?;
        (mv.is_single() && smaller_parts(stones).contains(&mv.count())).then_some(()).ok_or(IllegalMove::Amount)
    }

    fn apply(&mut self, mv: PartMove) {
        let [_, smaller, larger] = self.split(mv);
        self.piles[usize::from(mv.place())] = smaller;
        self.piles.push(larger);
    }

    fn pieces(&self) -> Vec<Part> {
        let live = self.piles.iter().filter(|&&stones| stones >= Self::SMALLEST);
        live.map(|&stones| Part::Grundy(Self { piles: vec![stones] })).collect()
    }

    fn size(&self) -> usize {
        total(&self.piles)
    }

    fn check_misere(&self) -> Result<(), Unfit> {
        within(self.size() <= MOST_MISERE_PINS, Unfit::MisereRows)
    }

    fn check_start(&self) -> Result<(), Unfit> {
        check_start_of_rows(&self.piles)
    }

    fn worth_by_rule(&self, solver: &Solver) -> Option<u16> {
        let worths = self.worths(solver);
        Some(nim_sum(self.piles.iter().map(|&stones| worths[usize::from(stones)])))
    }
}
