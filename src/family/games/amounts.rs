//! Nim in which the amounts that may be taken have a name, such as the squares.

use std::rc::Rc;
use std::sync::LazyLock;

use itertools::Itertools;
use rand::{Rng, RngExt};

use crate::family::limits::{check_piles, check_take, total};
use crate::family::part::Moves;
use crate::family::solver::{nim_sum, nim_verdict, smallest_missing};
use crate::family::{Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit};
use crate::nim::{Ending, IllegalMove, MAX_STONES, Verdict};

static PRIMES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    (2..=MAX_STONES).filter(|number| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor))).collect()
});

/// Their names and their order are in the stored formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum AmountRule {
    Squares,
    Primes,
    Odd,
    #[strum(to_string = "powers of 2")]
    Powers,
    /// Up to half of the pile.
    Half,
    /// A divisor of the pile, which may be all of it.
    Divisors,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Amounts {
    rule: AmountRule,
    piles: Vec<u16>,
}

impl AmountRule {
    /// What may be taken from a pile, in rising order.
    fn amounts(self, stones: u16) -> Box<dyn Iterator<Item = u16>> {
        match self {
            Self::Squares => Box::new((1..=stones.isqrt()).map(|root| root * root)),
            Self::Primes => Box::new(PRIMES.iter().copied().take_while(move |&prime| prime <= stones)),
            Self::Odd => Box::new((1..=stones).step_by(2)),
            Self::Powers => Box::new((0..u16::BITS).map(|power| 1 << power).take_while(move |&count| count <= stones)),
            Self::Half => Box::new(1..=stones / 2),
            Self::Divisors => Box::new((1..=stones).filter(move |&count| stones.is_multiple_of(count))),
        }
    }
}

impl Amounts {
    pub fn new(rule: AmountRule, piles: Vec<u16>) -> Result<Self, Unfit> {
        check_piles(&piles).map(|()| Self { rule, piles })
    }

    /// Where one move can often take a whole pile, there are two.
    pub fn deal(rule: AmountRule, rng: &mut impl Rng) -> Layout {
        Layout::Sizes(match rule {
            AmountRule::Odd | AmountRule::Divisors => vec![rng.random_range(6..=12), rng.random_range(9..=18)],
            _ => vec![rng.random_range(18..=38)],
        })
    }

    pub fn rule(&self) -> AmountRule {
        self.rule
    }

    pub fn piles(&self) -> &[u16] {
        &self.piles
    }

    /// The worth of a pile of each size, at least up to the largest here.
    pub fn worths(&self, solver: &Solver) -> Rc<[u16]> {
        solver.table(Ruleset::Amounts(self.rule), self.piles.iter().copied().max().unwrap_or(0), |stones, known| {
            smallest_missing(self.rule.amounts(stones).map(|count| known[usize::from(stones - count)]))
        })
    }

    fn worth_of_each(&self, solver: &Solver) -> impl Iterator<Item = u16> {
        let worths = self.worths(solver);
        self.piles.iter().map(move |&stones| worths[usize::from(stones)])
    }
}

impl Impartial for Amounts {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        Some((Ruleset::Amounts(self.rule), Layout::Sizes(self.piles.clone())))
    }

    fn moves(&self) -> Moves<'_> {
        let from = |(pile, &stones)| self.rule.amounts(stones).map(move |count| PartMove::new(pile, count));
        Box::new((0..).zip(&self.piles).flat_map(from))
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        check_take(&self.piles, mv, 1)?;
        let is_allowed = self.rule.amounts(self.piles[usize::from(mv.place())]).contains(&mv.count());
        is_allowed.then_some(()).ok_or(IllegalMove::Amount)
    }

    fn apply(&mut self, mv: PartMove) {
        mv.take_from(&mut self.piles);
    }

    fn pieces(&self) -> Vec<Part> {
        let live = self.piles.iter().filter(|&&stones| self.rule.amounts(stones).next().is_some());
        live.map(|&stones| Part::Amounts(Self { rule: self.rule, piles: vec![stones] })).collect()
    }

    fn size(&self) -> usize {
        total(&self.piles)
    }

    fn worth_by_rule(&self, solver: &Solver) -> Option<u16> {
        Some(nim_sum(self.worth_of_each(solver)))
    }

    fn verdict_by_rule(&self, ending: Ending, solver: &Solver) -> Option<Verdict> {
        Some(nim_verdict(self.worth_of_each(solver), ending))
    }
}
