//! The trait that every game has, and the enum of all of them.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::{PartMove, Solver};
use crate::nim::{Ending, IllegalMove, Position, Verdict};

pub type Moves<'a> = Box<dyn Iterator<Item = PartMove> + 'a>;

/// A position of one game.
pub trait Impartial {
    /// Every legal move. They are found one by one, since some games have too many to list.
    fn moves(&self) -> Moves<'_>;

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove>;

    /// Plays a move that is known to be legal.
    fn apply(&mut self, mv: PartMove);

    /// Its canonical form: the pieces that no move joins, each in one standard way, without those that have no move.
    fn pieces(&self) -> Vec<Part>;

    /// Who wins when it is played alone.
    fn verdict_by_rule(&self, ending: Ending, solver: &Solver) -> Verdict;

    /// The winning moves when it is played alone.
    fn wins_by_rule(&self, ending: Ending, solver: &Solver) -> Vec<PartMove>;

    fn random_move(&self, rng: &mut dyn Rng) -> Option<PartMove> {
        self.moves().choose(rng)
    }

    /// The move that gives an opponent the most chances to slip.
    fn stall(&self) -> Option<PartMove>;
}

/// A position of any game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Nim(Position),
}

/// Evaluates an expression for whichever game a part holds.
macro_rules! delegate {
    ($part:expr, $game:ident => $expression:expr) => {
        match $part {
            Part::Nim($game) => $expression,
        }
    };
}

impl Part {
    pub fn game(&self) -> &dyn Impartial {
        delegate!(self, game => game)
    }

    /// Plays a move that is known to be legal.
    pub fn apply(&mut self, mv: PartMove) {
        delegate!(self, game => Impartial::apply(game, mv));
    }

    pub fn is_over(&self) -> bool {
        self.game().moves().next().is_none()
    }
}
