//! Who wins a sum, and by which moves.

use super::{Sum, SumMove};
use crate::nim::Verdict;

#[derive(Default)]
pub struct Solver {}

impl Solver {
    pub fn verdict(&self, sum: &Sum) -> Verdict {
        sum.parts()[0].game().verdict_by_rule(sum.ending(), self)
    }

    pub fn winning_moves(&self, sum: &Sum) -> Vec<SumMove> {
        let moves = sum.parts()[0].game().wins_by_rule(sum.ending(), self);
        moves.into_iter().map(|within| SumMove { part: 0, within }).collect()
    }

    /// A perfect game from here, the same every time: the winner never slips and the loser stalls.
    pub fn perfect_game(&self, start: &Sum) -> impl Iterator<Item = SumMove> {
        let mut position = start.clone();
        std::iter::from_fn(move || {
            let mv = self.winning_moves(&position).first().copied().or_else(|| position.stalling_move())?;
            position.apply(mv);
            Some(mv)
        })
    }
}
