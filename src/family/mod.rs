//! The Nim family: *impartial* games, in which both players have the same moves.
//!
//! A position is a [`Sum`] of parts with an ending, and a move is made in any one part. Plain Nim is a sum of one part.
//! Each game is a struct behind the trait [`Impartial`], and the opponent, the review and the deals are written once,
//! against that. Nothing here does I/O or reads a clock, and randomness is always an argument.
//!
//! A position is *cold* if its mover loses. Its *worth*, or Grundy value, is the smallest number that is not the worth of
//! any position one move away. When the last move wins, it plays just as a Nim pile of that size does.

pub mod draw;
pub mod expert;
pub mod games;
mod grid;
pub mod limits;
mod lookahead;
mod moves;
mod opponent;
mod part;
pub mod review;
mod ruleset;
mod search;
mod solver;
mod sum;

#[cfg(test)]
pub mod oracle;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use grid::Grid;
pub use limits::Unfit;
pub use moves::{PartMove, SumMove};
pub use opponent::testing_reply;
pub use part::{Impartial, Part, single_takes};
pub use ruleset::{Layout, Ruleset};
pub use solver::Solver;
pub use sum::Sum;
