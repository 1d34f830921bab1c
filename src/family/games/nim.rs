//! The library's Nim as a part.

use crate::family::limits::{total, within};
use crate::family::part::Moves;
use crate::family::solver::nim_sum;
use crate::family::{Impartial, Layout, Part, PartMove, Ruleset, Solver, Unfit};
use crate::nim::{Ending, IllegalMove, Position, Rule, Verdict};

impl Impartial for Position {
    fn form(&self) -> Option<(Ruleset, Layout)> {
        None
    }

    fn moves(&self) -> Moves<'_> {
        Box::new(self.legal_moves().map(PartMove::from))
    }

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove> {
        if mv.is_single() { self.check(mv.into()) } else { Err(IllegalMove::Amount) }
    }

    fn apply(&mut self, mv: PartMove) {
        self.apply(mv.into());
    }

    fn pieces(&self) -> Vec<Part> {
        let rule = match *self.rule() {
            Rule::Count { max, .. } => Rule::UpTo(max),
            ref rule => rule.clone(),
        };
        let alone = |pile| Self::new([self.stones(pile)], rule.clone(), Ending::Normal).ok();
        self.open_piles().filter_map(alone).map(Part::Nim).collect()
    }

    fn size(&self) -> usize {
        total(self.piles())
    }

    fn check_in_sum(&self) -> Result<(), Unfit> {
        within(!matches!(self.rule(), Rule::Count { .. } | Rule::Fibonacci { .. }), Unfit::StandsAlone)
    }

    fn worth_by_rule(&self, _: &Solver) -> Option<u16> {
        Some(nim_sum(self.piles().iter().map(|&stones| self.value(stones))))
    }

    // A position that is played alone holds its own ending.
    fn verdict_by_rule(&self, _: Ending, _: &Solver) -> Option<Verdict> {
        Some(self.verdict())
    }

    fn wins_by_rule(&self, _: Ending) -> Option<Vec<PartMove>> {
        Some(self.winning_moves().into_iter().map(PartMove::from).collect())
    }

    fn stall_by_rule(&self) -> Option<PartMove> {
        self.stalling_move().map(PartMove::from)
    }
}
