//! The computer opponent.

use itertools::Itertools;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::lookahead::Lookahead;
use super::{Solver, Sum, SumMove};
use crate::nim::{Level, Move, Position, Verdict};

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
        let mut search = Lookahead::new(&solver, EFFORT);
        let is_quick = |&mv: &SumMove| search.loses_within(&position.after(mv), plies - 1);
        match winning.iter().copied().filter(is_quick).collect::<Vec<_>>().choose(rng) {
            Some(&mv) => Some(mv),
            None if !winning.is_empty() && rng.random_bool(insight) => winning.choose(rng).copied(),
            None => position.random_move(rng),
        }
    }
}

/// Hard's move where a person is being tested. Once it is lost it plays at random, so that no game can be copied, but
/// not so that their `last` move wins again, nor so that one move ends the game.
pub fn testing_reply(position: &Sum, last: Option<SumMove>, rng: &mut impl Rng) -> Option<SumMove> {
    const MOST_DRAWN: usize = 16;
    const MOST_LOOKED_AT: usize = 200;
    let solver = Solver::default();
    if let Some(mv) = solver.winning_moves(position).choose(rng) {
        return Some(mv);
    }
    let ease = |mv| {
        let left = position.after(mv);
        let wins = |mv| left.check(mv).is_ok() && solver.verdict(&left.after(mv)) == Verdict::Losing;
        let can_end = left.moves().take(MOST_LOOKED_AT).any(|mv| left.after(mv).is_over() && wins(mv));
        (left.is_over(), last.is_some_and(wins), can_end)
    };
    let drawn = std::iter::from_fn(|| position.random_move(rng)).take(MOST_DRAWN).unique();
    let mut weighed = Vec::new();
    for mv in drawn {
        match ease(mv) {
            (false, false, false) => return Some(mv),
            ease => weighed.push((ease, mv)),
        }
    }
    weighed.into_iter().min_by_key(|&(ease, _)| ease).map(|(_, mv)| mv)
}
