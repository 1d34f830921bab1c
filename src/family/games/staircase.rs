//! Staircase Nim: slide any number of coins down one step, or off the lowest. It is Nim on steps 1, 3, 5 and so on.
//!
//! A move's place is the step that the coins leave, where the lowest comes first.

use rand::{Rng, RngExt};

use crate::family::limits::{check_take, total, within};
use crate::family::part::Moves;
use crate::family::solver::{nim_sum, nim_verdict};
use crate::family::{Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit, single_takes};
use crate::nim::{Ending, IllegalMove, MAX_PILES, MAX_STONES, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Staircase {
    steps: Vec<u16>,
}

impl Staircase {
    /// A step may hold more than a start allows, as long as the coins could have come from the steps above it.
    pub fn new(steps: Vec<u16>) -> Result<Self, Unfit> {
        let is_reachable = |lowest| total(&steps[lowest..]) <= (steps.len() - lowest) * usize::from(MAX_STONES);
        within((1..=MAX_PILES).contains(&steps.len()) && (0..steps.len()).all(is_reachable), Unfit::Staircase)?;
        Ok(Self { steps })
    }

    pub fn deal(rng: &mut impl Rng) -> Layout {
        Layout::Sizes((0..4).map(|_| rng.random_range(1..=3)).collect())
    }

    pub fn steps(&self) -> &[u16] {
        &self.steps
    }

    /// The coins on steps 1, 3, 5 and so on.
    pub fn odd_steps(&self) -> impl Iterator<Item = u16> {
        self.steps.iter().copied().step_by(2)
    }
}

impl Impartial for Staircase {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        Some((Ruleset::Staircase, Layout::Sizes(self.steps.clone())))
    }

    fn moves(&self) -> Moves<'_> {
        Box::new(single_takes(&self.steps))
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        check_take(&self.steps, mv, 1)
    }

    fn apply(&mut self, mv: PartMove) {
        mv.take_from(&mut self.steps);
        if let Some(below) = mv.place().checked_sub(1) {
            self.steps[usize::from(below)] += mv.count();
        }
    }

    fn pieces(&self) -> Vec<Part> {
        let highest = self.steps.iter().rposition(|&coins| coins > 0);
        highest.map(|highest| Part::Staircase(Self { steps: self.steps[..=highest].into() })).into_iter().collect()
    }

    // A coin counts once for each move that it can make.
    fn size(&self) -> usize {
        (1..).zip(&self.steps).map(|(step, &coins)| step * usize::from(coins)).sum()
    }

    fn check_start(&self) -> Result<(), Unfit> {
        within(self.steps.iter().all(|&coins| coins <= MAX_STONES), Unfit::Staircase)
    }

    fn worth_by_rule(&self, _: &Solver) -> Option<u16> {
        Some(nim_sum(self.odd_steps()))
    }

    fn verdict_by_rule(&self, ending: Ending, _: &Solver) -> Option<Verdict> {
        Some(nim_verdict(self.odd_steps(), ending))
    }
}
