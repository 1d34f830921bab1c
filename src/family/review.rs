//! Judging the moves of a game.

use super::{Solver, Sum, SumMove};
use crate::nim::Verdict;

/// Whether a player makes the first move or the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Kept,
    Threw,
    NothingToFind,
}

/// Where the loser's game went. A ply is an index into the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// The loser's last move from a winning position gave the win away.
    Slip {
        ply: usize,
    },
    /// The loser had the win at this ply, whoever was to move, and never lost it, but resigned or ran out of time.
    StillWinning {
        ply: usize,
    },
    NeverWinning,
}

pub struct Review {
    /// The verdict before each move, and after the last.
    verdicts: Vec<Verdict>,
}

impl Review {
    /// `moves` must be legal from `start`.
    pub fn new(start: &Sum, moves: &[SumMove], solver: &Solver) -> Self {
        let mut position = start.clone();
        let later = moves.iter().map(|&mv| {
            position.apply(mv);
            solver.verdict(&position)
        });
        Self { verdicts: std::iter::once(solver.verdict(start)).chain(later).collect() }
    }

    pub fn judgements(&self) -> impl Iterator<Item = Judgement> + '_ {
        self.verdicts.windows(2).map(|pair| match (pair[0], pair[1]) {
            (Verdict::Winning, Verdict::Losing) => Judgement::Kept,
            (Verdict::Winning, Verdict::Winning) => Judgement::Threw,
            (Verdict::Losing, _) => Judgement::NothingToFind,
        })
    }

    /// One player's moves from winning positions, with their plies.
    pub fn chances(&self, player: Order) -> impl Iterator<Item = (usize, Judgement)> + '_ {
        let own = self.judgements().enumerate().skip(usize::from(player == Order::Second)).step_by(2);
        own.filter(|&(_, judgement)| judgement != Judgement::NothingToFind)
    }

    /// The verdict for whoever was to move when the game stopped.
    pub fn last_verdict(&self) -> Verdict {
        self.verdicts[self.verdicts.len() - 1]
    }

    /// Whether the game stopped with this player to move and a win to find.
    pub fn had_win_at_end(&self, player: Order) -> bool {
        let is_first_to_move = !self.verdicts.len().is_multiple_of(2);
        is_first_to_move == (player == Order::First) && self.last_verdict() == Verdict::Winning
    }

    pub fn turning(&self, loser: Order) -> Turning {
        match self.chances(loser).last() {
            Some((ply, Judgement::Threw)) => Turning::Slip { ply },
            _ if self.had_win_at_end(loser) => Turning::StillWinning { ply: self.verdicts.len() - 1 },
            Some((ply, _)) => Turning::StillWinning { ply },
            None if self.verdicts == [Verdict::Losing] && loser == Order::Second => Turning::StillWinning { ply: 0 },
            None => Turning::NeverWinning,
        }
    }
}
