//! The computer opponent.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Solver, Sum, SumMove};
use crate::nim::{Level, Move, Position};

/// How many moves the search for a short win looks at before it gives up. Only huge boards need more.
const EFFORT: usize = 20_000;

impl Level {
    /// The computer's move, or `None` when the game is over.
    ///
    /// ```
    /// use nim_bot::nim::{Level, Move};
    ///
    /// let reply = Level::Hard.choose(&"21".parse()?, &mut rand::rng());
    /// assert_eq!(reply, Some(Move { pile: 0, count: 1 }));
    /// # Ok::<(), nim_bot::nim::ParseError>(())
    /// ```
    pub fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        self.reply(&position.clone().into(), rng).map(|mv| mv.within.into())
    }

    /// The same, in any game.
    pub(crate) fn reply(self, position: &Sum, rng: &mut impl Rng) -> Option<SumMove> {
        let solver = Solver::default();
        let winning: Vec<_> = solver.winning_moves(position).collect();
        // Easy looks two plies ahead because a misère game ends with the loser's move.
        let (plies, insight) = match self {
            Self::Easy => (2, 0.25),
            Self::Medium => (5, 0.6),
            Self::Hard => return winning.choose(rng).copied().or_else(|| position.stalling_move()),
        };
        let mut search = Lookahead { solver: &solver, known: HashMap::new(), effort: solver.moves_tried() + EFFORT };
        let is_quick = |&mv: &SumMove| search.loses_within(&position.after(mv), plies - 1);
        match winning.iter().copied().filter(is_quick).collect::<Vec<_>>().choose(rng) {
            Some(&mv) => Some(mv),
            None if !winning.is_empty() && rng.random_bool(insight) => winning.choose(rng).copied(),
            None => position.random_move(rng),
        }
    }
}

/// A search for short wins. It tries only the winner's winning moves, which keeps it small.
struct Lookahead<'a> {
    solver: &'a Solver,
    known: HashMap<(Sum, usize), bool>,
    /// It gives up once the solver has tried this many moves. Those that a rule finds are taken off it instead.
    effort: usize,
}

impl Lookahead<'_> {
    fn is_spent(&self) -> bool {
        self.effort <= self.solver.moves_tried()
    }

    /// Whether a cold position ends within `plies`, however its mover resists.
    fn loses_within(&mut self, cold: &Sum, plies: usize) -> bool {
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

    fn wins_within(&mut self, hot: &Sum, plies: usize) -> bool {
        if plies == 0 || hot.is_over() || self.is_spent() {
            return hot.is_over();
        }
        let winning: Vec<_> = self.solver.winning_moves(hot).collect();
        self.effort = self.effort.saturating_sub(1 + winning.len());
        winning.into_iter().any(|mv| self.loses_within(&hot.after(mv), plies - 1))
    }
}
