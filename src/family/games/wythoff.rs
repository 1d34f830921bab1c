//! Wythoff's game: take any number from one of two piles, or the same number from both.

use rand::{Rng, RngExt};

use crate::family::limits::{check_piles, check_take, total, within};
use crate::family::part::Moves;
use crate::family::solver::smallest_missing;
use crate::family::{Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit, single_takes};
use crate::nim::{Ending, IllegalMove, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wythoff {
    piles: [u16; 2],
}

/// The one cold position whose piles differ by `gap`, with its smaller pile first. That pile is the gap times the golden
/// ratio, rounded down, which is worked out in whole numbers.
pub fn cold_pair(gap: u16, ending: Ending) -> [u16; 2] {
    let smaller = match (ending, u32::from(gap)) {
        (Ending::Misere, 0) => 2,
        (Ending::Misere, 1) => 0,
        (_, gap) => u32::midpoint(gap, (5 * gap * gap).isqrt()).try_into().unwrap_or(u16::MAX),
    };
    [smaller, smaller.saturating_add(gap)]
}

impl Wythoff {
    /// Worths follow no known rule, and are worked out for piles up to this size.
    pub const MOST_IN_A_SUM: u16 = 100;

    pub fn new(piles: &[u16]) -> Result<Self, Unfit> {
        let game = Self { piles: piles.try_into().map_err(|_| Unfit::WythoffPiles)? };
        check_piles(piles).map(|()| game)
    }

    pub fn deal(rng: &mut impl Rng) -> Layout {
        Layout::Sizes(vec![rng.random_range(4..=6), rng.random_range(7..=8)])
    }

    pub fn piles(&self) -> &[u16; 2] {
        &self.piles
    }

    /// The smaller pile, and the larger.
    pub fn sorted(self) -> [u16; 2] {
        let [one, other] = self.piles;
        [one.min(other), one.max(other)]
    }

    /// The moves that take from both piles.
    pub fn double_takes(self) -> impl Iterator<Item = PartMove> {
        (1..=self.sorted()[0]).filter_map(|count| PartMove::taking([count; 2]))
    }
}

impl Impartial for Wythoff {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        Some((Ruleset::Wythoff, Layout::Sizes(self.piles.into())))
    }

    fn moves(&self) -> Moves<'_> {
        Box::new(single_takes(&self.piles).chain(self.double_takes()))
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        check_take(&self.piles, mv, 2)?;
        mv.takes().all(|(_, count)| count == mv.count()).then_some(()).ok_or(IllegalMove::Amount)
    }

    fn apply(&mut self, mv: PartMove) {
        mv.take_from(&mut self.piles);
    }

    fn pieces(&self) -> Vec<Part> {
        (self.size() > 0).then(|| Part::Wythoff(Self { piles: self.sorted() })).into_iter().collect()
    }

    fn size(&self) -> usize {
        total(&self.piles)
    }

    fn check_in_sum(&self) -> Result<(), Unfit> {
        within(self.sorted()[1] <= Self::MOST_IN_A_SUM, Unfit::WythoffInSum)
    }

    // The table has a line for each size of the smaller pile.
    fn worth_by_rule(&self, solver: &Solver) -> Option<u16> {
        const LINE: u16 = Wythoff::MOST_IN_A_SUM + 1;
        let [smaller, larger] = self.sorted();
        let last = (larger < LINE).then(|| smaller * LINE + larger)?;
        let worths = solver.table(Ruleset::Wythoff, last, |entry, known| {
            let (one, other) = (entry / LINE, entry % LINE);
            let back = |step: u16, most: u16| (1..=most).map(move |count| known[usize::from(entry - count * step)]);
            smallest_missing(back(LINE, one).chain(back(1, other)).chain(back(LINE + 1, one.min(other))))
        });
        Some(worths[usize::from(last)])
    }

    fn verdict_by_rule(&self, ending: Ending, _: &Solver) -> Option<Verdict> {
        let [smaller, larger] = self.sorted();
        Some(Verdict::cold_if(cold_pair(larger - smaller, ending) == [smaller, larger]))
    }
}
