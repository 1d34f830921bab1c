//! How soon a game is won, when the winner hurries and the loser resists.

use std::collections::HashMap;

use super::{Solver, Sum};

/// A search for short wins. It tries only the winner's winning moves, which keeps it small.
pub struct Lookahead<'a> {
    solver: &'a Solver,
    known: HashMap<(Sum, usize), bool>,
    /// It gives up once the solver has tried this many moves. Those that a rule finds are taken off it instead.
    effort: usize,
}

impl<'a> Lookahead<'a> {
    /// One that may look at so many moves.
    pub fn new(solver: &'a Solver, effort: usize) -> Self {
        Self { solver, known: HashMap::new(), effort: solver.moves_tried().saturating_add(effort) }
    }

    fn is_spent(&self) -> bool {
        self.effort <= self.solver.moves_tried()
    }

    /// Whether a cold position ends within `plies`, however its mover resists.
    pub fn loses_within(&mut self, cold: &Sum, plies: usize) -> bool {
        if cold.is_over() {
            return true;
        } else if self.is_spent() || cold.pieces().len() > plies {
            return false;
        }
        let key = (cold.clone(), plies);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let lost = cold.moves().all(|mv| self.wins_within(&cold.after(mv), plies - 1));
        self.known.insert(key, lost);
        lost
    }

    /// The same for a hot position.
    pub fn wins_within(&mut self, hot: &Sum, plies: usize) -> bool {
        if plies == 0 || hot.is_over() || self.is_spent() {
            return hot.is_over();
        }
        let winning: Vec<_> = self.solver.winning_moves(hot).collect();
        self.effort = self.effort.saturating_sub(1 + winning.len());
        winning.into_iter().any(|mv| self.loses_within(&hot.after(mv), plies - 1))
    }
}
