//! The library's Nim as a part.

use super::part::Moves;
use super::{Impartial, Part, PartMove, Solver};
use crate::nim::{Ending, IllegalMove, Position, Rule, Verdict};

impl Impartial for Position {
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

    // A position holds its own ending, which is always that of its sum.
    fn verdict_by_rule(&self, _: Ending, _: &Solver) -> Verdict {
        self.verdict()
    }

    fn wins_by_rule(&self, _: Ending, _: &Solver) -> Vec<PartMove> {
        self.winning_moves().into_iter().map(PartMove::from).collect()
    }

    fn stall(&self) -> Option<PartMove> {
        self.stalling_move().map(PartMove::from)
    }
}
