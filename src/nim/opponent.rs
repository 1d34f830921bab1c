//! The computer opponent.

use std::collections::HashMap;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::{Move, Position};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Takes a win that is one move away, and otherwise finds a winning move a quarter of the time.
    Easy,
    /// Sees a win five plies ahead, and otherwise finds a winning move 60% of the time.
    #[default]
    Medium,
    /// Never misses a win.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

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
        let winning = position.winning_moves();
        // Easy looks two plies ahead because a misère game ends with the loser's move.
        let (plies, insight) = match self {
            Self::Easy => (2, 0.25),
            Self::Medium => (5, 0.6),
            Self::Hard => return winning.choose(rng).copied().or_else(|| position.stalling_move()),
        };
        let mut search = Lookahead::default();
        let quick = winning.iter().filter(|&&mv| search.loses_within(&position.after(mv), plies - 1));
        match quick.choose(rng) {
            Some(&mv) => Some(mv),
            None if !winning.is_empty() && rng.random_bool(insight) => winning.choose(rng).copied(),
            None => position.legal_moves().choose(rng),
        }
    }
}

/// A search for short wins. It tries only the winner's winning moves, which keeps it small on any board.
#[derive(Default)]
struct Lookahead {
    known: HashMap<(Position, usize), bool>,
}

impl Lookahead {
    /// Whether a cold position ends within `plies`, however its mover resists.
    fn loses_within(&mut self, cold: &Position, plies: usize) -> bool {
        // Every open pile needs a move of its own.
        if cold.open_piles().count() > plies {
            return false;
        }
        let key = (cold.clone(), plies);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let lost = cold.legal_moves().all(|mv| self.wins_within(&cold.after(mv), plies - 1));
        self.known.insert(key, lost);
        lost
    }

    fn wins_within(&mut self, hot: &Position, plies: usize) -> bool {
        hot.is_over()
            || plies > 0 && hot.winning_moves().into_iter().any(|mv| self.loses_within(&hot.after(mv), plies - 1))
    }
}
