//! The trait that every game has, and the enum of all of them.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::games::amounts::Amounts;
use super::games::chomp::Chomp;
use super::games::dawson_grid::DawsonGrid;
use super::games::grundy::Grundy;
use super::games::moore::Moore;
use super::games::rows::Rows;
use super::games::staircase::Staircase;
use super::games::wythoff::Wythoff;
use super::{Layout, PartMove, Ruleset, Solver, Unfit};
use crate::nim::{Ending, IllegalMove, Position, Verdict};

pub type Moves<'a> = Box<dyn Iterator<Item = PartMove> + 'a>;

/// Every move that takes any number from one of these piles.
pub fn single_takes(piles: &[u16]) -> impl Iterator<Item = PartMove> {
    (0..).zip(piles).flat_map(|(pile, &stones)| (1..=stones).map(move |count| PartMove::new(pile, count)))
}

/// A position of one game. The methods that end in `by_rule` give `None` where no rule is known, and the solver then
/// finds the answer by itself.
pub trait Impartial {
    /// What [`Ruleset::set_up`] makes it from. Nim has no name, and a constructor of its own.
    fn form(&self) -> Option<(Ruleset, Layout)>;

    /// Every legal move. They are found one by one, since some games have too many to list.
    fn moves(&self) -> Moves<'_>;

    fn check(&self, mv: PartMove) -> Result<(), IllegalMove>;

    /// Plays a move that is known to be legal.
    fn apply(&mut self, mv: PartMove);

    /// Its canonical form: the pieces that no move joins, each in one standard way, without those that have no move.
    fn pieces(&self) -> Vec<Part>;

    /// How many stones, pins or cells it has. No game from here has more moves than that.
    fn size(&self) -> usize;

    /// Whether a game can begin here, where that has tighter limits than an explanation has.
    fn check_start(&self) -> Result<(), Unfit> {
        Ok(())
    }

    /// Whether it can be one of several parts.
    fn check_in_sum(&self) -> Result<(), Unfit> {
        Ok(())
    }

    /// Whether it can be played so that the last move loses.
    fn check_misere(&self) -> Result<(), Unfit> {
        Ok(())
    }

    /// What it shares with its mirror images, if a list of moves should leave those out.
    fn unmirrored(&self) -> Option<Layout> {
        None
    }

    /// What one move can make of it, if it is a piece and many of its moves make the same.
    fn options_by_rule(&self) -> Option<Vec<Part>> {
        None
    }

    fn worth_by_rule(&self, _: &Solver) -> Option<u16> {
        None
    }

    /// Who wins when it is played alone.
    fn verdict_by_rule(&self, _: Ending, _: &Solver) -> Option<Verdict> {
        None
    }

    /// The winning moves when it is played alone.
    fn wins_by_rule(&self, _: Ending) -> Option<Vec<PartMove>> {
        None
    }

    /// A move after which copying the other player wins, when it is played alone and the last move wins.
    fn mirror_move(&self) -> Option<PartMove> {
        None
    }

    /// The move that gives an opponent the most chances to slip.
    fn stall_by_rule(&self) -> Option<PartMove> {
        None
    }

    fn random_move(&self, rng: &mut dyn Rng) -> Option<PartMove> {
        self.moves().choose(rng)
    }
}

/// A position of any game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Nim(Position),
    Rows(Rows),
    Grundy(Grundy),
    Amounts(Amounts),
    Wythoff(Wythoff),
    Moore(Moore),
    Staircase(Staircase),
    Chomp(Chomp),
    DawsonGrid(DawsonGrid),
}

/// Evaluates an expression for whichever game a part holds.
macro_rules! delegate {
    ($part:expr, $game:ident => $expression:expr) => {
        match $part {
            Part::Nim($game) => $expression,
            Part::Rows($game) => $expression,
            Part::Grundy($game) => $expression,
            Part::Amounts($game) => $expression,
            Part::Wythoff($game) => $expression,
            Part::Moore($game) => $expression,
            Part::Staircase($game) => $expression,
            Part::Chomp($game) => $expression,
            Part::DawsonGrid($game) => $expression,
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

    /// The position after a move that is known to be legal.
    pub fn after(&self, mv: PartMove) -> Self {
        let mut next = self.clone();
        next.apply(mv);
        next
    }

    /// What one move can make of a piece.
    pub fn options(&self) -> Vec<Self> {
        self.game().options_by_rule().unwrap_or_else(|| self.game().moves().map(|mv| self.after(mv)).collect())
    }

    pub fn is_over(&self) -> bool {
        self.game().moves().next().is_none()
    }

    /// The move that gives an opponent the most chances to slip, which is the one that leaves the most.
    pub fn stall(&self) -> Option<PartMove> {
        const MOST_TRIED: usize = 100;
        let left = |&mv: &PartMove| std::cmp::Reverse(self.after(mv).game().size());
        self.game().stall_by_rule().or_else(|| self.game().moves().take(MOST_TRIED).min_by_key(left))
    }
}
